import numpy as np

from game.ai.skruuvi.strong.race import Prior, Race


def race(means, priors, spread):
    """A race whose samples cost a node each, and how many each candidate has had."""
    tried, noise = np.zeros(len(means), int), np.random.default_rng(1)

    def judge(running, samples, dice):
        tried[running] += samples
        scores = np.array(means)[running, None] + noise.normal(0, spread, (len(running), samples))
        return np.stack([scores, scores > 0], axis=2), samples

    return Race(judge, priors, 0, 1, most_samples=1000), tried


def test_a_candidate_far_behind_drops_out_early():
    running, tried = race([0, 2, -40], [Prior()] * 3, spread=10)
    assert running.winner(10**6) == 1
    assert tried[2] == 16 < tried[1]


def test_a_small_gain_does_not_make_up_a_handicap():
    running, _ = race([0, 5], [Prior(), Prior(handicap=8)], spread=1)
    assert running.winner(10**6) == 0


def test_cheap_samples_stop_at_a_thousand():
    running, tried = race([0, 0], [Prior()] * 2, spread=10)
    running.standings(10**6)
    assert tried.tolist() == [1000, 1000]
