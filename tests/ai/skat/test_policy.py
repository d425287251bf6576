"""The helpers run as plain Python here, so nothing is compiled."""

import random

import numpy as np
import pytest

from game.ai.search.bits import members
from game.ai.search.simd import scratch_floats, scratch_ints
from game.ai.skat.solver.layout import GRAND, NULL, RAMSCH, SUIT
from game.ai.skat.strong import facts, playout
from game.ai.skat.strong.models import PATH, models, read
from game.ai.skat.strong.playout import HAND, SKAT, TURN
from game.ai.skat.strong.policy import rate, situation
from tools.train.skat_strong.__main__ import save
from tools.train.skat_strong.cards import add_slopes


def positions(kind, seed):
    lots, deal = random.Random(seed), scratch_ints()
    pack = lots.sample(range(32), 32)
    for place, field in enumerate((HAND, HAND + 1, HAND + 2, SKAT)):
        deal[field] = sum(1 << card for card in pack[10 * place :][:10])
    playout.begin(deal, kind, seed % 3, seed % 2)
    while not playout.is_over(deal):
        yield deal
        playout.play(deal, lots.choice(members(playout.choices(deal))))


def rows_of(deal):
    rows = scratch_ints()
    at = facts.describe_table(deal, rows)
    facts.describe_card(deal, members(playout.choices(deal))[-1], rows, at)
    return rows[1 : rows[0] + 1].tolist()


@pytest.mark.parametrize("kind", [SUIT, GRAND, NULL, RAMSCH])
def test_the_facts_fit_the_weights_and_tell_nothing_of_the_other_hands(kind):
    for seed in range(6):
        for deal in positions(kind, seed):
            swapped, others = deal.copy(), [HAND + (deal[TURN] + step) % 3 for step in (1, 2)]
            swapped[others] = deal[others[::-1]]
            assert rows_of(swapped) == rows_of(deal)
            assert 0 <= min(rows_of(deal)) <= max(rows_of(deal)) < models().policy.facts.shape[1]


def test_the_trainer_finds_the_slope_of_the_ratings():
    deal, policy = next(positions(SUIT, 1)), models().policy
    cards, net = playout.choices(deal), situation(deal)[0]
    errors = np.random.default_rng(1).normal(size=(1, 10))
    slopes = np.zeros(policy.facts[net].shape), np.zeros(policy.layers[net].shape)
    add_slopes(policy, net, *slopes, deal, cards, errors)

    def total(layers):
        ratings = scratch_floats().astype(float)
        rate(policy._replace(layers=layers), deal, cards, ratings)
        return ratings[0, members(cards)] @ errors[0, : len(members(cards))]

    nudged = policy.layers.astype(float)
    nudged[net] += 1e-3 * np.sign(slopes[1])
    assert total(nudged) - total(policy.layers) == pytest.approx(
        1e-3 * np.abs(slopes[1]).sum(), rel=0.2
    )


def test_saved_weights_are_read_back(tmp_path):
    save(tmp_path / "skat.npz", models())
    again = read(tmp_path / "skat.npz")
    assert all(map(np.array_equal, (*again.policy, *again[1:]), (*models().policy, *models()[1:])))
    assert PATH.stat().st_size < 20e6
