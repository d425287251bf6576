"""Gradient descent for `game.ai.search.network`: backpropagation, and Adam on the rows used."""

import numpy as np

from game.ai.search.bits import lowest
from game.ai.search.compiler import compiled, helper, inlined
from game.ai.search.network import (
    FIRST_BIAS,
    OUTPUT_BIAS,
    OUTPUTS,
    SECOND_BIAS,
    aligned,
    embed,
    second_layer,
)
from game.ai.search.simd import (
    WIDTH,
    Floats,
    Ints,
    Vector,
    dot,
    load,
    plus,
    positives,
    scratch_floats,
    store,
    where_positive,
)


def untrained(nets: int, rows: int, seed: int) -> Floats:
    random = np.random.default_rng(seed)
    weights = np.zeros((nets, rows, WIDTH), np.float32)
    weights[:, :SECOND_BIAS] = random.normal(0, 0.15, (nets, WIDTH, WIDTH))
    weights[:, OUTPUTS:OUTPUT_BIAS] = random.normal(0, 0.1, (nets, 16, WIDTH))
    weights[:, FIRST_BIAS] = 0.05
    return weights


class Learner:
    """Weights with their gradients and Adam's running means."""

    def __init__(self, weights: Floats) -> None:
        self.weights = aligned(weights)
        self.slopes, self._mean, self._square = (aligned(weights * 0) for _ in range(3))
        self.average = aligned(weights)
        """Of the recent weights. It plays much better than they do, since their noise cancels."""

    def blend(self, share: float) -> None:
        self.average += np.float32(share) * (self.weights - self.average)

    def step(self, rate: float) -> None:
        """Go down the gradient summed in `slopes`, and clear it."""
        arrays = (self.weights, self.slopes, self._mean, self._square)
        weights, slopes, mean, square = (array.reshape(-1, WIDTH) for array in arrays)
        _adam(weights, slopes, mean, square, np.float32(rate))


@compiled
def _adam(weights: Floats, slopes: Floats, mean: Floats, square: Floats, rate: np.float32) -> None:
    for row in range(len(weights)):
        if not dot(load(slopes, row), load(slopes, row)):
            continue
        for lane in range(WIDTH):
            slope = slopes[row, lane]
            mean[row, lane] += np.float32(0.2) * (slope - mean[row, lane])
            square[row, lane] += np.float32(0.01) * (slope * slope - square[row, lane])
            # The floor keeps rare facts, whose slopes are small, from jumping about.
            push = mean[row, lane] / (np.sqrt(square[row, lane]) + np.float32(0.05))
            weights[row, lane] -= rate * (push + np.float32(0.02) * weights[row, lane])
            slopes[row, lane] = 0
            if abs(mean[row, lane]) < np.float32(1e-12):  # denormal numbers are very slow
                mean[row, lane] = 0
            square[row, lane] = max(square[row, lane], np.float32(1e-12))
            if abs(weights[row, lane]) < np.float32(1e-12):
                weights[row, lane] = 0


@helper
def backward(net: Floats, slopes: Floats, rows: Ints, errors: Floats, number: int) -> None:
    """Add one example's gradient. `errors[0]` is the loss's slope for `number` outputs."""
    blame = back_to_sums(net, slopes, embed(net, rows, load(net, FIRST_BIAS)), errors, number)
    add_to_rows(slopes, rows, blame)
    store(slopes, FIRST_BIAS, plus(load(slopes, FIRST_BIAS), blame, 1.0))


@inlined
def back_to_sums(net: Floats, slopes: Floats, sums: Vector, errors: Floats, number: int) -> Vector:
    """Add the gradient of all that follows the first layer's sums, and return that of the sums."""
    first, back = scratch_floats(), scratch_floats()
    second = second_layer(net, sums)
    store(first, 0, sums)
    back[0, :] = 0
    blame = load(back, 0)
    for each in range(number):
        error = errors[0, each]
        blame = plus(blame, load(net, OUTPUTS + each), error)
        store(slopes, OUTPUTS + each, plus(load(slopes, OUTPUTS + each), second, error))
        slopes[OUTPUT_BIAS, each] += error
    blame = where_positive(second, blame)
    store(slopes, SECOND_BIAS, plus(load(slopes, SECOND_BIAS), blame, 1.0))
    active = positives(sums)
    while active:
        unit = lowest(active)
        active &= active - 1
        back[0, unit] = dot(load(net, unit), blame)
        store(slopes, unit, plus(load(slopes, unit), blame, first[0, unit]))
    return load(back, 0)


@inlined
def add_to_rows(slopes: Floats, rows: Ints, blame: Vector) -> None:
    for index in range(1, rows[0] + 1):
        store(slopes, rows[index], plus(load(slopes, rows[index]), blame, 1.0))
