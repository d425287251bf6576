import pytest

from game.logic.actions import Call, Give, Play, Refusal
from game.logic.cards import HIDDEN
from game.logic.events import ALL_SEEING, WATCHER
from game.logic.skruuvi import reading
from game.logic.skruuvi.bids import Bid
from game.words import english
from tests.logic.skruuvi.deals import (
    EIGHT_PASSES,
    FOUR_PASSES,
    act,
    after,
    contracted,
    dealt,
    played_out,
    prompt,
    turns,
    view,
)

THREE_HEARTS = f"3H{EIGHT_PASSES} give give"


def sizes(position):
    return [len(hand) for hand in position.view(WATCHER).hands]


def refusal(position, action):
    answer = position.after(position.deal.turn, action)
    assert isinstance(answer, Refusal)
    return english(answer.reason)


def test_a_player_who_has_passed_may_bid_and_then_overbid_themselves():
    script = "pass 1S pass pass 2H pass pass pass 3H" + " pass" * 7
    position = after(dealt(), script)
    assert reading.passes_left(view(position)) == 1
    position = after(position, "pass")
    won = reading.first_auction(view(position))
    assert (won.bidder, won.standing.level) == (0, 3)
    assert (position.deal.turn, prompt(position).phase) == (0, "packet")
    assert reading.passes_left(view(position)) is None


def test_bids_rank_by_level_and_then_misere_spades_clubs_diamonds_hearts_grand():
    assert prompt(dealt()).codes[:8] == ["pass", "1M", "1S", "1C", "1D", "1H", "1G", "2M"]
    assert prompt(after(dealt(), "4D")).codes[:4] == ["pass", "4H", "4G", "5M"]


def test_kotka_starts_at_six_and_has_a_ranking_of_its_own_as_an_option():
    assert prompt(dealt("kotka")).codes[1:7] == ["6M", "6S", "6C", "6D", "6H", "6G"]
    ranked = dealt("kotka", "kotka-ranking")
    assert prompt(ranked).codes[1:7] == ["6S", "6C", "6D", "6H", "6M", "6G"]
    assert prompt(after(ranked, f"6H{EIGHT_PASSES} give give")).codes[1] == "6M"
    assert prompt(dealt("kitty", "kotka-ranking")).codes[1] == "1M"


def test_after_seven_grand_the_pass_is_forced():
    assert prompt(after(dealt(), "7G")).forced == Call("pass")


@pytest.mark.parametrize(
    ("code", "detail"),
    [
        ("5H", "At least 11 tricks with hearts as trumps. Made +25, one short −5."),
        ("6M", "At most one trick, no trumps. Made +20, one too many −15; aces cost."),
        ("2G", "At least 8 tricks with no trumps. Must rise to five before play."),
    ],
)
def test_a_bid_says_what_it_promises_and_scores(code, detail):
    assert english(next(o for o in prompt(dealt()).calls if o.code == code).detail) == detail


def test_the_kitty_is_shown_then_four_cards_go_to_partner_and_three_are_handed_on():
    position = after(dealt(dealer=1), "1S" + EIGHT_PASSES)
    assert reading.shown_kitty(position.view(WATCHER)) == position.log.cards[-4:]
    assert sizes(position) == [12, 16, 12, 12]
    position = after(position, "give")
    assert (sizes(position), prompt(position).packet.to) == ([12, 12, 12, 16], (0, 1, 2))
    assert sizes(after(position, "give")) == [13] * 4


def test_in_kotka_four_cards_go_and_any_four_come_back():
    position = after(dealt("kotka"), f"6S{EIGHT_PASSES} give")
    assert sizes(position) == [9, 13, 17, 13]
    position = act(position, Give(view(position).passes[-1].cards))
    assert sorted(position.view(0).hand) == sorted(dealt("kotka").view(0).hand)


@pytest.mark.parametrize(("script", "seat"), [("pass pass pass", 2), ("4H pass pass pass", 0)])
def test_only_the_pass_that_would_end_the_second_auction_below_five_is_refused(script, seat):
    position = after(dealt(), f"{THREE_HEARTS} {script}")
    assert position.deal.turn == seat
    assert "five or more" in refusal(position, Call("pass"))
    assert "4G" in prompt(position).codes


def test_the_last_bidder_declares_and_their_left_leads():
    position = after(dealt(), f"{THREE_HEARTS} pass 5H{FOUR_PASSES} pass pass pass")
    contract = view(position).contract
    assert (contract.code, contract.declarer, contract.sides) == ("5H", 2, ((2, 0), (3, 1)))
    assert (position.deal.turn, prompt(position).phase) == (3, "play")


def test_the_swap_depends_on_the_level_of_the_kitty_bid():
    assert prompt(after(dealt(), f"{THREE_HEARTS} 7H{FOUR_PASSES}")).phase == "swap"
    assert prompt(contracted("5G")).phase == "swap"
    assert prompt(contracted("6M")).phase == "double"
    assert prompt(contracted("6M", "kotka")).phase == "double"


def test_the_left_defender_starts_the_swap_and_may_get_the_same_card_back():
    position = contracted("5S")
    card = view(position).hand[0]
    assert turns(position, f"{card} {card}") == [1, 3, 1]
    assert prompt(after(position, card)).calls == ()
    assert prompt(after(position, "pass")).phase == "double"


@pytest.mark.parametrize(
    ("script", "seats", "multiplier"),
    [
        ("pass pass", [1, 3, 1], 1),
        ("double pass pass", [1, 2, 0, 1], 2),
        ("pass double pass redouble", [1, 3, 0, 2, 1], 3),
        ("double redouble", [1, 2, 1], 3),
    ],
)
def test_each_side_is_asked_once_to_double_and_redouble(script, seats, multiplier):
    position = contracted("6H")
    assert turns(position, script) == seats
    seen = view(after(position, script))
    assert (seen.prompt.phase, seen.contract.multiplier) == ("play", multiplier)


def test_a_redouble_can_be_times_four():
    position = after(contracted("6H", "kitty", "redouble-x4"), "double redouble")
    assert played_out(position).deal.result.multiplier == 4


@pytest.mark.parametrize("kind", ["kitty", "kotka"])
def test_four_opening_passes_make_a_misere_with_one_card_to_each_partner(kind):
    position = after(dealt(kind, dealer=2), FOUR_PASSES)
    assert (view(position).contract.code, view(position).contract.declarer) == ("all-pass", None)
    assert sizes(position) == [13] * 4
    script = "give give give give pass double pass pass"
    assert turns(position, script) == [3, 0, 2, 1, 2, 3, 0, 2, 3]


def test_a_shared_kitty_card_is_seen_by_its_recipient_alone():
    position = after(dealt(), FOUR_PASSES)
    shares = [move.cards[0] for move in position.view(2).passes]
    assert shares == [HIDDEN, position.log.cards[-3], HIDDEN, HIDDEN]
    assert reading.shown_kitty(position.view(2)) == ()


def test_a_card_passed_face_down_is_known_to_its_sender_and_recipient_only():
    position = after(contracted("5S"), "give give")
    truth = position.view(ALL_SEEING).passes
    assert len(truth) == 7
    for seat in (0, 1, 2, 3, WATCHER):
        for real, seen in list(zip(truth, position.view(seat).passes, strict=True))[1:]:
            known = seat in (real.source, real.target)
            assert seen.cards == (real.cards if known else (HIDDEN,) * len(real.cards))


@pytest.mark.parametrize("kind", ["kitty", "kotka"])
def test_the_order_of_a_packet_says_nothing_unless_the_option_is_on(kind):
    def partners_views(*rules):
        position = after(dealt(kind, *rules), "6S" + EIGHT_PASSES)
        cards = view(position).hand[2:6]
        return [act(position, Give(order)).view(2) for order in (cards, cards[::-1])]

    one, other = partners_views()
    assert one == other
    one, other = partners_views("ordered-packets")
    assert one.passes[-1].cards == other.passes[-1].cards[::-1]


def test_cards_received_are_marked_until_the_first_lead():
    position = after(contracted("6H"), "pass pass")
    handed = position.view(3).passes
    assert reading.received(position.view(3)) == next(m.cards for m in handed if m.target == 3)
    assert reading.received(after(position, prompt(position).playable[0]).view(3)) == ()


def test_suit_must_be_followed_but_there_is_no_duty_to_trump():
    hands = ["S:AKQJT98765432", "H:AKQJT9876543 D:2", "H:2 D:AKQJT9876543", "C:AKQJT98765432"]
    position = after(dealt("kotka", hands=hands), f"6S{EIGHT_PASSES} S2.S3.S4.S5 S2.S3.S4.D3")
    position = after(position, f"{FOUR_PASSES} pass pass H3")
    assert refusal(position, Play("S5")) == "You must follow hearts."
    assert after(position, "H2 CA D3").deal.turn == 1
    assert after(position, "H2 CA S2").deal.turn == 0


def test_all_thirteen_tricks_are_played_and_the_targets_agree_with_the_result():
    seen = played_out(contracted("6M")).view(WATCHER)
    ours, theirs = reading.targets(seen)
    assert (ours.target, theirs.target, ours.at_most) == (1, 11, True)
    assert (ours.tricks, ours.tricks + theirs.tricks) == (seen.result.facts["tricks"], 13)
    costs = reading.ace_costs(seen)
    assert len(costs) == 4
    assert all(ace.card in dict(seen.tricks[ace.cost - 1]).values() for ace in costs)
    assert ours.aces + theirs.aces == sum(ace.cost for ace in costs)


def test_aces_cost_nothing_outside_misere():
    seen = played_out(contracted("5H")).view(0)
    assert (reading.ace_costs(seen), reading.contract_bid(seen)) == ((), Bid(5, "H"))
    assert [side.target for side in reading.targets(seen)] == [11, 3]


def test_a_soloist_takes_the_kitty_and_is_doubled_and_led_to_from_the_right():
    script = "pass bolshevik pass pass give 7M pass pass double redouble"
    assert turns(dealt("bolshevik"), script) == [0, 1, 2, 3, 1, 1, 0, 3, 2, 1, 0]
    assert sizes(after(dealt("bolshevik"), script)) == [13] * 4


@pytest.mark.parametrize(("answers", "soloist"), [("bolshevik", 0), ("pass pass", 3)])
def test_of_several_offers_each_keeps_or_withdraws_and_the_last_is_not_asked(answers, soloist):
    position = after(dealt("bolshevik"), f"bolshevik pass bolshevik bolshevik {answers}")
    assert (position.deal.turn, prompt(position).phase) == (soloist, "hand_on")


def test_a_bolshevik_that_nobody_wants_is_thrown_in_unless_no_deal_is_to_spare():
    result = after(dealt("bolshevik"), FOUR_PASSES).deal.result
    assert (result.contract, result.scores, result.void) == ("thrown-in", (0, 0, 0, 0), False)
    forced = dealt("bolshevik", dealer=1, facts={"soloists": 0b0110, "deals_left": 2})
    assert turns(forced, "pass") == [3, 0]
    assert prompt(after(forced, "pass")).forced == Call("bolshevik")
    assert "pass" in prompt(after(forced, "bolshevik")).codes
