"""Where each card of the pack should lie for a model. The sprites find their own way there."""

from collections.abc import Iterator
from typing import NamedTuple

from game.logic.cards import HIDDEN, Card, Cards
from game.logic.events import DECK, STOCK
from game.present.model import BoardModel, StockModel
from game.scenes.table.board.geometry import (
    Chair,
    Layout,
    Pose,
    closed,
    fan,
    held,
    opened,
    slots,
    trick,
)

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
    held: Cards = ()
    """The hand in the order of a game that is being considered."""
    buttons: bool = False
    """The lower part of the middle is taken by buttons."""


NO_DRAFT = Draft()
BUTTON_ROW = 66
LIMITS_ROW = 80
"""Above the buttons, during an auction."""
STOCK_WIDTH = 56
"""Of the deck too."""


def chair_of(layout: Layout, seat: int, bottom: int) -> Chair:
    return layout.chairs[(seat - bottom) % len(layout.chairs)]


def arrange(model: BoardModel, layout: Layout, draft: Draft = NO_DRAFT) -> list[Spot]:
    bottom, seats = model.bottom, len(model.seats)
    places = zip(draft.picked, slots(layout.middle, len(draft.picked), layout.zoom), strict=True)
    set_aside = {card: pose for card, pose in places if card}
    spots = [*_deck(model, layout), *_piles(model, layout), *_stock(model.stock, layout)]
    for number, seat in enumerate(model.seats):
        cards = (draft.held if number == model.reader else ()) or seat.cards
        poses, layer = _hand(cards, layout, (number - bottom) % seats), 4 if number == bottom else 1
        # A picked card leaves its gap, so that the next one is still where the finger is going.
        spots += [
            Spot(number, card, set_aside.get(card, pose), card != HIDDEN, layer)
            for card, pose in zip(cards, poses, strict=True)
        ]
    poses = trick(layout.middle.cut_bottom(BUTTON_ROW * draft.buttons)[1], seats, layout.trick_zoom)
    # Nearer cards lie on top, whoever led, or one would hide the other's index.
    for played in sorted(model.trick, key=lambda played: poses[played.seat - bottom].y):
        spots.append(Spot(TRICK, played.card, poses[played.seat - bottom], True, 3))
    return spots


def backs(layout: Layout) -> list[Pose]:
    """One of each size in which a back is dealt."""
    hands = [closed(chair.hand, 1, layout.zoom)[0] for chair in layout.chairs[1:]]
    return [*hands, Pose(0, 0, STOCK_WIDTH * layout.zoom)]


def _hand(cards: Cards, layout: Layout, chair: int) -> list[Pose]:
    box = layout.chairs[chair].hand
    if chair == 0:
        return held(box, len(cards), layout.portrait)
    return closed(box, len(cards), layout.zoom) if HIDDEN in cards else opened(box, len(cards))


def _deck(model: BoardModel, layout: Layout) -> Iterator[Spot]:
    towards = chair_of(layout, model.dealer, model.bottom).played
    x, y = (towards.x + layout.middle.cx) / 2, layout.middle.bottom - 46 * layout.zoom
    for height in range(model.deck):
        rise = height // 8 * 1.2
        yield Spot(DECK, HIDDEN, Pose(x - rise / 2, y - rise, STOCK_WIDTH * layout.zoom), False, 2)


def _stock(stock: StockModel, layout: Layout) -> Iterator[Spot]:
    shown, middle, count = stock.turned_up, layout.middle, len(stock.cards)
    if stock.parked:
        x, y, width, _ = layout.parked
        poses = fan(x, y, middle.w, count, width, 0.5, 3)
    elif stock.face_up and not shown:  # in a review, where open hands line the middle
        poses = fan(middle.cx, middle.cy, middle.w, count, STOCK_WIDTH * layout.zoom, 1.08, 2)
    else:
        room = middle.cut_bottom(BUTTON_ROW)[1]
        height = room.h if shown else room.h - LIMITS_ROW
        width = min(height / 1.5, (92 if shown else STOCK_WIDTH) * layout.zoom)
        y = room.cy if shown else room.y + width * 0.8
        poses = fan(room.cx, y, room.w, count, width, 1.08 if shown else 0.55, 2)
    for card, pose in zip(stock.cards, poses, strict=True):
        yield Spot(STOCK, card, pose, card in stock.face_up, 0)


def _piles(model: BoardModel, layout: Layout) -> Iterator[Spot]:
    for number, seat in enumerate(model.seats):
        pile = chair_of(layout, number, model.bottom).pile
        for height, cards in enumerate(seat.tricks):
            pose = pile._replace(angle=pile.angle + (0, -9, 6)[height % 3])
            yield from (Spot(PILE, card, pose, False, 0) for card in cards)
