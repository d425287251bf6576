"""What a player is shown, whichever screen shows it."""

import msgspec
import pytest

from game.logic.cards import HIDDEN
from game.logic.events import Called, Played
from game.logic.skat import PRESETS
from game.logic.terms import Terms
from game.present.model import CallCards
from game.present.presenter import presenter_of
from game.present.wording import worded, words_for
from game.table.room import Options
from tests.present.seated import Seated
from tools.drive.table_player import find, in_phase
from tools.shots.table import with_guests

SKAT = Terms("skat", 9)
SKRUUVI = Terms("skruuvi", 12)


def among(*presences, **changes):
    pia = Seated.solo(Terms("skat-simple", 3), 2)
    pia.change_room(**msgspec.structs.asdict(with_guests(pia.state.room, *presences)) | changes)
    return pia


def tools(pia):
    return [tool.name for tool in pia.model.tools]


def test_who_is_missing_and_for_whom_a_computer_plays():
    pia = among("here", "missing", "away")
    troubles = [seat.person.trouble for seat in pia.model.board.seats]
    assert {"Disconnected", "Computer plays"} == {pia.say(text) for text in troubles if text}
    assert "take_back" not in tools(pia)


def test_hints_are_not_offered_where_the_host_has_turned_them_off():
    assert "hint" in tools(among("here", "here", "here"))
    assert "hint" not in tools(among("here", "here", "here", options=Options(hints=False)))


def test_each_historic_game_says_what_happens_in_it():
    pia = Seated.at(find(Terms("skat-historic", 9), in_phase("choose")))
    chooser = pia.model.turn.chooser
    assert isinstance(chooser, CallCards)
    assert pia.say(pia.model.board.header.titles[0]) == "The game is yours"
    assert "Leave the skat unseen, and name any game." in [
        pia.say(b.story) for b in chooser.buttons
    ]
    assert "unit 16 × 5 = 80, loss × 2" in [pia.say(b.detail) for b in chooser.buttons]


def test_the_dealer_of_four_is_told_of_sitting_out():
    position = find(Terms("skat", 4, rules=("four-players",)), in_phase("bid"))
    pia = Seated.solo(position.log.terms, 1)
    dealers = position.view(position.log.plan.dealer)
    pia.state = msgspec.structs.replace(pia.state, view=dealers)
    assert pia.say(pia.model.line).startswith("You sit this deal out")


def test_an_ace_in_misere_shows_its_cost_and_received_cards_lose_their_mark():
    pia = Seated.at(find(SKRUUVI, in_phase("exchange"), ["pass"]))
    assert any(mark.new for mark in pia.model.board.marks.values())
    pia.play_until(lambda: any(card[1] == "A" for _, card in pia.view.trick))
    marks = pia.model.board.marks.values()
    assert f"−{len(pia.view.tricks) + 1}" in [mark.tag for mark in marks]
    assert not any(mark.new for mark in marks)


def test_a_card_that_cannot_be_played_says_why_and_the_others_carry_their_request():
    pia = Seated.at(find(SKAT, lambda v: v.prompt.why_not and v.prompt.playable != v.hand))
    prompt, hand = pia.view.prompt, pia.model.hand
    assert {card.card for card in hand if card.request} == set(prompt.playable)
    assert {card.why_not.key for card in hand if not card.request} == {prompt.why_not.key}
    chosen = next(card for card in hand if card.request)
    pia.press(chosen)
    assert Played(pia.view.seat, chosen.card) in pia.view.events


def test_the_auction_is_a_grid_that_holds_every_call_under_its_seat():
    view = find(SKRUUVI, in_phase("play")).view(0)
    grid = presenter_of("skruuvi").auction(view)
    cells = [(s, cell) for row in grid.rounds for s, cell in zip(grid.seats, row, strict=True)]
    assert [(s, cell.label) for s, cell in cells if cell] == [(c.seat, c.label) for c in view.calls]


@pytest.mark.parametrize("terms", [Terms("skat", 3), Terms("skruuvi", 4)], ids=lambda t: t.game)
def test_every_call_and_card_is_spoken_of_in_a_sentence(terms):
    pia = Seated.solo(terms, 2)
    pia.play_until(lambda: pia.view.result)
    spoken = [event.spoken.key for event in pia.events if event.spoken]
    for kind, key in ((Called, "spoken.calls"), (Played, "spoken.plays")):
        assert spoken.count(key) == sum(isinstance(event, kind) for event in pia.view.events) > 0


@pytest.mark.parametrize("terms", [PRESETS["pub"], SKRUUVI], ids=lambda terms: terms.game)
def test_a_worded_model_is_json_with_no_key_left_and_no_hidden_card(terms):
    pia = Seated.solo(terms, 3)

    def check():
        board = pia.model.board
        words = words_for(terms.game, "fi", "german").at_table(board.names, board.reader)
        assert b'"values"' not in msgspec.json.encode(worded(board, words))
        closed = [s for n, s in enumerate(board.seats) if n != board.reader and not s.laid_open]
        assert {card for seat in closed for card in seat.cards} <= {HIDDEN}
        return len(pia.state.outcomes) == 2

    pia.play_until(check)
