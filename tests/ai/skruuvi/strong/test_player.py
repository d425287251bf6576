import pytest

from game.ai.search import use_cores
from game.ai.skruuvi import convention, medium, packets, strong
from game.ai.skruuvi.strong import choices, decision
from game.logic.actions import Call, Give, Play, objection
from game.logic.cards import without
from game.logic.events import ALL_SEEING
from game.logic.shuffle import shuffled
from game.logic.skruuvi import reading
from game.words import english
from tests.ai.skruuvi.strong.deals import PACK, after, dealt, random_positions, with_hands
from tools.bench import skruuvi_page

pytestmark = pytest.mark.xdist_group("skruuvi-compiled")

WON = " pass" * 8


@pytest.fixture
def hasty(monkeypatch):
    effort = decision.Effort(card=1, call=1, packet=1, solved_tricks=5, solved_misere_tricks=3)
    monkeypatch.setattr(strong, "EFFORT", effort)
    monkeypatch.setattr(strong, "COACH_EFFORT", effort)


def choice(position):
    return strong.choose(position.view(position.deal.turn), 1)


def one_view_of_each_phase():
    views = {}
    for seed in range(20):
        for position in random_positions(seed)[:-45]:
            prompt = position.deal.prompt(position.deal.turn)
            key = position.log.plan.kind, prompt.phase
            if key not in views and not prompt.forced:
                views[key] = position.view(position.deal.turn)
    return list(views.values())


def test_it_warms_up_without_a_deal():
    strong.warm_up()
    assert decision.trained().single.any()


@pytest.mark.parametrize("kind", ["kitty", "kotka", "bolshevik"])
def test_four_of_them_finish_a_deal_keeping_the_convention_and_the_signals(hasty, kind):
    position = dealt(kind, shuffled(PACK, 3), ("ordered-packets", "kotka-ranking"))
    position = after(position, {"kitty": "1M", "kotka": "6S", "bolshevik": "bolshevik"}[kind])
    while (seat := position.deal.turn) is not None:
        view, action = position.view(seat), choice(position)
        assert objection(view.prompt, action) is None
        if isinstance(action, Call):
            assert action.code in [*convention.calls(view), "claim", "concede"]
        assert not isinstance(action, Give) or packets.fits(view, action.cards)
        if isinstance(action, Give) and view.prompt.packet.ordered:
            kept = {card[0] for card in without(view.hand, action.cards)}
            said = packets.voids_shown(action.cards)
            assert said == {suit: suit not in kept for suit in said}
        position = position.after(seat, action)
    assert sum(side.tricks for side in reading.targets(position.view(0))) == 13


@pytest.mark.parametrize("seed", range(12))
def test_it_supports_a_partner_who_bids_by_the_printed_page(hasty, seed):
    position = dealt("kitty", shuffled(PACK, seed))
    while not (view := position.view(position.deal.turn)).prompt.playable:
        action = (medium if view.seat % 2 else strong if view.seat else skruuvi_page).choose(
            view, 0
        )
        assert not isinstance(action, Call) or convention.fits(view, action.code)
        assert not isinstance(action, Give) or packets.fits(view, action.cards)
        bids = [call for call in view.calls if call.code != "pass"]
        if view.seat == 2 and [call.seat for call in bids] == [0] and bids[0] is view.calls[-2]:
            held = sum(card[0] == bids[0].code[1] for card in view.hand)
            assert held < 3 or action.code != "pass"
            assert held < 4 or action.code[1] == bids[0].code[1]
        position = position.after(view.seat, action)


def test_every_kind_of_decision_is_weighed_with_the_choice_first(hasty):
    views = one_view_of_each_phase()
    assert len({view.prompt.phase for view in views}) == 14
    for view in views:
        actions = [verdict.action for verdict in strong.weigh(view, 5)]
        assert actions[0] == strong.choose(view, 5)
        assert len(set(actions)) == len(actions) > 1
        assert not any(objection(view.prompt, action) for action in actions)
        assert {*map(Call, view.prompt.codes), *map(Play, view.prompt.playable)} <= set(actions)


def test_a_packet_of_ones_own_can_be_weighed(hasty):
    view = after(with_hands("kotka", "HAKQJT98 SA2 DA2 CA2"), "6H" + WON).view(0)
    wasteful = Give(("HA", "SA", "DA", "C2"))
    assert wasteful in [verdict.action for verdict in strong.weigh(view, 1, [wasteful])]


def test_the_verdicts_are_the_same_on_any_number_of_cores():
    position = random_positions(2)[-25]
    view = position.view(position.deal.turn)
    alone = strong.weigh(view, 3)
    use_cores(3)
    try:
        assert strong.weigh(view, 3) == alone
    finally:
        use_cores(1)


def test_a_call_without_a_real_choice_takes_no_thought(monkeypatch):
    monkeypatch.delattr(choices, "suggest")
    monkeypatch.delattr(decision, "sample")
    assert choice(after(with_hands("kitty", ""), "7G")) == Call("pass")
    all_hearts = with_hands("kotka", "SAKQJT98765432", "HAKQJT98765432")
    packet = ("SA", "SK", "SQ", "SJ")
    to_lead = after(all_hearts, "6S" + WON, packet, packet, "pass " * 6)
    assert choice(to_lead) == Play("H2")


def test_it_bids_a_hand_that_cannot_fail_to_the_top():
    position = after(with_hands("kotka", "HAKQJT98765 SA DA CA"), "6H" + WON)
    packet = ("H5", "H6", "H7", "H8")
    position = after(position, packet, packet)
    while not position.view(0).contract:
        position = after(position, choice(position).code if position.deal.turn == 0 else "pass")
    assert position.view(0).contract.code in ("7H", "7G")


def test_it_leaves_partner_in_a_sound_contract():
    start = with_hands("kitty", "HAKQJT98 SAK DA2 C2", "S987 D987 C98765 H7", "SQJT D6543 CKQJ H32")
    position = after(start, "1H" + WON)
    position = after(position, position.log.cards[48:])
    position = after(position, choice(position).cards, "6H")
    assert choice(position) == Call("pass")


def test_it_doubles_a_grand_slam_with_the_ace_of_trumps():
    start = with_hands("kotka", "HKQJT98 S432 D432 C2", "HA2 SAK98 DK987 CK98")
    packet = ("S2", "S3", "S4", "C2")
    position = after(start, "7H" + WON, packet, packet, "pass pass pass pass")
    assert choice(position) == Call("double")


def test_it_volunteers_for_the_bolshevik_only_with_a_hand_for_it():
    assert choice(with_hands("bolshevik", "S234 H234 D235 C245")) == Call("bolshevik")
    assert choice(with_hands("bolshevik", "SQJ8 HKT9 DJ97 CQT8")) == Call("pass")


def test_the_units_of_open_values_have_words():
    for seed, unit in ((2, "tricks"), (7, "score")):
        position = random_positions(seed)[-9]
        assert (
            english(strong.open_value(position.view(ALL_SEEING), position.deal.turn).unit) == unit
        )
