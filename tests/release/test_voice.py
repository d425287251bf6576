"""A guest of release 0.1.0 at a table where people talk and a clock runs."""

from contextlib import closing
from itertools import count

from game.logic.terms import Terms
from game.net import reactor
from game.net.addresses import LOOPBACK
from game.table.requests import Start
from game.table.room import Options
from game.voice.codec import SILENCE, Encoder
from tools.drive.lan_rig import Player, hosted


def test_its_guest_is_not_disturbed_by_voice(release):
    with closing(hosted(Terms("skat", 3), options=Options(voice=True, turn_clock=600))) as host:
        hanna, packet, numbers = Player(host), Encoder().encode(SILENCE), count()
        guest = release.start("join", f"{LOOPBACK}:{host.port}", "--bot", "easy", "--json")
        while not hanna.state.finished and guest.poll() is None:
            reactor.call(host.voice.talk, next(numbers), packet)
            hanna.read(0.02)
            room = hanna.state.room
            if room and room.stage == "lobby" and room.players[1].person:
                host.send(Start())
                while hanna.state.view is None:
                    hanna.read(0.02)
            hanna.step()
        assert len(release.finish(guest).splitlines()) >= 3 and hanna.state.finished
