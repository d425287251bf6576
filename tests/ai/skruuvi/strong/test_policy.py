"""The helpers run as plain Python here, on deals that the compiled rules have played."""

import numpy as np
import pytest

from game.ai.skruuvi.solver.bitboards import index_of
from game.ai.skruuvi.strong.inputs import INPUTS
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.policy import PARTS, distinct_cards, lay_out_play, part_of, rate_cards
from game.ai.skruuvi.strong.reading import read
from game.logic.events import ALL_SEEING
from tests.ai.skruuvi.strong.deals import random_positions
from tools.train.skruuvi_strong import cards
from tools.train.skruuvi_strong.tricks import add_slopes

pytestmark = pytest.mark.xdist_group("skruuvi-compiled")


def record(view):
    return read(view).view(np.recarray)[0]


def laid_out(deal):
    inputs = np.zeros(1, INPUTS).view(np.recarray)[0]
    lay_out_play(deal, inputs, distinct_cards(deal))
    return inputs


def test_the_facts_fit_the_weights_and_are_the_same_with_all_cards_open():
    parts, rows = set(), trained().policy.facts.shape[1]
    assert cards.fact_rows() == rows
    for seed in range(15):
        for position in random_positions(seed)[-53:-1:5]:
            own = record(position.view(position.deal.turn))
            seen, known = laid_out(own).rows, laid_out(record(position.view(ALL_SEEING))).rows
            assert seen.tolist() == known.tolist()
            assert 0 <= seen.min() <= seen.max() < rows
            parts.add(part_of(own))
    assert len(parts) == PARTS


def test_a_card_played_in_misere_speaks_against_a_better_one_to_duck_with():
    checked = 0
    for position in random_positions(7)[-52:-1]:
        view = position.view(ALL_SEEING)
        if len(view.trick) == 2 and view.trick[0][1][0] == view.trick[1][1][0]:
            (_, lead), (seat, card) = view.trick
            denied = int(record(view).denied[seat])
            took = index_of(card) > index_of(lead)
            between = range(index_of(lead) & ~15 if took else index_of(card) + 1, index_of(lead))
            assert all(denied >> index & 1 for index in between)
            checked += len(between)
    assert checked


def test_the_trainer_finds_the_slope_of_the_ratings():
    position, policy = random_positions(2)[-53], trained().policy
    inputs = laid_out(record(position.view(position.deal.turn)))
    errors = np.random.default_rng(1).normal(size=(1, inputs.candidates))
    slopes = np.zeros(policy.facts.shape), np.zeros(policy.layers.shape)
    add_slopes(policy, *slopes, inputs, errors)

    def total(layers):
        rate_cards(policy._replace(layers=layers), inputs)
        return inputs.ratings[: inputs.candidates] @ errors[0]

    gain = total(policy.layers + 1e-3 * np.sign(slopes[1])) - total(policy.layers)
    assert gain == pytest.approx(1e-3 * np.abs(slopes[1]).sum(), rel=0.2)


def test_saved_weights_are_read_back(tmp_path):
    cards.save(tmp_path / "cards.npz", trained().policy)
    assert all(map(np.array_equal, cards.read(tmp_path / "cards.npz", 0), trained().policy))
