from game.logic.actions import Call
from game.logic.events import WATCHER
from game.present.skruuvi import PRESENTER
from game.present.skruuvi.bidding_box import bidding_box
from game.words import Words
from tests.logic.skruuvi.deals import EIGHT_PASSES, FOUR_PASSES, after, dealt, view
from tests.logic.skruuvi.test_claims import playing

WORDS = Words(names=("Aino", "Eero", "Kalle", "Liisa"))


def shown(exhibits):
    return [(WORDS(exhibit.label), len(exhibit.cards)) for exhibit in exhibits]


def test_a_bid_on_offer_says_what_it_shows_and_needs_and_wins():
    box = bidding_box(view(dealt(hands=["H:AKQ982 S:AK C:32 D:32"])), 0)
    five, low = box.pick("5", "H"), box.pick("1", "M")
    assert WORDS(five.remark).startswith("Six or more hearts")
    assert WORDS(five.confirm.detail) == "11 tricks: +25 or from −5"
    assert WORDS(low.remark).startswith("Not your hand! A low hand")
    assert WORDS(low.confirm.detail) == "to be played: 2 tricks at most"


def test_each_seat_keeps_seeing_its_own_part_of_the_exchange_and_no_other():
    position = after(dealt(), f"5H{EIGHT_PASSES} give give{FOUR_PASSES} pass pass pass")
    passed = [shown(PRESENTER.aside(position.view(seat)).passed) for seat in (0, 1, WATCHER)]
    assert passed == [[("Gave", 4), ("Got", 1)], [("Got", 1)], []]
    assert shown(PRESENTER.exhibits(position.view(2))) == [
        ("Kitty", 4),
        ("From Aino", 4),
        ("To Liisa", 1),
        ("To Aino", 1),
        ("To Eero", 1),
    ]


def test_a_misere_counts_each_sides_aces_and_their_cost():
    ours, theirs = PRESENTER.aside(playing("6M", "SA DA CA H2").view(0)).sides
    assert (WORDS(ours.penalty).strip(), WORDS(theirs.penalty)) == ("0 aces", "3 aces −3")


def test_a_claim_is_no_part_of_the_auction():
    position = playing()
    claimed = position.after(0, Call("claim"))
    assert PRESENTER.auction(claimed.view(1)) == PRESENTER.auction(position.view(1))
