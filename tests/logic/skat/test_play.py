import pytest

from game.logic.cards import HIDDEN
from game.logic.log import positions
from game.logic.result import running_totals
from game.logic.skat.knowledge import know
from game.words import Words, english, lookup
from tests.logic.skat.deals import after, dealt, played_out, prompt, refusal

CLUBS = "p p 18 s H7.D7 C "
SIXTY_ONE = "CJ DJ C7  SJ CQ DT  HJ HT DA  CA HA S7 "


def outcome(moves):
    result = after(moves).deal.result
    return result.scores[result.declarer], result.facts["points"], result.facts["tricks"]


def test_a_jack_is_a_trump_and_not_of_its_printed_suit():
    assert prompt(after(CLUBS + "CA")).playable == ("DJ", "CQ")
    assert refusal(after(CLUBS + "DQ"), "DJ") == "You must follow diamonds."
    assert "DJ" in prompt(after("p p 18 h NH D7")).playable


def test_forehand_leads_whoever_declares():
    assert after("p 18 p h SH").deal.turn == 0


def test_null_ends_with_the_declarers_first_trick():
    assert outcome("p p 18 h NH SA S9 S7") == (-70, 16, 1)


def test_play_stops_once_an_announcement_has_failed():
    assert outcome("p p 18 h CHZ H7 H8 H9") == (-216, 5, 0)
    assert after("p p 18 h CHS H7 HA HK  HT HQ D7").deal.result is None
    assert outcome("p p 18 h CHS H7 HA HK  HT HQ D7  DK D9 CA  C8 CQ C7")[0] == -168


def test_ouvert_shows_the_declarers_cards_and_no_others():
    view = after("p p 18 s CA.CT NO").view(1)
    assert HIDDEN not in view.hands[0]
    assert set(view.hands[2]) == set(view.stock) == {HIDDEN}


def test_the_result_builds_the_value_line_by_line():
    result = after(CLUBS + SIXTY_ONE + "1:RE 2:RE").deal.result
    reasons = [english(line.reason) for line in result.lines]
    assert reasons == ["with 3", "game", "schneider", "schwarz", "Clubs"]
    assert running_totals(result.lines) == [3, 4, 5, 6, 72]
    assert [exhibit.cards for exhibit in result.exhibits] == [("CJ", "DQ"), ("H7", "D7")]
    assert Words("de", variants=("german",))(result.label) == "Eichel"


def test_a_jack_in_the_skat_is_explained():
    result = played_out(after("50 p p h HH")).deal.result
    assert result.scores == (0, -100, 0)
    notes = " ".join(map(english, result.notes))
    assert "The jack of clubs lay in the skat: the game was with 1, not without 3." in notes
    assert "the bid was 50" in notes


def test_a_declarer_who_concedes_early_is_not_made_schneider():
    assert outcome(CLUBS + "RE")[0] == outcome(CLUBS + "DQ DK D9 0:RE")[0] == -96
    assert outcome("p p 18 h CHS RE")[0] == -168
    assert outcome("50 y p p s H7.D7 C RE")[0] == -120


def test_a_side_that_throws_in_later_keeps_what_it_has():
    assert outcome(CLUBS + "CJ DJ C7 SJ 0:RE") == (-120, 4, 1)
    assert outcome(CLUBS + SIXTY_ONE + "RE") == (48, 64, 4)
    assert outcome(CLUBS + "DQ DK DA 1:RE RE") == (60, 102, 9)


@pytest.mark.parametrize(("moves", "score"), [("0:RE", -70), ("1:RE 2:RE", 35)])
def test_in_null_the_side_that_throws_in_loses(moves, score):
    assert outcome("p p 18 h NH H7 HA H9 " + moves)[0] == score


def test_the_defence_throws_in_only_when_both_agree():
    asked = after(CLUBS + "2:RE")
    assert (asked.deal.turn, prompt(asked).codes) == (1, ["RE", "on"])
    going_on = after("on CJ", asked)
    assert going_on.deal.result is None
    assert going_on.deal.prompt(2).anytime == ()
    assert after("RE", going_on).deal.result.scores == (72, 0, 0)


def test_a_claim_is_scored_as_thrown_in_if_both_accept():
    assert outcome(CLUBS + "SC RE RE") == (72, 120, 10)


def test_after_a_refused_claim_play_goes_on_with_open_cards():
    position = after(CLUBS + "CJ 0:SC RE on")
    assert (position.deal.turn, position.view(2).open_hands) == (1, (0,))
    assert [offer.code for offer in position.deal.prompt(0).anytime] == ["RE"]
    assert not played_out(position).deal.result.facts["conceded"]


def test_simple_skat_is_always_played_out():
    assert prompt(after(CLUBS, dealt("skat-simple"))).anytime == ()


def test_what_a_seat_knows():
    position = after("18 y 20 y p p s H7.D7 C  CJ DJ C7  SJ CQ DT")
    declarer, defender = know(position.view(0)), know(position.view(1))
    assert (declarer.skat, declarer.found, defender.skat) == (("H7", "D7"), ("CJ", "DQ"), ())
    assert (defender.bids, defender.declined) == ({0: 20, 1: 20, 2: 0}, {1: 22, 2: 22})
    assert (defender.voids[2], defender.points[0]) == ({"trump"}, 19)
    assert (len(declarer.unseen), len(defender.unseen)) == (16, 18)


def test_every_way_of_ending_early_has_its_words():
    games, endings = ("p p 18 h NH ", "p p 18 h CHS ", CLUBS), ("RE", "1:RE RE", "SC RE RE")
    for moves in [game + ending for game in games for ending in endings] + [
        CLUBS + SIXTY_ONE + "RE"
    ]:
        for position in positions(after(moves).log):
            prompts = [position.deal.prompt(seat) for seat in range(3)]
            texts = [prompt.line for prompt in prompts]
            texts += [t for p in prompts for o in p.calls + p.anytime for t in (o.label, o.warning)]
            texts += position.deal.result.notes if position.deal.result else ()
            assert all(lookup(text.key) for text in texts if text)
