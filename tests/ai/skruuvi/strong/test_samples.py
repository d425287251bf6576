import random

import numpy as np
import pytest

from game.ai.search.splitmix import new_dice
from game.ai.skruuvi import convention, packets
from game.ai.skruuvi.convention import Promise
from game.ai.skruuvi.solver.bitboards import bits_of, cards_in
from game.ai.skruuvi.strong import deal as fast
from game.ai.skruuvi.strong.allowed import keeps
from game.ai.skruuvi.strong.knowledge import KNOWLEDGE, gather
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import FREE, play_out, suggest
from game.ai.skruuvi.strong.reading import NAMES, action_of, read
from game.ai.skruuvi.strong.sampling import sample
from game.logic.actions import Call, objection
from game.logic.cards import HIDDEN
from game.logic.events import ALL_SEEING
from game.logic.shuffle import shuffled
from tests.ai.skruuvi.strong.deals import PACK, after, dealt, random_positions, with_hands

pytestmark = pytest.mark.xdist_group("skruuvi-compiled")

PHASES = {
    "auction": fast.AUCTION,
    "packet": fast.PACKET,
    "return": fast.RETURN,
    "hand_on": fast.HAND_ON,
    "second_auction": fast.SECOND_AUCTION,
    "name": fast.NAME,
    "exchange": fast.EXCHANGE,
    "swap": fast.SWAP,
    "swap_back": fast.SWAP_BACK,
    "double": fast.DOUBLING,
    "redouble": fast.REDOUBLING,
    "play": fast.PLAY,
}


def record(deals):
    return deals.view(np.recarray)[0]


def views_to_act(seed, every=1):
    for position in random_positions(seed)[seed % every : -1 : every]:
        yield position, position.view(position.deal.turn)


def sampled_hands(view, number):
    worlds = sample(trained(), read(view), number, new_dice(1))
    return [[cards_in(hand) for hand in hands] for hands in worlds["hands"].tolist()]


@pytest.mark.parametrize("seed", range(30))
def test_the_playouts_keep_to_the_real_rules(seed):
    steps = random_positions(seed)
    for position in steps[:-50]:
        phase = position.deal.prompt(0).phase
        if phase in PHASES:
            deal = record(read(position.view(position.deal.turn)))
            assert (deal.phase, deal.turn) == (PHASES[phase], position.deal.turn)
    deal, result = record(read(steps[-1].view(ALL_SEEING))), steps[-1].deal.result
    alone = steps[0].log.plan.kind == "bolshevik"
    scales = [3 if alone and seat == result.declarer else 1 for seat in range(4)]
    assert tuple(scales[seat] * fast.score(deal, seat) for seat in range(4)) == result.scores


def test_the_playouts_read_the_convention_as_it_is_written():
    rng = random.Random(1)
    suit = (Promise.SUIT, Promise.LONG_SUIT, Promise.SUPPORT, Promise.STRONG_SUIT)
    misere = (Promise.LOW_HAND, Promise.LOW_HAND, Promise.LOW_SUPPORT)
    for _ in range(100):
        hand = tuple(rng.sample(PACK, 12))
        for number, name in enumerate(NAMES):
            promises = {"G": (*[Promise.ACES] * 3, Promise.THREE_ACES), "M": misere}.get(name, suit)
            for kind, promise in enumerate(promises, fast.OPENING):
                assert keeps(bits_of(hand), kind, number) == convention.keeps(hand, promise, name)


@pytest.mark.parametrize("seed", range(24))
def test_the_playouts_call_and_give_as_the_convention_allows(seed):
    rng = random.Random(seed)
    position = dealt(("kitty", "kitty", "kotka")[seed % 3], shuffled(PACK, seed))
    while not (view := position.view(position.deal.turn)).prompt.playable:
        size = len(view.prompt.packet.to) if view.prompt.packet else 1
        plans, ratings = suggest(trained(), read(view), (6, size), new_dice(seed), 9.0)
        actions = [action_of(view, plan) for plan in plans.tolist()]
        if view.prompt.packet:
            assert all(isinstance(a, Call) or packets.fits(view, a.cards) for a in actions)
        else:
            codes = {action_of(view, [number]).code for number in ratings}
            assert codes == set(convention.calls(view))
        position = position.after(view.seat, rng.choice(actions))


def could_have_moved(view, places):
    """Whether the packets that the viewer did not see can have taken each card to its place."""
    moves = [move for move in view.passes if move.phase != "share"]

    def settle(cards, room):
        if not cards:
            return True
        card, seen = cards[0], max(n for n, move in enumerate(moves) if cards[0] in move.cards)
        routes = [(moves[seen].target, room)]
        for number, move in list(enumerate(moves))[seen + 1 :]:
            routes += [
                (move.target, (*left[:number], left[number] - 1, *left[number + 1 :]))
                for place, left in routes
                if place == move.source and left[number]
            ]
        return any(settle(cards[1:], left) for place, left in routes if place == places[card])

    seen = sorted({card for move in moves for card in move.cards} - {HIDDEN})
    return settle(seen, tuple(move.cards.count(HIDDEN) for move in moves))


@pytest.mark.parametrize("seed", range(30))
def test_samples_agree_with_all_that_the_seat_has_seen(seed):
    for _, view in views_to_act(seed, every=5):
        plays = [(trick[0][1][0], *play) for trick in (*view.tricks, view.trick) for play in trick]
        voids = {(seat, led) for led, seat, card in plays if card[0] != led}
        for hands in sampled_hands(view, 8):
            places = {card: seat for seat, hand in enumerate(hands) for card in hand}
            assert [len(hand) for hand in hands] == [len(hand) for hand in view.hands]
            assert set(hands[view.seat]) == set(view.hand)
            assert not voids & {(seat, card[0]) for card, seat in places.items()}
            places |= {card: seat for _, seat, card in plays}
            assert len(places) == len(plays) + sum(map(len, hands))
            assert could_have_moved(view, places)


@pytest.mark.parametrize("seed", range(15))
def test_the_true_deal_is_never_ruled_out(seed):
    for position, view in views_to_act(seed, every=9):
        known = record(np.zeros(1, KNOWLEDGE))
        gather(record(read(view)), view.seat, known)
        for seat, hand in enumerate(position.view(ALL_SEEING).hands):
            if seat != view.seat:
                assert not known.held[seat] & ~bits_of(hand)
                assert not bits_of(hand) & ~known.may[seat]


@pytest.mark.parametrize("seed", range(15))
def test_a_seat_in_a_playout_acts_lawfully_and_sees_no_other_hand(seed):
    for _, view in views_to_act(seed, every=3):
        if view.prompt.phase in PHASES:
            size = len(view.prompt.packet.to) if view.prompt.packet else 1
            worlds, dice, chosen = sample(trained(), read(view), 4, new_dice(1)), new_dice(2), set()
            for number in range(len(worlds)):
                plan = np.full((1, size), FREE)
                play_out(trained(), worlds[number : number + 1], plan, dice)
                chosen.add(action_of(view, plan[0].tolist()))
            assert [objection(view.prompt, action) for action in chosen] == [None]


def test_samples_follow_the_bids_but_leave_room_for_a_broken_promise():
    view = after(with_hands("kitty", "SA32 HQ98 DK54 CJ76"), "pass 1M 1H 1G").view(0)
    worlds = sampled_hands(view, 600)
    kept = sum(
        convention.keeps(hands[1], Promise.LOW_HAND, "M")
        and convention.keeps(hands[2], Promise.SUIT, "H")
        and convention.keeps(hands[3], Promise.ACES, "G")
        for hands in worlds
    )
    assert 0.93 * len(worlds) < kept < len(worlds)


def test_a_promise_that_cannot_be_true_still_leaves_samples():
    view = after(with_hands("kitty", "SA32 HA98 DA54 CA76"), "pass pass 1G pass").view(0)
    assert len({tuple(hands[2]) for hands in sampled_hands(view, 50)}) == 50


def test_the_order_of_a_packet_tells_of_a_void():
    start = with_hands("kotka", "HAKQ32 S9874 DA5 C32", rules=("ordered-packets",))
    won = after(start, "6H" + " pass" * 8)

    def void_share(*packet):
        worlds = sampled_hands(after(won, packet).view(2), 300)
        return sum(not any(card[0] == "S" for card in hands[0]) for hands in worlds) / len(worlds)

    assert void_share("S9", "S4", "S8", "S7") > 0.6
    assert void_share("S9", "S8", "S7", "S4") < 0.3
