"""Where a choice is laid out for the learned model: each candidate with the facts about it.

Each possibility of a fact has a row of weights. To rate a candidate, the rows of its own facts
and of the common ones are added up, and the positive sums are weighed by the model's first row.
"""

import numpy as np

from game.ai.search.compiler import helper, inlined
from game.ai.search.network import Fact
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.layer import SCALE, WIDTH, Bytes, fire

OUTPUT, BIAS, COMMON, OWN, ROWS = 0, 1, 2, 200, 640
"""Where a model's rows begin: two of its own, the common facts', then the candidates'."""

SHEET = np.dtype(
    [
        ("model", "i8"),
        ("candidates", "i8"),
        ("list", "i8"),  # the one being written: 0 for the common facts, then a candidate's
        ("row", "i8"),  # where the next fact's rows begin
        ("actions", "i8", 24),
        ("ratings", "f8", 24),
        ("rows", "i8", (25, 32)),  # each list's length, then its rows
        ("sums", "i2", (3, WIDTH)),  # zeros, the common facts' and a candidate's
    ]
)


@inlined
def begin(sheet: Record, model: int) -> None:
    """The facts noted next are common to all candidates."""
    sheet.model, sheet.candidates, sheet.list, sheet.row = model, 0, 0, COMMON
    sheet.rows[0, 0], sheet.rows[0, 1] = 1, BIAS


@inlined
def propose(sheet: Record, action: int) -> None:
    """The facts noted next are about this candidate."""
    sheet.actions[sheet.candidates] = action
    sheet.candidates += 1
    sheet.list, sheet.row = sheet.candidates, OWN
    sheet.rows[sheet.list, 0] = 0


@inlined
def note(sheet: Record, facts: tuple[Fact, ...]) -> None:
    which, row = sheet.list, sheet.row
    length = sheet.rows[which, 0]
    for value, possibilities in facts:
        length += 1
        sheet.rows[which, length] = row + value
        row += possibilities
    sheet.rows[which, 0], sheet.row = length, row


@helper
def rate(models: Bytes, sheet: Record) -> None:
    model = models[sheet.model]
    fire(model, sheet.rows[0], sheet.sums[0], sheet.sums[1])
    for index in range(sheet.candidates):
        rating = fire(model, sheet.rows[index + 1], sheet.sums[1], sheet.sums[2])
        sheet.ratings[index] = rating * (1 / SCALE**2)
