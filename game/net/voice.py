"""Speech between the people at a table, beside the game's messages. It does no I/O.

Only a guest that has sent `voice_received` is sent any, so other releases never meet it.
"""

from collections.abc import Callable
from typing import Annotated, Any, Protocol, TypeAlias
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct

from game.logic.text import say
from game.net.channel import Channel
from game.net.guest import Guest
from game.net.host import Host
from game.net.limits import RateLimit
from game.net.peer import Peer
from game.net.server import Server
from game.net.wire import shaped
from game.voice.codec import PACKET_BYTES, Decoder

IN_FLIGHT = 40
"""Packets that may be unconfirmed on one connection. More are dropped, so that a slow link holds
the game's messages up by no more than these."""
CONFIRM_EVERY = 10
SPEAKERS = 3
PAUSE = 0.25
"""Seconds without a packet after which a speaker makes way for another."""
# Each rate is a burst, and how many a second are allowed after it.
PACKETS = IN_FLIGHT, 55.0
MESSAGES = 200, 100.0

Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
Packet: TypeAlias = Annotated[bytes, Meta(min_length=1, max_length=PACKET_BYTES)]
Listener: TypeAlias = Callable[[int, int, bytes], None]
"""Takes the speaker's person number, the packet's number and the packet."""


class Voice(Struct, frozen=True, tag="voice", omit_defaults=True):
    number: Count
    """Counts a speaker's frames."""
    opus: Packet
    person: Count | None = None
    """The speaker, as the host knows them. A guest's word for it is ignored."""


class VoiceSamples(Struct, frozen=True, tag="voice_samples"):
    """For a phone, since a browser offers no Opus decoder on plain http."""

    person: int
    number: int
    samples: bytes


class VoiceReceived(Struct, frozen=True, tag="voice_received"):
    """How many packets have come on this connection. A guest's first one asks to be sent any."""

    count: Count


class VoiceEnd(Protocol):
    """The host's own end or a guest's. Only for the reactor's thread."""

    listener: Listener | None

    def talk(self, number: int, packet: bytes) -> None: ...


class Flow:
    """The packets that go each way on one connection."""

    def __init__(self) -> None:
        self.sent = self.confirmed = self.received = 0

    def send(self, channel: Channel, message: Voice | VoiceSamples) -> None:
        if self.sent - self.confirmed < IN_FLIGHT:
            self.sent += 1
            channel.send(message)

    def receive(self, channel: Channel) -> None:
        self.received += 1
        if self.received % CONFIRM_EVERY == 0:
            channel.send(VoiceReceived(self.received))

    def confirm(self, message: VoiceReceived) -> None:
        self.confirmed = min(message.count, self.sent)


class _PeerVoice:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.flow = Flow()
        self.listens = False
        self.packets = RateLimit(PACKETS, clock)
        self.messages = RateLimit(MESSAGES, clock)


class _Speaker:
    def __init__(self) -> None:
        self.decoder = Decoder()
        self.heard_at = 0.0


class Relay:
    """The host's end. It passes each packet on at once, or drops it."""

    def __init__(self, server: Server, host: Host) -> None:
        self.listener: Listener | None = None
        self._host = host
        self._peers: WeakKeyDictionary[Peer, _PeerVoice] = WeakKeyDictionary()
        self._speakers: dict[int, _Speaker] = {}
        handlers = {"voice": self._spoke, "voice_received": self._confirmed}
        server.handlers.update(handlers)
        server.unmetered.update(handlers)

    def talk(self, number: int, packet: bytes) -> None:
        self._pass_on(self._host.table.seating.host.number, number, packet)

    def _metered(self, peer: Peer) -> _PeerVoice | None:
        if peer not in self._peers:
            self._peers[peer] = _PeerVoice(self._host.clock)
        if self._peers[peer].messages.take():
            return self._peers[peer]
        peer.refuse(say("net.closed.flood"))
        return None

    def _confirmed(self, peer: Peer, fields: dict[str, Any]) -> None:
        if voice := self._metered(peer):
            voice.flow.confirm(shaped(fields, VoiceReceived))
            voice.listens = True

    def _spoke(self, peer: Peer, fields: dict[str, Any]) -> None:
        if voice := self._metered(peer):
            message = shaped(fields, Voice)
            voice.flow.receive(peer)
            if peer.person and voice.packets.take():
                self._pass_on(peer.person.number, message.number, message.opus)

    def _pass_on(self, person: int, number: int, packet: bytes) -> None:
        table = self._host.table
        speaker = self._speaker(person) if table.ledger.options.voice else None
        if speaker is None:
            return
        if self.listener and person != table.seating.host.number:
            self.listener(person, number, packet)
        samples = None
        for peer in self._host.peers:
            voice = self._peers.get(peer)
            if not (voice and voice.listens and peer.person and peer.person.number != person):
                continue
            if peer.is_phone:
                samples = samples or VoiceSamples(person, number, speaker.decoder.decode(packet))
                voice.flow.send(peer, samples)
            else:
                voice.flow.send(peer, Voice(number, packet, person))

    def _speaker(self, person: int) -> _Speaker | None:
        now = self._host.clock()
        self._speakers = {p: s for p, s in self._speakers.items() if now - s.heard_at < PAUSE}
        if person not in self._speakers and len(self._speakers) < SPEAKERS:
            self._speakers[person] = _Speaker()
        if speaker := self._speakers.get(person):
            speaker.heard_at = now
        return speaker


class GuestVoice:
    """A guest's end. Call `tick` a few times a second."""

    def __init__(self, guest: Guest) -> None:
        self.listener: Listener | None = None
        self._guest = guest
        self._channel: Channel | None = None
        self._flow = Flow()
        guest.handlers.update(voice=self._heard, voice_received=self._confirmed)

    def tick(self) -> None:
        """Ask for the others' speech, on each new connection."""
        channel = self._open_channel()
        if self.listener and channel and channel is not self._channel:
            self._channel, self._flow = channel, Flow()
            channel.send(VoiceReceived(0))

    def talk(self, number: int, packet: bytes) -> None:
        if self._channel and self._channel is self._open_channel():
            self._flow.send(self._channel, Voice(number, packet))

    def _open_channel(self) -> Channel | None:
        """A host that allows voice knows its messages."""
        room = self._guest.state.room
        return self._guest.channel if room and room.options.voice else None

    def _heard(self, fields: dict[str, Any]) -> None:
        message = shaped(fields, Voice)
        if self._channel:
            self._flow.receive(self._channel)
        if self.listener and message.person is not None:
            self.listener(message.person, message.number, message.opus)

    def _confirmed(self, fields: dict[str, Any]) -> None:
        self._flow.confirm(shaped(fields, VoiceReceived))
