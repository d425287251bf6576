"""A guest of release 0.1.0 replays each deal that it is shown, and knows no Skruuvi claim."""

import pytest

from game.logic.actions import Call, Give
from game.logic.terms import Terms
from game.net import limits
from tests.net.world import World


@pytest.mark.parametrize(("revision", "offered"), [(0, []), (1, ["claim", "concede"])])
def test_claims_are_offered_only_while_every_guest_knows_them(
    tmp_path, monkeypatch, revision, offered
):
    monkeypatch.setattr(limits, "REVISION", revision)
    world = World(tmp_path, Terms("skruuvi", 4))
    guest = world.join("Aino")
    world.start()
    dealer = world.table.dealer
    while not (prompt := dealer.prompt(dealer.turn)).playable:
        bid = "6H" if "6H" in prompt.codes else "pass"
        choice = Call(bid) if prompt.calls else Give(prompt.packet.choices[: len(prompt.packet.to)])
        dealer.act(dealer.turn, choice)
    guest.cut()
    world.run(2)
    assert [offer.code for offer in guest.state.view.prompt.anytime] == offered
    dealer.act(0, Call("concede"))
    assert dealer.has_newer_calls
