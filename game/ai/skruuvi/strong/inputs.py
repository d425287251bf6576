"""Where a choice is laid out for the learned model: each candidate with the facts about it.

Each possibility of a fact has a row of weights. To rate a candidate, the rows of its own facts
and of the common ones are added up, and the positive sums are weighed by the model's first row.
"""

import numpy as np

from game.ai.search.compiler import helper, inlined
from game.ai.search.network import Fact
from game.ai.search.simd import WIDTH, Bytes
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.layer import SCALE, forward

OUTPUT, BIAS, COMMON, OWN, ROWS = 0, 1, 2, 200, 768
"""Where a model's rows begin: two of its own, the common facts', then the candidates'."""

INPUTS = np.dtype(
    [
        ("model", "i8"),  # in card play, the first of the policy's two networks
        ("place", "i8"),
        ("candidates", "i8"),
        ("list", "i8"),  # the one being written: 0 for the common facts, then a candidate's
        ("row", "i8"),  # where the next fact's rows begin
        ("actions", "i8", 25),
        ("ratings", "f8", 25),
        ("rows", "i8", (26, 40)),  # each list's length, then its rows
        ("sums", "i2", (3, WIDTH)),  # zeros, the common facts' and a candidate's
    ]
)


@inlined
def begin(inputs: Record, model: int) -> None:
    """The facts noted next are common to all candidates."""
    inputs.model, inputs.candidates, inputs.list, inputs.row = model, 0, 0, COMMON
    inputs.rows[0, 0], inputs.rows[0, 1] = 1, BIAS


@inlined
def propose(inputs: Record, action: int) -> None:
    """The facts noted next are about this candidate."""
    inputs.actions[inputs.candidates] = action
    inputs.candidates += 1
    inputs.list, inputs.row = inputs.candidates, OWN
    inputs.rows[inputs.list, 0] = 0


@inlined
def note(inputs: Record, facts: tuple[Fact, ...]) -> None:
    which, row = inputs.list, inputs.row
    length = inputs.rows[which, 0]
    for value, possibilities in facts:
        length += 1
        inputs.rows[which, length] = row + value
        row += possibilities
    inputs.rows[which, 0], inputs.row = length, row


@helper
def rate(weights: Bytes, inputs: Record) -> None:
    model = weights[inputs.model]
    forward(model, inputs.rows[0], inputs.sums[0], inputs.sums[1])
    for index in range(inputs.candidates):
        rating = forward(model, inputs.rows[index + 1], inputs.sums[1], inputs.sums[2])
        inputs.ratings[index] = rating * (1 / SCALE**2)
