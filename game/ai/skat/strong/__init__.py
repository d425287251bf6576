"""The strong Skat player. `docs/development/skat-strong.md` tells how it works and how well.

A verdict's score is the seat's expected lead: its own score less the mean of the others'.
"""

from collections.abc import Callable

from game.ai.player import Verdict
from game.ai.search.pace import pace
from game.ai.skat import house, solver
from game.ai.skat.characters import STEADY, Character, scale_of
from game.ai.skat.heuristics.claims import way_out
from game.ai.skat.strong import answers, declaring, ramsch
from game.ai.skat.strong.open_cards import open_value
from game.logic.actions import Action, Call, Play, Prompt, Refusal
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skat import calls, rule_set
from game.logic.skat.knowledge import Knowledge, know
from game.logic.terms import Terms
from game.logic.view import View

__all__ = ["choose", "open_value", "warm_up", "weigh"]

_PHASES: dict[str, Callable[[View, Knowledge, Prompt, int], list[Verdict]]] = {
    "bid": declaring.weigh_bid,
    "hold": declaring.weigh_bid,
    "choose": declaring.weigh_line,
    "turn": declaring.weigh_turned,
    "lay-away": declaring.weigh_discard,
    "declare": declaring.weigh_game,
    "grand-hand": declaring.weigh_grand_hand,
    "push": ramsch.weigh_push,
    "pass-on": ramsch.weigh_passing_on,
    "play": answers.weigh_play,
    "re": answers.weigh_re,
    "answer": answers.weigh_throwing_in,
}


def choose(view: View, seed: int, character: Character = STEADY) -> Action:
    if view.question.playable and (code := way_out(view, know(view))):
        return Call(code)
    return view.question.forced or weigh(view, seed, character)[0].action


@house.weighing
def weigh(view: View, seed: int, character: Character = STEADY) -> list[Verdict]:
    """The actions worth a thought, the best first. Jump bids are never among them."""
    prompt = view.question
    if prompt.codes == [calls.PASS]:
        return [Verdict(Call(calls.PASS), 0.0)]
    with pace.timing():
        verdicts = _PHASES[prompt.phase](view, know(view), prompt, seed)
    # It rates the skat far higher than the other levels do, so a liking for hand has to be greater.
    liking = {calls.HAND: 2.5 * character.from_hand, calls.KONTRA: character.daring / 4}
    liking[calls.PASS], scale = -character.daring, scale_of(view.terms)

    def appeal(verdict: Verdict) -> float:
        code = verdict.action.code if isinstance(verdict.action, Call) else ""
        return verdict.score + scale * liking.get(code, 0)

    return sorted(verdicts, key=appeal, reverse=True)


def warm_up() -> None:
    """Compile everything, or load it from the cache, by thinking about one deal."""
    solver.warm_up()
    rules, terms = rule_set("skat"), Terms("skat", 3)
    position = deal_out(terms, rules.fresh_plan(terms, 1), shuffled(rules.pack, 1))
    opening = [Call(code) for code in ("18", calls.PASS, calls.PASS, calls.HAND, "GH")]
    while (seat := position.deal.turn) is not None:
        view, prompt = position.view(seat), position.deal.prompt(seat)
        if not view.calls or len(view.hand) == 4:
            weigh(view, 1)
        after = position.after(seat, opening.pop(0) if opening else Play(prompt.playable[0]))
        if isinstance(after, Refusal):
            raise ValueError(f"the warm-up deal is refused ({after.reason.key})")
        position = after
