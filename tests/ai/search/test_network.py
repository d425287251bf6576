import numpy as np

from game.ai.search.compiler import compiled
from game.ai.search.network import FACTS, FIRST_BIAS, OUTPUT_BIAS, OUTPUTS, SECOND_BIAS, run
from game.ai.search.simd import WIDTH, scratch_floats, store, summed
from tools.train.learning import backward

NET = np.random.default_rng(1).normal(0, 0.3, (FACTS + 9, WIDTH)).astype(np.float32)
ROWS = np.array([3, FACTS, FACTS + 4, FACTS + 8])


def plainly(net):
    first = np.maximum(net[FIRST_BIAS] + net[ROWS[1:]].sum(axis=0), 0)
    second = np.maximum(first @ net[:WIDTH] + net[SECOND_BIAS], 0)
    return net[OUTPUTS : OUTPUTS + 3] @ second + net[OUTPUT_BIAS, :3]


@compiled
def quickly(net, rows):
    figures = scratch_floats()
    run(net, rows, figures, 3)
    return figures[0, 0], figures[0, 1], figures[0, 2]


def test_the_vector_code_computes_the_plain_network():
    assert np.allclose(quickly(NET, ROWS), plainly(NET), atol=1e-4)


@compiled
def add_up(matrix, rows, sums):
    store(sums, 0, summed(matrix, rows))


def test_bytes_add_up_past_what_a_byte_holds():
    matrix = np.random.default_rng(3).integers(-128, 128, (9, WIDTH), np.int8)
    sums = scratch_floats()
    add_up(matrix, np.array([4, 8, 8, 8, 1, 5]), sums)
    assert (sums[0] == 3 * matrix[8].astype(int) + matrix[1]).all()


def test_the_gradient_is_the_slope():
    slopes, errors = np.zeros_like(NET), np.array([[1, -2, 0.5]], np.float32)
    backward(NET, slopes, ROWS, errors, 3)
    nudge = np.random.default_rng(2).normal(0, 1e-6, NET.shape)
    change = errors[0] @ (plainly(NET + nudge) - plainly(NET.astype(float)))
    assert np.isclose((slopes * nudge).sum(), change, rtol=1e-3, atol=0)
