"""Where each card of the pack should lie for a view. The sprites find their own way there."""

from collections.abc import Iterator
from typing import NamedTuple

from game.logic.cards import HIDDEN, Card, Cards, Ranking
from game.logic.events import ALL_SEEING, DECK, STOCK, Moved, Shown
from game.logic.view import View
from game.scenes.table.geometry import Chair, Layout, Pose, closed, fan, held, opened, slots, trick
from game.scenes.table.sorting import arranged

TRICK = -10
PILE = -11
"""Places beside the seats, `STOCK` and `DECK`."""


class Spot(NamedTuple):
    place: int
    card: Card
    pose: Pose
    face_up: bool
    layer: int
    """Higher layers lie on top, and within a layer later spots do."""


class Draft(NamedTuple):
    """How an answer that has not been sent yet changes the table."""

    picked: tuple[Card | None, ...] = ()
    """The cards in the places of a packet."""
    order: Ranking | None = None
    """The hand is sorted for a game that is being considered."""
    buttons: bool = False
    """The lower part of the middle is taken by buttons."""


NO_DRAFT = Draft()
BUTTON_ROW = 66
STOCK_WIDTH = 56
"""Of the deck too."""


def chair_of(layout: Layout, seat: int, bottom: int) -> Chair:
    return layout.chairs[(seat - bottom) % len(layout.chairs)]


def arrange(
    view: View,
    layout: Layout,
    bottom: int,
    style: str = "trumps_left",
    draft: Draft = NO_DRAFT,
) -> list[Spot]:
    picked, order, buttons = draft
    places = zip(picked, slots(layout.middle, len(picked), layout.zoom), strict=True)
    set_aside = {card: pose for card, pose in places if card}
    spots = [*_piles(view, layout, bottom), *_stock(view, layout)]
    for seat, hand in enumerate(view.hands):
        cards = arranged(hand, order or view.order, style)
        poses = _hand(cards, layout, (seat - bottom) % len(layout.chairs))
        # A picked card leaves its gap, so that the next one is still where the finger is going.
        spots += [
            Spot(seat, card, set_aside.get(card, pose), card != HIDDEN, 4 if seat == bottom else 1)
            for card, pose in zip(cards, poses, strict=True)
        ]
    played = trick(layout.middle.cut_bottom(BUTTON_ROW * buttons)[1], len(view.hands), layout.zoom)
    # Nearer cards lie on top, whoever led, or one would hide the other's index.
    for seat, card in sorted(view.trick, key=lambda play: played[play[0] - bottom].y):
        spots.append(Spot(TRICK, card, played[seat - bottom], True, 3))
    return [*_deck(len(view.order.height) - len(spots), view, layout, bottom), *spots]


def backs(layout: Layout) -> list[Pose]:
    """One of each size in which a back is dealt."""
    hands = [closed(chair.hand, 1, layout.zoom)[0] for chair in layout.chairs[1:]]
    return [*hands, Pose(0, 0, STOCK_WIDTH * layout.zoom)]


def turned_up(view: View) -> Cards:
    """The stock's cards that lie face up."""
    cards: Cards = ()
    for event in view.events:
        if isinstance(event, Shown) and event.place == STOCK:
            cards += event.cards
        elif isinstance(event, Moved) and STOCK in (event.source, event.target):
            cards = ()
    return cards


def stock_is_parked(view: View) -> bool:
    declared = view.contract is not None and view.contract.declarer is not None
    return bool(view.stock and (declared or view.trick or view.tricks) and not turned_up(view))


def _hand(cards: Cards, layout: Layout, chair: int) -> list[Pose]:
    box = layout.chairs[chair].hand
    if chair == 0:
        return held(box, len(cards), layout.portrait)
    return closed(box, len(cards), layout.zoom) if HIDDEN in cards else opened(box, len(cards))


def _deck(count: int, view: View, layout: Layout, bottom: int) -> Iterator[Spot]:
    towards = chair_of(layout, view.plan.dealer, bottom).played
    x, y = (towards.x + layout.middle.cx) / 2, layout.middle.bottom - 46 * layout.zoom
    for height in range(count):
        rise = height // 8 * 1.2
        yield Spot(DECK, HIDDEN, Pose(x - rise / 2, y - rise, STOCK_WIDTH * layout.zoom), False, 2)


def _stock(view: View, layout: Layout) -> Iterator[Spot]:
    shown, middle, count = turned_up(view), layout.middle, len(view.stock)
    if stock_is_parked(view):
        x, y, width, _ = layout.parked
        poses = fan(x, y, middle.w, count, width, 0.5, 3)
    else:
        room = middle.cut_bottom(BUTTON_ROW)[1]
        width = min(room.h / 1.5, (92 if shown else STOCK_WIDTH) * layout.zoom)
        y = room.cy if shown else room.y + width * 0.8
        poses = fan(room.cx, y, room.w, count, width, 1.08 if shown else 0.55, 2)
    for card, pose in zip(view.stock, poses, strict=True):
        face_up = card in shown or (view.seat == ALL_SEEING and card != HIDDEN)
        yield Spot(STOCK, card, pose, face_up, 0)


def _piles(view: View, layout: Layout, bottom: int) -> Iterator[Spot]:
    taken = [0] * len(view.hands)
    for cards, seat in zip(view.tricks, view.winners, strict=True):
        pile = chair_of(layout, seat, bottom).pile
        pose = pile._replace(angle=pile.angle + (0, -9, 6)[taken[seat] % 3])
        taken[seat] += 1
        for _, card in cards:
            yield Spot(PILE, card, pose, False, 0)
