"""What a seat knows of a Skat deal, read from its view in Skat's own terms."""

from msgspec import Struct

from game.logic.cards import HIDDEN, Card, Cards
from game.logic.events import STOCK, Shown
from game.logic.skat import rule_set
from game.logic.skat.calls import HOLD, KONTRA, PASS, PUSH, RAMSCH
from game.logic.skat.cards import PACK, POINTS
from game.logic.skat.declaration import Declaration
from game.logic.skat.rules import RuleSet
from game.logic.view import View


class Knowledge(Struct, frozen=True):
    rules: RuleSet
    active: tuple[int, ...]
    """Forehand, middlehand and rearhand."""
    declarer: int | None
    declaration: Declaration | None
    ramsch: bool
    bid: int
    bids: dict[int, int]
    """The highest value that each seat has bid or held."""
    declined: dict[int, int]
    """For a seat that has passed, the value it would not bid or hold."""
    took_skat: bool
    """Whether the declarer picked it up."""
    skat: Cards
    """The cards known to lie there now."""
    found: Cards
    """The cards that the viewer picked up."""
    passed_on: Cards
    """The cards that the viewer laid away or passed on."""
    turned: Card | None
    """The tournee card that the declarer showed to all, and then took."""
    points: dict[int, int]
    """In each seat's tricks."""
    voids: dict[int, set[str]]
    """The suits, as `Ranking.suit` names them, that each seat has failed to follow."""
    unseen: Cards
    """The cards that are neither played nor in sight."""
    multiplier: int
    kontra: int | None
    pushed: tuple[int, ...]


_latest: tuple[View, Knowledge] | None = None


def know(view: View) -> Knowledge:
    """Presenting asks about one view many times in a row, so the last answer is kept."""
    global _latest
    if (latest := _latest) is None or latest[0] is not view:
        latest = _latest = view, _read(view)
    return latest[1]


def _read(view: View) -> Knowledge:
    rules, contract = rule_set(view.terms.game), view.contract
    declarer = contract.declarer if contract else None
    declaration = rules.named(contract.code) if contract and declarer is not None else None
    bids, declined = _auction(view, rules)
    passes = view.passes
    played = [card for trick in (*view.tricks, view.trick) for _, card in trick]
    seen = {*played, *view.stock, *(card for hand in view.hands for card in hand)}
    return Knowledge(
        rules=rules,
        active=view.plan.active,
        declarer=declarer,
        declaration=declaration,
        ramsch=contract is not None and contract.code == RAMSCH,
        bid=max(bids.values()),
        bids=bids,
        declined=declined,
        took_skat=declaration is not None and not declaration.hand,
        skat=tuple(card for card in view.stock if card != HIDDEN),
        found=next((e.cards for e in passes if e.target == view.seat), ()),
        passed_on=next((e.cards for e in passes if e.source == view.seat), ()),
        turned=_turned(view) if declaration and declaration.turned else None,
        points=_points(view),
        voids=_voids(view),
        unseen=tuple(card for card in PACK if card not in seen),
        multiplier=contract.multiplier if contract else 1 + (view.plan.kind == "bock"),
        kontra=next((call.seat for call in view.calls if call.code == KONTRA), None),
        pushed=tuple(call.seat for call in view.calls if call.code == PUSH),
    )


def _auction(view: View, rules: RuleSet) -> tuple[dict[int, int], dict[int, int]]:
    bid, bids, declined = 0, dict.fromkeys(view.plan.active, 0), {}
    for call in view.calls:
        if call.code.isdigit() or call.code == HOLD:
            bids[call.seat] = bid = bid if call.code == HOLD else int(call.code)
        elif call.code == PASS and call.phase == "hold":
            declined[call.seat] = bid
        elif call.code == PASS and call.phase == "bid":
            declined[call.seat] = next(iter(rules.bids_above(view.terms, bid)), bid)
    return bids, declined


def _turned(view: View) -> Card:
    return [e.cards[0] for e in view.events if isinstance(e, Shown) and e.place == STOCK][-1]


def _points(view: View) -> dict[int, int]:
    taken = dict.fromkeys(view.plan.active, 0)
    for trick, winner in zip(view.tricks, view.winners, strict=True):
        taken[winner] += sum([POINTS[card] for _, card in trick])
    return taken


def _voids(view: View) -> dict[int, set[str]]:
    suit = view.order.suit
    voids: dict[int, set[str]] = {seat: set() for seat in view.plan.active}
    for trick in (*view.tricks, view.trick):
        for seat, card in trick[1:]:
            if suit[card] != suit[trick[0][1]]:
                voids[seat].add(suit[trick[0][1]])
    return voids
