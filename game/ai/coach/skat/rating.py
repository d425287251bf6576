"""A rating in points a deal beside `strong`, which stands at 0."""

from collections.abc import Sequence

from game.ai.matches import Estimate, estimate
from game.logic.drill import RECENT, Area, Study

FEWEST = 10
"""With fewer, an interval would say nothing."""


def rating(studies: Sequence[Study], area: Area | None = None) -> Estimate | None:
    """Of the latest studies. An area's is for each deal in which the player had that part."""
    losses = [
        study.losses[area] if area else sum(study.losses.values())
        for study in studies[-RECENT:]
        if area is None or area in study.losses
    ]
    return estimate([-loss for loss in losses]) if len(losses) >= FEWEST else None


def over_time(studies: Sequence[Study], area: Area | None, most: int) -> list[tuple[int, Estimate]]:
    """The rating after so many deals, at no more than `most` points up to the present."""
    step = max(1, -(-len(studies) // most))
    ends = range(len(studies), 0, -step)[::-1]
    return [(end, found) for end in ends if (found := rating(studies[:end], area))]


def replayed(studies: Sequence[Study]) -> Estimate | None:
    """The player's results less `strong`'s when it plays the same deals. Luck stays in these."""
    gaps = [s.lead - s.strongs_lead for s in studies[-RECENT:] if s.strongs_lead is not None]
    return estimate(gaps) if len(gaps) >= FEWEST else None
