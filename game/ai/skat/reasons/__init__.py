"""Why a Skat player would make a move. Each reason states only what the seat can know."""

from collections.abc import Iterator

from game.ai.skat.reasons import declaring, ducking, following, leading
from game.ai.skat.reasons.situation import Situation, why
from game.logic.actions import Action, Call, Play
from game.logic.skat.knowledge import know
from game.logic.text import Text
from game.logic.view import View


def reasons(view: View, action: Action) -> Iterator[Text]:
    """Every reason that is true of the action, the most telling first."""
    known = know(view)
    if isinstance(action, Call):
        return declaring.for_call(view, known, action.code)
    if not isinstance(action, Play):
        return declaring.for_packet(view, known, action.cards)
    situation = Situation(view, known)
    if situation.has_only_equals():
        return iter([why("equals")])
    if known.declaration is None:
        return ducking.in_ramsch(situation, action.card)
    if known.declaration.is_null:
        return ducking.in_null(situation, action.card)
    reasons = following.reasons if view.trick else leading.reasons
    return reasons(situation, action.card)
