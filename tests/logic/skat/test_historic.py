import msgspec

from game.logic.events import WATCHER
from game.logic.skat.knowledge import know
from game.words import english
from tests.logic.skat.deals import CARDS, after, dealt, offers, played_out, prompt, refusal

QUEEN_FIRST = CARDS.replace("CJ DQ", "DQ CJ")


def declarer(moves="", cards=CARDS):
    return after("p p 10 " + moves, dealt("skat-historic", cards=cards))


def told(position, seat):
    return msgspec.json.encode(position.view(seat)).decode()


def test_each_line_shows_its_unit_and_risk():
    lines = {code: english(offer.detail) for code, offer in offers(declarer()).items()}
    assert lines == {
        "t": "unit 5–8, loss × 1",
        "h": "unit 9–24, loss × 1",
        "G": "unit 16 × 2 = 32, loss × 2",
        "N": "flat 15, loss × 2",
        "NO": "flat 30, loss × 2",
    }


def test_the_first_card_is_shown_only_when_accepted():
    looking = declarer("t", QUEEN_FIRST)
    assert (looking.view(0).stock, prompt(looking).codes) == (("DQ", "??"), ["D1", "pmn"])
    assert "DQ" not in told(looking, 1)
    accepted = after("D1", looking)
    assert (know(accepted.view(1)).turned, len(accepted.view(0).hand)) == ("DQ", 12)
    assert prompt(after("H7.SA", accepted)).phase == "play"


def test_a_refused_card_stays_hidden_and_a_second_jack_offers_grand():
    second = declarer("t pmn", QUEEN_FIRST)
    assert prompt(second).codes == ["C2", "G2"]
    playing = after("G2 H7.D7", second)
    assert all("DQ" not in told(playing, seat) for seat in (1, 2, WATCHER))


def test_a_refused_jack_gives_no_right_to_grand():
    assert prompt(declarer("t")).codes == ["C1", "G1", "pmn"]
    second = declarer("t pmn")
    assert (second.view(1).contract.code, prompt(second).phase) == ("D2", "lay-away")
    assert after("H7.SA RE", second).deal.result.scores == (-40, 0, 0)


def test_an_open_gucki_nullo_is_called_first_and_shown_after_the_discard():
    called = declarer("NO")
    assert (called.view(1).contract.code, called.view(1).open_hands) == ("NO", ())
    assert after("CA.CT", called).view(1).open_hands == (0,)


def test_only_solos_carry_announcements_and_only_grand_is_open():
    codes = prompt(declarer("h")).codes
    assert {"CH", "CHS", "CHZ", "GH", "GO", "NH", "NOH"} < set(codes)
    assert "CO" not in codes


def test_a_nullo_worth_less_than_the_bid_cannot_be_chosen():
    assert refusal(after("16 p p", dealt("skat-historic")), "N") == "Worth only 15, and you bid 16."


def test_an_announced_schneider_fails_when_the_defenders_reach_thirty():
    thirty = "h CHS  H7 HA HK  DK DA D7 "
    assert declarer(thirty).deal.result.scores == (-72, 0, 0)
    assert after("p p 18 " + thirty).deal.result is None


def test_all_pass_is_a_ramsch_unless_switched_off():
    assert played_out(after("p p p", dealt("skat-historic"))).deal.result.contract == "ramsch"
    assert after("p p p", dealt("skat-historic", "no-ramsch")).deal.result.contract == "passed"
