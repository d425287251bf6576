"""The table: it takes requests, saves what they change, and only then tells people.

It does no I/O and never waits. Its owner passes in requests, calls `tick` now and then, and
carries off what `take` returns.
"""

from collections.abc import Callable, Sequence

from game.ai.player import LEVELS
from game.ai.worker import Thinker
from game.logic.actions import Action
from game.logic.games import GAMES
from game.logic.log import DealLog, Move
from game.logic.text import Text, say
from game.table import moving
from game.table import requests as ask
from game.table.audience import Audience
from game.table.clocks import Clocks
from game.table.computers import Thinking
from game.table.dealer import Dealer
from game.table.ledger import Ledger
from game.table.messages import Closed, Message, Notice, Refused, Said
from game.table.names import CHAT_LENGTH, PIN_LENGTH, plain
from game.table.room import Stage
from game.table.saving import Saver
from game.table.seating import Person


class Table:
    """A new table, a saved one (`logs`), or one for a single `prepared` deal."""

    def __init__(
        self,
        ledger: Ledger,
        thinker: Thinker,
        saver: Saver,
        clock: Callable[[], float],
        *,
        logs: Sequence[DealLog] = (),
        prepared: DealLog | None = None,
        script: Sequence[Move] = (),
    ) -> None:
        self.ledger = ledger
        self.seating = ledger.seating
        self.dealer = Dealer(ledger.terms, logs, prepared)
        self.thinking = Thinking(thinker, script, len(prepared.moves) if prepared else 0)
        self.audience = Audience(ledger)
        self.closed = False
        self._saver = saver
        self.clocks = Clocks(ledger, clock)
        self._seconds_shown: dict[int, int] = {}
        self._paused = False
        self._gathering = bool(logs) and ledger.lan
        for person in self.seating.people:
            person.linked = person.away = person.ready = False

    @property
    def stage(self) -> Stage:
        return self.dealer.stage

    def take(self) -> list[tuple[int, Message]]:
        """The messages since the last call, each with the number of the person it is for."""
        return self.audience.take()

    def admit(
        self, name: str, seal: str, *, watch: bool, phone: bool = False, place: int | None = None
    ) -> Person | Text:
        """Find a newcomer a place, from the next deal on if one is under way; or say why not."""
        free = [] if watch else [one for one in self.seating.free if place in (None, one)]
        namesake = self.seating.absent_named(name)
        # A browser may have forgotten its token. It watches until the host gives the seat back.
        if not free and not watch and not (phone and namesake):
            return say("net.closed.full")
        if not free and not self.seating.has_room_to_watch:
            return say("net.closed.crowded")
        person = self.seating.add(name, seal, started=self.stage != "lobby")
        person.claim, person.phone = next(iter(free), None), phone
        person.namesake = namesake.number if namesake else None
        if self.stage != "playing":
            self.seating.grant_claims()
        self.audience.tell_others(person, say("net.notice.arrived", name=person.name))
        return person

    def connect(self, person: Person, recap_from: int | None = None) -> None:
        """A person has arrived or is back, and is shown all that they may know."""
        missed = person.away or not person.phone
        if missed and not person.linked and not person.host and person.place is not None:
            self.audience.tell_others(person, say("net.notice.back", name=person.name))
        person.linked, person.away = True, False
        self.clocks.restart(person)
        self._withhold_newer_calls()
        self.audience.forget(person)
        self._save()
        self._show_room()
        for recap in self.dealer.recaps(recap_from) if recap_from is not None else ():
            self.audience.tell(person, recap)
        self.audience.show_all(self.dealer, person)
        self._settle()

    def disconnect(self, person: Person) -> None:
        if self.closed or not person.linked or person not in self.seating.people:
            return
        person.linked = False
        if person.place is not None and not person.phone:
            self.audience.tell_others(person, say("net.notice.missing", name=person.name))
        self._settle()

    def receive(self, person: Person, request: ask.Request) -> None:
        if self.closed or person not in self.seating.people:
            return
        if not isinstance(request, ask.HostRequest):
            refusal = self._carry_out(person, request)
        elif self._may_order(person, request):
            refusal = self._obey(request)
            self._save()
        else:
            refusal = say("net.refused.host_only")
        if refusal:
            self.audience.tell(person, Refused(refusal))
        self._settle()

    def tick(self) -> None:
        """Watch the clocks, and make at most one computer's move."""
        if self.closed:
            return
        changed = self._go_on_without_the_late()
        seat, action = self.dealer.turn, self.thinking.answer(self.ledger.state)
        if action and seat is not None and self._computer_has(seat) and not self._held:
            if excuse := self.thinking.take_excuse():
                self.audience.tell(self.seating.host, Notice(excuse))
            self._play(seat, action)
            changed = True
        if changed or self.clocks.seconds_left() != self._seconds_shown:
            self._settle()

    def close(self, *, for_good: bool = False) -> None:
        if self.closed:
            return
        self.closed = True
        if self.stage == "over":
            self.audience.tell_all(Closed(say("net.closed.over")))
        elif for_good or self.stage == "lobby":
            self._saver.discard(self.ledger)
            self.audience.tell_all(Closed(say("net.closed.for_good")))
        else:
            self.audience.tell_all(Closed(say("net.closed.adjourned"), adjourned=True))
        self._saver.close()

    def _save(self) -> None:
        """Keep a change of people or options. A finished session stays as it ended."""
        if self.stage in ("playing", "between"):
            self._write()

    def _write(self) -> None:
        for warning in self._saver.save(self.ledger, self.dealer):
            self.audience.tell(self.seating.host, Notice(warning, warning=True))

    def _carry_out(self, person: Person, request: ask.Request) -> Text | None:
        match request:
            case ask.Act(state, action) if state == self.ledger.state:
                return self._act(person, action)
            case ask.Ready(state) if (state, self.stage) == (self.ledger.state, "between"):
                person.ready, person.away = True, False
            case ask.Rematch(state) if (state, self.stage) == (self.ledger.state, "over"):
                person.ready, person.away = not self.ledger.assigned, False
            case ask.Back():
                person.away = False
            case ask.Sit() | ask.Swap():
                return self._move(person, request)
            case ask.Chat(text) if words := plain(text, CHAT_LENGTH):
                self.audience.tell_all(Said(person.name, person.place, words=words))
            case ask.Phrase(name) if name in ask.PHRASES:
                phrase = say(f"phrase.{name}")
                self.audience.tell_all(Said(person.name, person.place, phrase=phrase))
            case ask.UseHint():
                return self._use_hint(person)
            case ask.TakeBack():
                return self._take_back(person)
            case ask.Leave() if person.host:
                self.close(for_good=True)
            case ask.Leave():
                self._send_away(person, say("net.closed.left"))
        return None

    def _may_order(self, person: Person, request: ask.HostRequest) -> bool:
        allowed = ask.WaitLonger | ask.StandIn if self.ledger.assigned else ask.LeaderRequest
        return person.host or (person is self.seating.leader and isinstance(request, allowed))

    def _obey(self, request: ask.HostRequest) -> Text | None:
        match request:
            case ask.Start():
                self._go_on()
            case ask.Pause(paused):
                self._paused = paused
            case ask.SetLevel(place, level):
                if level not in LEVELS or place not in range(len(self.seating.levels)):
                    return say("rules.not_now")
                self.seating.levels[place] = level
            case ask.SetOptions(options):
                self.ledger.options = options
            case ask.SetPin(pin):
                self.ledger.pin = plain(pin, PIN_LENGTH)
            case ask.DrawLots():
                return moving.draw_lots(self.seating, self.stage)
            case ask.ShareScreen():
                return moving.share_screen(self.seating, self.stage)
            case ask.Rename(name) if self.stage == "lobby":
                self.seating.rename(self.seating.host, name)
            case ask.WaitLonger(place) if person := self.seating.at(place):
                self.clocks.extend(person)
            case ask.StandIn(place) if (person := self.seating.at(place)) and not person.linked:
                self._go_on_without(person)
            case ask.GiveSeat(number, place) if person := self.seating.numbered(number):
                return self._give_seat(person, place)
            case ask.Remove(number) if (
                person := self.seating.numbered(number)
            ) and not person.host:
                self.seating.bar(person)
                self._send_away(person, say("net.closed.removed"))
        return None

    def _act(self, person: Person, action: Action) -> Text | None:
        if person.place is None or person.place != person.dealt:
            return say("net.refused.watching")
        refusal = self._play(self.dealer.seat(person.place), action)
        person.away = person.away and refusal is not None
        return refusal

    def _play(self, seat: int, action: Action) -> Text | None:
        if refusal := self.dealer.act(seat, action):
            return refusal.reason
        self._next_state()
        self.audience.show_latest(self.dealer)
        return None

    def _next_state(self) -> None:
        self.ledger.state += 1
        if self.stage == "between":
            self.seating.grant_claims()
        self._write()

    def _withhold_newer_calls(self) -> None:
        older = any(person.first_release for person in self.seating.people)
        self.dealer.withheld = GAMES[self.ledger.terms.game].newer_calls if older else frozenset()

    def _deal(self) -> None:
        self.seating.grant_claims()
        for person in self.seating.people:
            person.ready, person.dealt = False, person.place
        if self.stage == "over":
            self._clear()
        self._withhold_newer_calls()
        self.dealer.deal(self.ledger.seed)
        self._next_state()
        self._show_room()
        if self.dealer.logs[-1].moves:
            self._show_all()
        else:
            self.audience.show_latest(self.dealer)

    def _clear(self) -> None:
        self.dealer = Dealer(self.ledger.terms, prepared=self.dealer.prepared)
        self.ledger.renew()
        self.seating.name_computers()
        self.ledger.state += 1
        self._show_all()

    def _move(self, person: Person, request: ask.Sit | ask.Swap) -> Text | None:
        if isinstance(request, ask.Sit):
            refusal = moving.sit(self.ledger, self.stage, person, request.place)
        else:
            moved = self.seating.numbered(request.person)
            may = not self.ledger.assigned and person in (moved, self.seating.leader)
            if not (may or person.host):
                return say("net.refused.host_only")
            refusal = moving.swap(self.seating, self.stage, moved, request.place)
        self._save()
        return refusal

    def _give_seat(self, person: Person, place: int) -> Text | None:
        if refusal := moving.give_seat(self.seating, self.stage, person, place):
            return refusal
        self._save()
        self.audience.tell_others(person, say("net.notice.back", name=person.name))
        self._show_room()
        self.audience.show_all(self.dealer, person)
        return None

    def _use_hint(self, person: Person) -> Text | None:
        if not self.ledger.options.hints:
            return say("net.refused.no_hints")
        if self.stage == "playing" and person.place is not None and not self.ledger.assisted:
            self.ledger.assisted = True
            self._save()
        return None

    def _take_back(self, person: Person) -> Text | None:
        seat = self.dealer.seat(person.dealt)
        if self.ledger.lan or not self.dealer.can_take_back(seat):
            return say("net.refused.no_take_back")
        self.dealer.take_back(seat)
        self.ledger.assisted = True
        self._next_state()
        self._show_all()
        return None

    def _send_away(self, person: Person, reason: Text) -> None:
        self.audience.tell(person, Closed(reason))
        self.audience.forget(person)
        self.seating.people.remove(person)
        self._save()
        if person.place is not None:
            self.audience.tell_others(person, say("net.notice.left", name=person.name))
            if self.stage == "over":  # the standings are still on show
                self.seating.computers[person.place] = person.name

    def _go_on(self) -> None:
        gathering, self._gathering = self._gathering, False
        for person in self.seating.seated:
            if person.presence == "missing" and (gathering or not person.phone):
                self._stand_in(person)
        if self.stage != "playing" and not gathering:
            self._deal()

    def _go_on_without_the_late(self) -> bool:
        late = self.clocks.late()
        for person in late:
            self._go_on_without(person)
        return bool(late)

    def _go_on_without(self, person: Person) -> None:
        if person.place is None or self.stage == "lobby":
            self._send_away(person, say("net.closed.left"))
        elif not person.away:
            self._stand_in(person)

    def _stand_in(self, person: Person) -> None:
        person.away = True
        self.audience.tell_others(person, say("net.notice.stand_in", name=person.name))

    @property
    def _held(self) -> bool:
        return self._paused or self._gathering

    def _awaited(self) -> list[Person]:
        """The people without whom the table cannot go on."""
        if self.stage == "lobby":
            return []
        attending = [p for p in self.seating.people if not p.away and not p.automatic]
        if self.stage == "playing":
            turn = self.dealer.turn
            return [p for p in attending if self.dealer.seat(p.place) == turn]
        return [p for p in attending if (p.host or p.place is not None) and not p.ready]

    def _computer_has(self, seat: int) -> bool:
        return all(self.dealer.seat(p.place) != seat or p.away for p in self.seating.people)

    def _settle(self) -> None:
        """Do whatever needs nobody's word, and show everybody the room as it then is."""
        if self.closed:
            return
        if self._gathering and all(person.linked for person in self.seating.seated):
            self._gathering = False
        somebody_ready = any(person.ready for person in self.seating.people)
        if somebody_ready and not self._awaited() and self.stage in ("between", "over"):
            self._deal()
        self._show_room()
        position, seat = self.dealer.position, self.dealer.turn
        if position and seat is not None and self._computer_has(seat):
            place, state = position.log.plan.players[seat], self.ledger.state
            level, character = self.seating.levels[place], self.seating.character(place)
            prompt = self.dealer.prompt(seat)
            self.thinking.ask(state, position, seat, prompt, level, self.ledger.seed, character)

    def _show_room(self) -> None:
        if self.stage == "lobby":
            self.seating.name_computers()
        self.clocks.update(self.stage, self._awaited(), held=self._held)
        self._seconds_shown = self.clocks.seconds_left()
        self.audience.show_room(
            self.dealer, self._seconds_shown, paused=self._paused, gathering=self._gathering
        )

    def _show_all(self) -> None:
        for person in self.audience.present:
            self.audience.show_all(self.dealer, person)
