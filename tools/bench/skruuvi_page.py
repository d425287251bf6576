"""A player who calls only by `docs/skruuvi-convention.md`, as a person who has read it might.

It shares no code with the computers' convention, so it also checks that the page is enough.
Cards are given and played by `medium`.
"""

from game.ai.skruuvi import medium
from game.logic.actions import Action, Call
from game.logic.skruuvi import phases
from game.logic.view import View


def _suit(view: View, name: str) -> str:
    return "".join(card[1] for card in view.hand if card[0] == name)


def _count(view: View, ranks: str) -> int:
    return sum(card[1] in ranks for card in view.hand)


def _losers(view: View, trumps: str) -> int:
    """In each side suit every card but a run from the ace down; in trumps, missing top honours."""
    total = sum(rank not in _suit(view, trumps) for rank in "AK") if trumps in "SCDH" else 0
    for name in "SCDH".replace(trumps, ""):
        held = _suit(view, name)
        total += len(held) - next(n for n, rank in enumerate("AKQJT-") if rank not in held)
    return total


def _wanted(view: View, mine: str, partners: str) -> list[str]:
    """The denominations that the page says to bid, the most pressing first."""
    if agreed := [name for name in partners if name in mine]:
        return agreed
    suits = sorted("SCDH", key=lambda name: -len(_suit(view, name)))
    names = [name for name in suits if name in partners and len(_suit(view, name)) >= 3]
    names += ["M"] * (_count(view, "23456") >= (4 if "M" in partners else 6))
    for name in suits:
        held = _suit(view, name)
        if name not in partners and len(held) + bool({*held} & {*"AK"}) >= 5:
            names += [name] * (_count(view, "AKQ") >= 3 or bool(partners))
    return [name for name in names if name not in mine]


def _call(view: View) -> str:
    codes, partner = view.question.codes, (view.seat + 2) % 4
    bids = [call for call in view.calls if call.code[0].isdigit()]
    mine, partners = ("".join(c.code[1] for c in bids if c.seat == s) for s in (view.seat, partner))
    if view.question.phase == phases.SECOND_AUCTION:
        level, name = bids[-1].code[0], bids[-1].code[1]
        spoken = any(c.seat == view.seat and c.phase == phases.SECOND_AUCTION for c in bids)
        strong_hand = name in "SCDH" and len(_suit(view, name)) >= 6
        if strong_hand and not spoken and _losers(view, name) <= 1 and f"6{name}" in codes:
            return f"6{name}"
        return f"5{name}" if level < "5" and (strong_hand or "pass" not in codes) else "pass"
    ours = bool(bids) and bids[-1].seat in (view.seat, partner)
    if ours and (bids[-1].seat == view.seat or set(mine) & set(partners)):
        return "pass"
    for name in _wanted(view, mine, partners):
        cheapest = next((code for code in codes if code[1:] == name), "7")
        again = name in mine and name in "SCDH"
        if cheapest < "5" and not (again and len(_suit(view, name)) < 5):
            return cheapest
    return "pass"


def choose(view: View, seed: int) -> Action:
    if view.question.phase in phases.AUCTIONS:
        return Call(_call(view))
    return medium.choose(view, seed)
