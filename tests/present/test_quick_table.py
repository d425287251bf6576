"""What saves a regular player taps: limits, one screen for the game, and cards chosen early."""

import pytest
from msgspec.structs import replace

from game.logic.actions import Play
from game.logic.events import Played
from game.logic.skat.cards import points
from game.logic.skat.knowledge import know
from game.logic.terms import Terms
from game.present.model import NO_ORDER
from game.present.pace import LONGEST, Pace
from game.present.presenter import presenter_of
from game.present.turn import automatic, hand_out_of_turn, standing
from game.table.room import Options
from tests.present.seated import Seated
from tools.drive.table_player import find, in_phase

SKAT = Terms("skat", 9)


def is_forced(view):
    return isinstance(view.prompt.forced, Play) and len(view.hand) > 3


def is_with_two(view):
    return not view.calls and {"CJ", "SJ", "HJ"} & set(view.hand) == {"CJ", "SJ"}


def test_each_plate_has_its_position_and_how_far_it_bid_during_the_play_too():
    pia = Seated.at(find(SKAT, lambda v: v.tricks and len(set(know(v).bids.values())) == 3))
    bids, seats = know(pia.view).bids, pia.model.board.seats
    for seat, position in zip(pia.view.plan.active, ("Fore", "Middle", "Rear"), strict=True):
        assert pia.say(seats[seat].roles[0]) == f"{position}hand · {bids[seat] or 'pass'}"
    assert [seat.badge for seat in seats].index("crown") == pia.view.contract.declarer


@pytest.mark.parametrize("seed", range(12))
def test_an_auction_runs_by_itself_to_the_limit_and_no_further(seed):
    pia = Seated.solo(SKAT, seed)
    limits = pia.model.turn.limits
    if limits is None:
        assert len(know(pia.view).declined) == 2
        return
    limit = limits.ladder[3]
    pia.press(limit)
    known, seat = know(pia.view), pia.view.seat
    assert pia.view.result or pia.view.prompt.phase not in ("bid", "hold")
    assert known.bids[seat] <= limit.figure < known.declined.get(seat, 999)
    assert pia.reader.order == NO_ORDER


def test_the_suggested_limits_are_the_values_of_the_hands_own_games():
    pia = Seated.at(find(SKAT, is_with_two))
    suggested = {button.icon: button.figure for button in pia.model.turn.limits.suggested}
    assert suggested == {"null": 23, "D": 27, "H": 30, "S": 33, "C": 36, "grand": 72}


def test_the_games_shown_while_laying_away_are_those_that_the_table_then_offers():
    pia = Seated.at(find(SKAT, in_phase("lay-away"), ["99", "p", "s"]))
    turn = pia.model.turn
    pia.send(turn.packet.request(pia.view.hand[:2]))
    shown = [(p.confirm.detail, p.confirm.warning, p.confirm.barred) for p in turn.chooser.picks]
    assert shown == [(offer.detail, offer.warning, offer.barred) for offer in pia.view.prompt.calls]
    assert "but you bid 99" in pia.say(turn.chooser.pick("", "D").remark)


def test_the_games_follow_the_cards_that_are_picked():
    spitze = Terms("skat", 9, rules=("spitze",))
    pia = Seated.at(find(spitze, lambda v: in_phase("lay-away")(v) and "H7" in v.hand, ["s"]))
    assert pia.model.turn.chooser.pick("", "H.spitze")
    away = ("H7", next(card for card in pia.view.hand if card[1] in "AT"))
    pia.reader = replace(pia.reader, picked=away)
    assert pia.model.turn.chooser.pick("", "H.spitze") is None
    remark = pia.say(pia.model.turn.chooser.pick("", "G").remark)
    assert remark.startswith(f"You lay away {points(away)} points")


def test_a_lesson_takes_laying_away_and_naming_the_game_one_at_a_time():
    pia = Seated.at(find(SKAT, in_phase("lay-away"), ["s"]))
    pia.reader = replace(pia.reader, guided=True)
    assert pia.model.turn.chooser is None


@pytest.mark.parametrize("game", ["skat", "skruuvi"])
def test_a_forced_card_plays_itself_only_for_someone_who_wants_that(game):
    position = find(Terms(game, 12), is_forced)
    seat, card = position.deal.turn, position.view(position.deal.turn).prompt.forced.card
    assert Played(seat, card) not in Seated.at(position).view.events
    assert Played(seat, card) in Seated.at(position, play_forced=True).view.events


def test_a_forced_card_waits_as_long_as_the_player_takes_over_a_free_one():
    pace, position = Pace(), find(SKAT, is_forced)
    free = find(SKAT, in_phase("play"))
    for _ in range(30):
        pace.note(free.view(free.deal.turn), 60)
    pauses = {pace.pause(position.view(position.deal.turn)) for _ in range(20)}
    assert len(pauses) == 20
    assert all(0.8 * LONGEST < pause < 1.2 * LONGEST for pause in pauses)
    last = find(SKAT, in_phase("play", tricks=9))
    assert pace.pause(last.view(last.deal.turn)) == 0


def test_a_card_chosen_early_is_played_if_it_is_legal_and_forgotten_if_not():
    position = find(SKAT, lambda view: view.prompt.why_not and view.prompt.playable != view.hand)
    pia = Seated.at(position)
    earlier = pia.view.prompted(replace(pia.view.prompt, playable=()))
    for card in hand_out_of_turn(pia.view.hand, earlier, pia.reader):
        legal = card.card in pia.view.prompt.playable
        assert standing(earlier, card.order) == card.order
        answer = automatic(pia.view, replace(pia.reader, order=card.order))
        assert answer == (Play(card.card) if legal else None)


@pytest.mark.parametrize(
    ("scoring", "own_switch", "hosts_switch", "counted"),
    [
        ("plain", True, None, True),
        ("plain", False, None, False),
        ("seeger-fabian", True, None, False),
        ("plain", True, False, False),
        ("plain", False, True, True),
    ],
)
def test_who_decides_whether_card_points_are_counted(scoring, own_switch, hosts_switch, counted):
    position = find(Terms("skat", 9, scoring), in_phase("play", tricks=2), ["C"])
    pia = Seated.at(position, count_points=own_switch)
    if hosts_switch is not None:
        pia.change_room(lan=True, options=Options(count_points=hosts_switch))
    assert (pia.model.board.header.figure is not None) == counted


def test_a_fast_table_leaves_out_the_banner_that_the_result_repeats():
    def last_event(speed):
        pia = Seated.at(find(SKAT, lambda view: view.contract, ["C"]), speed=speed)
        pia.play_until(lambda: pia.view.result)
        assert not pia.view.result.feats
        return pia.events[-1]

    assert last_event(1.0).banner.kind in ("win", "lose")
    assert last_event(1.6).banner is None


def can_claim(view):
    return view.prompt.playable and presenter_of(view.terms.game).sure_claim(view)


@pytest.mark.parametrize("game", ["skat", "skruuvi"])
def test_a_certain_claim_is_one_tap_and_is_accepted_by_itself(game):
    position = find(Terms(game, 12), can_claim)
    pia = Seated.at(position)
    claim = pia.model.beside
    assert (pia.say(claim.label), claim.warning) == ("The rest is mine", None)
    pia.press(claim)
    assert pia.view.result
    assert pia.view.hand

    asked = position.after(position.deal.turn, claim.request.action)
    assert Seated.at(asked).model.turn.phase == "answer"
    assert Seated.at(asked, play_forced=True).view.result


def test_no_claim_is_offered_while_the_rest_is_open():
    pia = Seated.at(find(SKAT, lambda v: v.contract and v.contract.declarer == v.seat, ["C"]))
    assert pia.model.beside is None or pia.model.beside.name == "play_forced"
