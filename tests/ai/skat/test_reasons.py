"""Each reason is checked against the real cards, which the reasons themselves never see."""

import pytest

from game.ai import coach, matches
from game.ai.coach.reasons import agreed_reason, true_reasons
from game.ai.player import Verdict
from game.logic.actions import Call, Give, Play
from game.logic.cards import TRUMP
from game.logic.events import ALL_SEEING
from game.logic.log import positions
from game.logic.skat.cards import points
from game.logic.terms import Terms
from game.logic.tricks import playable, winning
from game.words import english
from tests.logic.skat.deals import after
from tests.logic.test_playouts import check_words_exist

CLUBS = "p p 18 s H7.D7 C "


def decisions(terms, seed=3):
    for deal in matches.duplicate(terms, ["medium"] * 3, seed):
        for position in positions(deal.position.log):
            if (seat := position.deal.turn) is not None and not position.deal.prompt(seat).forced:
                yield position, position.view(seat)


def falsehood(reason, position, card):
    """What is wrong with a reason for a card, if anything."""
    seat, truth = position.deal.turn, position.view(ALL_SEEING)
    key, values = reason.key.rpartition(".")[2], reason.values
    suit, declarer = truth.order.suit, truth.contract.declarer
    ours = next(side for side in truth.contract.sides if seat in side)
    theirs = [c for other in range(3) if other not in ours for c in truth.hands[other]]
    held = [c for other in range(3) if other != seat for c in truth.hands[other]]
    tricks = [(*truth.trick, (seat, card))]
    for step in range(1, 3 - len(truth.trick)):
        other = (seat + step) % 3
        tricks = [
            (*t, (other, c)) for t in tricks for c in playable(truth.hands[other], t, truth.order)
        ]
    winners = {winning(trick, truth.order)[0] for trick in tricks}
    won = [t for t, winner in zip(truth.tricks, truth.winners, strict=True) if winner in ours]
    banked = points(c for t in (*won, truth.trick) for _, c in t) + points((card,))
    banked += points(truth.stock) * (seat == declarer)
    higher = [c for c in held if suit[c] == suit[card] and truth.order.beats(c, card)]
    named = next((value for name, value in values.items() if name.endswith("_seat")), seat)
    claims = {
        "wins schneider out_of_schneider": lambda: (
            winners <= {*ours} and banked >= values["points"]
        ),
        "wins": lambda: values["points"] >= (61 if seat == declarer else 60),
        "smear bare_ten_home partners_trick take take_cheaply bring_home trump_home take_for_smear "
        "take_the_lead sure_winner": lambda: winners <= {*ours},
        "force partner_trumps partner_discards": lambda: all(
            suit[c] != suit[card] for c in truth.hands[named]
        ),
        "draw draw_cheaply draw_from_top": lambda: (
            suit[card] == TRUMP
            and 0 <= values["count"] - sum(suit[c] == TRUMP for c in theirs) <= 2 * hand_game
        ),
        "draw_from_top top_trump cash sure_winner highest_left": lambda: not higher,
        "last_trumps sure_winner": lambda: all(suit[c] != TRUMP for c in theirs),
        "take_for_middle leave_for_middle": lambda: winners == {(declarer - 1) % 3},
        "short_way": lambda: declarer == (seat + 1) % 3,
        "long_way": lambda: declarer == (seat + 2) % 3,
        "void null_void bare_ten_home": lambda: (
            [c for c in truth.hands[seat] if suit[c] == suit[card]] == [card]
        ),
        "duck duck_high shed_points lowest_left": lambda: seat not in winners or not lower_followed,
    }
    hand_game = "H" in truth.contract.code[1:]
    lower_followed = key != "lowest_left" or any(suit[c] == suit[card] for c in held)
    return next(
        (keys for keys, holds in claims.items() if key in keys.split() and not holds()), None
    )


@pytest.mark.parametrize(
    "terms", [Terms("skat", 12), Terms("skat-historic", 3), Terms("skat", 3, rules=("ramsch",))]
)
def test_every_reason_for_every_card_is_true_of_the_real_deal(terms):
    checked = 0
    for position, view in decisions(terms):
        for code in view.prompt.codes[:8]:
            check_words_exist(true_reasons(view, Call(code)))
        for card in view.prompt.playable:
            for reason in true_reasons(view, Play(card)):
                check_words_exist(reason)
                assert not falsehood(reason, position, card), (card, reason, position.log)
                checked += 1
    assert checked > 50 * terms.deals


@pytest.mark.xdist_group("skat-compiled")
def test_most_hints_have_a_reason_and_it_is_true():
    hints = [
        (position, view, coach.hint(view, 0)) for position, view in decisions(Terms("skat", 3))
    ]
    reasoned = [(position, view, hint) for position, view, hint in hints if hint.why]
    assert len(reasoned) >= 0.8 * len(hints)
    for position, view, hint in reasoned:
        assert english(hint.why) in english(hint.reason)
        assert hint.why in true_reasons(view, hint.action)
        if isinstance(hint.action, Play):
            assert not falsehood(hint.why, position, hint.action.card)


@pytest.mark.parametrize(
    ("moves", "action", "words"),
    [
        ("p p", Call("18"), "Clubs without 1: 7 trumps and one side ace. That is worth 24."),
        ("p", Call("p"), "Too thin: at best 3 trumps and one side ace."),
        ("p p 18 s", Give(("H7", "D7")), "That clears your hearts, so you can trump them."),
        (CLUBS, Play("CJ"), "Draw trumps from the top: 3 are still out."),
        (CLUBS + "DQ DK", Play("DA"), "The trick is safe, so bring 18 points home."),
        (CLUBS + "C8 DJ C7 HA", Play("HK"), "Smear: seat 1 holds the trick so far."),
    ],
)
def test_a_reason_in_a_players_words(moves, action, words):
    position = after(moves)
    assert words in map(english, true_reasons(position.view(position.deal.turn), action))


def test_a_true_reason_is_withheld_where_the_search_does_not_bear_it_out():
    view = after(CLUBS).view(0)

    def reason(*scores):
        cards = map(Play, ("CT", "CA", "SA"))
        return agreed_reason(view, [Verdict(c, s) for c, s in zip(cards, scores, strict=True)])

    assert english(reason(10, 9, 2)) == "Draw trumps: 3 are still out."
    assert reason(10, -20, 9) is None
