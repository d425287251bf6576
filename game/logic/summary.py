"""A finished deal as the line that `--json` prints."""

from typing import Any

from game.logic.view import View


def summary(view: View) -> dict[str, Any]:
    """Only public facts go in, so everybody at one table prints the same."""
    if view.result is None:
        raise ValueError("the deal is not over")
    return {
        "deal": view.plan.number,
        "players": list(view.plan.players),
        "dealer": view.plan.dealer,
        "declarer": view.result.declarer,
        "contract": view.result.contract,
        "multiplier": view.result.multiplier,
        "tricks": [[list(play) for play in trick] for trick in view.tricks],
        "scores": list(view.result.scores),
    }
