"""The coach: hints during play, and the judgement of a finished deal. Run it in the worker."""

from game.ai.coach.decisions import Assessment, assess
from game.ai.coach.hints import Hint, hint
from game.ai.coach.reasons import explain
from game.ai.coach.review import Judgement, Valuation, judge, value_card

__all__ = [
    "Assessment",
    "Hint",
    "Judgement",
    "Valuation",
    "assess",
    "explain",
    "hint",
    "judge",
    "value_card",
]
