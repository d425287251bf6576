"""Gradient descent for the one-layer models, with a step size of its own for every weight."""

import math
from typing import NamedTuple

import numpy as np

from game.ai.search.compiler import compiled, helper
from game.ai.search.network import aligned, embed
from game.ai.search.policy import Policy
from game.ai.search.simd import (
    WIDTH,
    Bytes,
    Floats,
    dot,
    load,
    plus,
    scratch_floats,
    store,
    where_positive,
)
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.inputs import OUTPUT, ROWS
from game.ai.skruuvi.strong.layer import SCALE
from game.ai.skruuvi.strong.models import MODELS, trained

_LIMIT = 127 / SCALE


class Learner(NamedTuple):
    models: Bytes
    """What plays: `exact`, rounded."""
    exact: Floats
    slopes: Floats
    squares: Floats
    """The running mean of each slope's square. It is 0 for a row that never took part."""
    sparring: Bytes
    """What plays the seats that do not keep the convention. Unless it is set, `models`."""
    policy: Policy
    """What plays the cards. It does not learn here."""


def resumed(exact: Floats, squares: Floats) -> Learner:
    models = aligned(np.rint(exact * SCALE).astype(np.int8))
    floats = aligned(exact), aligned(exact * 0), aligned(squares)
    return Learner(models, *floats, models, trained().policy)


def averaged(learner: Learner, average: Floats, share: float) -> Learner:
    """Add the weights to their running mean, which plays better since their noise cancels."""
    average += share * (learner.exact - average)
    return resumed(average, learner.squares)._replace(sparring=learner.sparring)


def untrained(seed: int) -> Learner:
    random = np.random.default_rng(seed)
    models = random.normal(0, 0.03, (MODELS, ROWS, WIDTH)).astype(np.float32)
    models[:, OUTPUT] = np.resize([0.15, -0.15], WIDTH)
    return resumed(models, models * 0)


@helper
def backpropagate(learner: Learner, inputs: Record, errors: Floats) -> None:
    """Add one choice's gradient. `errors[0]` is the loss's slope for each candidate's rating."""
    model, slope = learner.exact[inputs.model], learner.slopes[inputs.model]
    shared = plus(load(model, OUTPUT), load(model, OUTPUT), -1.0)
    common = embed(model, inputs.rows[0], shared)
    for index in range(inputs.candidates):
        error, rows = errors[0, index], inputs.rows[index + 1]
        if error:
            sums = embed(model, rows, common)
            store(slope, OUTPUT, plus(load(slope, OUTPUT), where_positive(sums, sums), error))
            back = where_positive(sums, load(model, OUTPUT))
            shared = plus(shared, back, error)
            for at in range(1, rows[0] + 1):
                store(slope, rows[at], plus(load(slope, rows[at]), back, error))
    for at in range(1, inputs.rows[0, 0] + 1):
        row = inputs.rows[0, at]
        store(slope, row, plus(load(slope, row), shared, 1.0))


@helper
def teach_order(learner: Learner, inputs: Record, tried: int, scores: Floats) -> float:
    """A logistic loss on each pair of the candidates tried, weighed by the points between them."""
    errors, loss = scratch_floats(), 0.0
    for index in range(inputs.candidates):
        errors[0, index] = 0
    for better in range(inputs.candidates):
        for worse in range(inputs.candidates):
            if tried >> better & tried >> worse & 1 and scores[0, better] > scores[0, worse]:
                points_lost = (scores[0, better] - scores[0, worse]) / 20
                wrong = 1 / (1 + math.exp(inputs.ratings[better] - inputs.ratings[worse]))
                errors[0, better] -= points_lost * wrong
                errors[0, worse] += points_lost * wrong
                loss += points_lost * wrong
    backpropagate(learner, inputs, errors)
    return loss


@compiled
def descend(learner: Learner, number: int, rate: float, decay: float) -> None:
    """One step of RMSprop down the summed gradient, which is then cleared."""
    model, slopes, squares = learner.exact[number], learner.slopes[number], learner.squares[number]
    for row in range(len(model)):
        if dot(load(slopes, row), load(slopes, row)):
            for unit in range(WIDTH):
                slope = slopes[row, unit]
                square = squares[row, unit] or np.float32(1.0)
                square += np.float32(0.02) * (slope * slope + np.float32(1e-6) - square)
                # The floor keeps rare facts, whose slopes are small, from jumping about.
                push = slope / (math.sqrt(square) + np.float32(0.1))
                push += np.float32(decay) * model[row, unit]
                weight = min(_LIMIT, max(-_LIMIT, model[row, unit] - rate * push))
                model[row, unit], learner.models[number, row, unit] = (
                    weight,
                    np.rint(weight * SCALE),
                )
                squares[row, unit], slopes[row, unit] = square, 0
