import pytest

from game.ai.coach import hint
from game.ai.player import Verdict
from game.ai.skruuvi import medium
from game.ai.skruuvi.reasons import reasons
from game.logic.actions import Call, Give, Play
from game.words import english
from tests.logic.skruuvi.deals import EIGHT_PASSES, act, after, dealt, holding, view
from tests.logic.skruuvi.test_claims import playing


def said(position, action):
    return [english(reason) for reason in reasons(view(position), action)]


def test_a_bid_is_explained_by_the_convention_only_if_the_hand_fits():
    position = dealt(hands=["H:AKQ982 S:AK C:32 D:32"])
    assert said(position, Call("1H")) == ["Five or more hearts, or four with the ace or king."]
    assert said(position, Call("1M")) == []
    assert "no need to go higher" in said(after(position, "1H pass 2H pass"), Call("pass"))[0]


def test_a_packet_is_explained_by_what_it_tells_partner():
    position = after(dealt("kotka", hands=["H:AKQ9872 S:AK C:94 D:73"]), "6H" + EIGHT_PASSES)
    assert said(position, Give(holding("C:94 D:73")))[0].startswith("Losers")


def test_cards_are_explained_in_a_players_words():
    assert said(playing(cards="SA DA CA"), Play("H2"))[0].endswith("trump the trick.")
    ace = said(playing("6M", "SA DA CA"), Play("HA"))
    assert ace == ["Throw the ace on their trick: it costs them 1."]


@pytest.mark.parametrize("kind", ["kitty", "kotka"])
def test_most_of_mediums_choices_have_a_reason_with_words(kind):
    found = []
    for seed in range(3):
        position = dealt(kind, seed=seed)
        while position.deal.turn is not None:
            action = medium.choose(view(position), 0)
            found += [said(position, action)] * (not view(position).prompt.forced)
            position = act(position, action)
    assert sum(map(bool, found)) > 0.8 * len(found)
    assert not any("skruuvi." in text or "?" in text for texts in found for text in texts)


def test_a_hint_gives_the_conventions_reason_even_if_a_bid_outside_it_scores_more():
    class Search:
        def weigh(self, view, seed):
            return [Verdict(Call("2H"), 5), Verdict(Call("6C"), 9)]

    position = after(dealt(hands=["H:AKQ98", "", "H:J743"]), "1H pass")
    advice = english(hint(view(position), 0, Search()).reason)
    assert advice == "2 hearts. Support for partner: three or more hearts."
