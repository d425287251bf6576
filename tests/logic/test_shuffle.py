from collections import Counter

from game.logic.cards import pack
from game.logic.shuffle import shuffled

PACK = pack("AKQJT987")


def test_a_seed_deals_the_same_cards_in_every_release():
    assert shuffled(PACK, 1, 1)[:6] == ("CK", "D7", "HK", "HA", "DT", "CA")


def test_each_deal_and_each_redeal_differ():
    assert len({shuffled(PACK, 1, n, attempt) for n in (1, 2) for attempt in (0, 1)}) == 4


def test_without_a_seed_no_two_shuffles_agree():
    assert shuffled(PACK) != shuffled(PACK)


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled(PACK[:3], seed) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())
