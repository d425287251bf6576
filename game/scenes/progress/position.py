"""Draws a Skat drill's position, with all that its seat would have to remember."""

from collections.abc import Callable, Iterator
from functools import partial

from game.logic.cards import TRUMP, Card, Cards
from game.logic.drill import Drill
from game.logic.skat.cards import points
from game.logic.skat.knowledge import Knowledge, know
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.table.board.geometry import TALL
from game.scenes.table.board.marks import badge, card_row
from game.ui import art
from game.ui.box import Box
from game.ui.theme import faded
from game.ui.widgets import Ui
from game.words import Words

_ROLES = ("forehand", "middlehand", "rearhand")
_CAPTION = 18
_LIFT = 12


class Position:
    def __init__(self, drill: Drill) -> None:
        self.drill, self.view = drill, drill.view
        self.known = know(self.view)

    def words(self, words: Words) -> Words:
        """The others go by their parts in the deal."""
        seat, known = self.view.seat, self.known
        roles = dict(zip(known.active, _ROLES, strict=True))
        if known.declarer not in (None, seat):
            roles = {at: "declarer" if at == known.declarer else "partner" for at in roles}
        roles[seat] = "you"
        names = [words(f"drills.role.{roles.get(at, 'you')}") for at in range(len(self.view.hands))]
        return words.at_table(names, seat)

    def draw(
        self,
        ui: Ui,
        box: Box,
        chosen: Cards = (),
        right: Cards = (),
        on_card: Callable[[Card], object] | None = None,
    ) -> None:
        """`right` lights up once the answer is known. Set `ui.words` from `words` first."""
        if self.drill.kind == "points":
            self._draw_tricks(ui, box)
            return
        in_play = self.view.question.playable if self.drill.kind == "card" else ()
        height = min(box.h * (0.42 if in_play else 0.66), 190)
        hand, box = box.cut_bottom(min(height, box.w / 4.2 * TALL), 4)
        if in_play:
            self._draw_play(ui, box)
        else:
            ui.text(self._facts(ui), box, 18, ui.theme.on_felt, align="center", wrap=True)
        self._draw_hand(ui, hand, chosen, right, on_card)

    def _facts(self, ui: Ui) -> str:
        return " ".join(map(ui.say, _facts(self.view, self.known)))

    def _draw_play(self, ui: Ui, box: Box) -> None:
        view, known = self.view, self.known
        if box.w < box.h * 2.2:
            known_part, trick = box.rows((3, 2), 8)
        else:
            known_part, trick = box.columns((3, 2), 12)
        out, facts = known_part.cut_bottom(min(known_part.h * 0.52, 100) + 4, 2)
        ui.text(self._facts(ui), facts, 17, ui.theme.on_felt, wrap=True)
        self._draw_remembered(ui, out)
        first = known.active.index(view.trick[0][0] if view.trick else view.seat)
        seats, played = known.active[first:] + known.active[:first], dict(view.trick)
        for seat, cell in zip(seats, trick.centered(340, 150).columns(3, 4), strict=True):
            name, place = cell.cut_bottom(_CAPTION, 2)
            place = place.centered(min(place.w - 6, place.h / TALL), (place.w - 6) * TALL)
            ink = ui.theme.gold_light if seat == view.seat else ui.theme.on_felt
            if seat in played:
                card_row(ui, (played[seat],), place)
            else:
                ui.plate(place, faded(ui.theme.night, 0.2), faded(ink, 0.7), radius=7)
            ui.text(say("table.name", seat=seat), name, 14, ink, bold=True, align="center")

    def _draw_remembered(self, ui: Ui, box: Box) -> None:
        """The cards that are still out, or early on the fewer that have gone."""
        view, known = self.view, self.known
        key, cards = "drills.out" if known.skat else "drills.out_with_skat", known.unseen
        gone = (*(card for trick in view.tricks for _, card in trick), *known.skat)
        if len(gone) < len(cards):
            key, cards = "drills.gone", gone
        if cards:
            label, row = box.cut_top(_CAPTION)
            ui.text(say(key), label, 14, ui.theme.on_felt, bold=True)
            wide = min(row.w, row.h / TALL * 1.08 * len(cards))
            card_row(ui, view.order.sort(cards), row.cut_left(wide)[0])

    def _draw_hand(
        self,
        ui: Ui,
        box: Box,
        chosen: Cards,
        right: Cards,
        on_card: Callable[[Card], object] | None,
    ) -> None:
        view, prompt = self.view, self.view.prompt
        cards = view.order.sort(view.hand)
        allowed = (prompt.packet.choices if prompt.packet else prompt.playable) if prompt else ()
        box = box.cut_top(_LIFT)[1]
        width = box.h / TALL
        step = min(width * 1.06, (box.w - width) / max(len(cards) - 1, 1))
        for number, card in enumerate(cards):
            x = box.cx + step * (number - (len(cards) - 1) / 2)
            place = Box.around((x, box.cy - _LIFT * (card in chosen)), width, box.h)
            focused = False
            if on_card and card in allowed:
                tap = partial(on_card, card)
                focused = ui.control(f"card.{card}", place, tap, loose=True, row="hand").focused
            if ui.painting:
                dim = bool(allowed) and card not in allowed
                pixels = round(width * ui.scale)
                ui.image(
                    art.card_sprite(card, pixels, ui.look, glow=card in right, dim=dim),
                    place.center,
                )
            if focused:
                ui.focus_ring(place, 8)
            if right and card in (*right, *chosen):
                icon, fill = ("check", ui.theme.good) if card in right else ("close", ui.theme.bad)
                badge(ui, icon, (place.x + min(step, width) / 2, place.bottom - 18), fill, 24)

    def _draw_tricks(self, ui: Ui, box: Box) -> None:
        view = self.view
        across = 2 if box.w < box.h * 1.4 else min(4, -(-len(view.tricks) // 2))
        cells = box.grid(across, -(-len(view.tricks) // across), 8)
        for trick, winner, cell in zip(view.tricks, view.winners, cells, strict=False):
            theirs = winner != view.seat
            ui.plate(cell, faded(ui.theme.night, 0.35), radius=10)
            label, row = cell.inset(6, 4).centered(cell.w - 12, 140).cut_bottom(_CAPTION, 2)
            card_row(ui, tuple(card for _, card in trick), row.centered(row.w, row.w / 2 * TALL))
            text = say("drills.their_trick" if theirs else "drills.your_trick")
            ink = ui.theme.gold_light if theirs else ui.theme.on_felt
            ui.text(text, label, 14, ink, bold=theirs, align="center")


def _facts(view: View, known: Knowledge) -> Iterator[Text]:
    others = [seat for seat in known.active if seat != view.seat]
    if not (view.contract and view.question.playable):
        yield say(f"drills.sit.{_ROLES[known.active.index(view.seat)]}")
        for seat in others:
            if known.bids[seat]:
                yield say("drills.bid_to", seat=seat, bid=known.bids[seat])
            elif seat in known.declined:
                yield say("drills.passed", seat=seat)
        if view.contract:
            yield say("drills.game", game=view.contract.label)
        if known.passed_on:
            yield say(
                "drills.laid_away", first_card=known.passed_on[0], second_card=known.passed_on[1]
            )
        return
    game = view.contract.label
    if known.declaration is None:
        yield say("drills.game", game=game)
    else:
        yield say("drills.declare" if view.seat == known.declarer else "drills.defend", game=game)
    if known.declaration and not known.declaration.is_null:
        declarers = known.points[view.contract.sides[0][0]] + points(known.skat)
        defenders = sum(known.points[seat] for seat in view.contract.sides[1])
        key = "drills.score" if view.seat == known.declarer else "drills.score_defending"
        yield say(key, declarer=declarers, defenders=defenders)
    suits_out = {view.order.suit[card] for card in known.unseen}
    for seat in others:
        if seat != known.declarer and known.bids[seat] and len(view.tricks) < len(view.hand):
            yield say("drills.bid_to", seat=seat, bid=known.bids[seat])
        for suit in sorted(known.voids[seat] & suits_out):
            name = say("drills.trumps" if suit == TRUMP else f"cards.suit.{suit}")
            yield say("drills.void", seat=seat, suit=name)
