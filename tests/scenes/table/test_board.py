"""The cards' movement, and the board on its own."""

from math import dist

import pygame
import pytest
from msgspec.structs import replace

from game.logic.cards import HIDDEN
from game.logic.events import ALL_SEEING, DECK, STOCK, Moved
from game.logic.log import positions
from game.logic.terms import Terms
from game.present.board import board_model
from game.present.model import Person
from game.scenes.table.board.board import Board
from game.scenes.table.board.frame_cache import Picture
from tools.drive.table_player import (
    find,
    hurry,
    in_phase,
    join_at,
    sensible,
    sit_down,
)


def test_skat_is_dealt_three_skat_four_three_and_no_card_ever_jumps(driver):
    table = sit_down(driver, Terms("skat-simple", 3), seed=2)
    driver.step()
    sprites, packets, longest = set(table.board.pack.sprites), {}, 0
    while not table.view.tricks:
        before = {sprite: sprite.pose for sprite in sprites}
        if table.seat.turn:
            table.seat.act(sensible(table.seat.turn.view))
        table.update(1 / 60)
        assert set(table.board.pack.sprites) == sprites
        longest = max(longest, *(dist(s.pose[:2], pose[:2]) for s, pose in before.items()))
        events = table.view.events
        if isinstance(last := events[-1], Moved) and last.source == DECK:
            packets[len(events)] = "skat" if last.target == STOCK else len(last.cards)
    assert list(packets.values()) == [3, 3, 3, "skat", 4, 4, 4, 3, 3, 3]
    assert len(sprites) == 32
    assert 10 < longest < 60


def test_with_reduced_motion_cards_are_at_once_where_they_belong(driver):
    driver.ctx.change(reduced_motion=True)
    table = sit_down(driver, Terms("skat-simple", 3), seed=2)
    for _ in range(25):
        driver.step(0.1)
        assert all(sprite.still for sprite in table.board.pack.sprites)


def test_nothing_is_drawn_while_the_table_waits_for_the_player(driver):
    join_at(driver, find(Terms("skat", 9), in_phase("play", cards=1)))
    driver.settle()
    assert not any(driver.step(0.1) for _ in range(50))


def test_the_kept_background_never_differs_from_one_drawn_afresh(driver):
    table = sit_down(driver, Terms("skat", 3), seed=2)
    driver.app.painting = True
    for _ in range(45):
        if table.seat.turn:
            table.seat.act(sensible(table.seat.turn.view))
        table.skip()
        table.update(0.3)
        driver.app.draw()
        driver.app.motion.advance(2)
        driver.app.motion.advance(0)
        table.board.pack.land()
        table.board.update(0)
        driver.app.draw()
        kept = pygame.image.tobytes(driver.picture(), "RGB")
        table.frames.clear()
        assert pygame.image.tobytes(driver.picture(), "RGB") == kept
    assert table.view.tricks or table.state.outcomes


@pytest.mark.parametrize("game", ["skat", "skruuvi"])
def test_the_board_shows_every_hand_open_forwards_and_backwards(driver, game):
    log = find(Terms(game, 12), lambda view: view.result and view.tricks).log
    views = [position.view(ALL_SEEING) for position in positions(log)]
    board, ui = Board(driver.ctx), driver.app.ui
    for view in [*views[::3], *views[::-5]]:
        people = [Person(name) for name in ("Aino", "Eero", "Kalle", "Pia")[: len(view.hands)]]
        board.show(replace(board_model(view, people, driver.ctx.preferences), bottom=1))
        board.draw(ui, ui.area.centered(560, 400))
        for seat, hand in enumerate(view.hands):
            lying = [s.spot for s in board.pack.sprites if s.spot.place == seat]
            assert sorted(spot.card for spot in lying) == sorted(hand)
            assert all(spot.face_up and spot.card != HIDDEN for spot in lying)
        for card in view.hands[1]:
            pose = board.pack.find(card).goal
            assert board.card_at((pose.x - pose.width * 0.42, pose.y)) == card


def test_name_plates_glide_to_their_new_seats_between_sets(driver):
    table = sit_down(driver, Terms("skruuvi", 12), seed=3)

    def play_on():
        if table.seat.turn:
            table.seat.act(sensible(table.seat.turn.view))
        elif table.sheet and not table.seat.answered:
            table.sheet.go_on()
        return table.view and table.view.plan.section == 2

    hurry(driver, table, play_on)
    places = set()
    for _ in range(20):
        driver.step(0.1)
        places |= {(t.box.x, t.box.y) for t in driver.app.ui.written if t.text == "Aino"}
    assert len(places) > 8


def test_the_house_rules_stay_in_view_under_an_open_hand(driver):
    terms = Terms("skat", 9, rules=("kontra",))
    position = find(terms, lambda view: view.open_hands and view.prompt, ["h", "CO"])
    table = join_at(driver, position, (min(position.view(0).open_hands) + 1) % 3)
    (rules,) = [text.box for text in driver.app.ui.written if text.text == "Kontra and Re"]
    assert not any(rules.overlap(sprite.goal.box) for sprite in table.board.pack.sprites)


def test_a_kept_picture_follows_strokes_that_come_move_swap_and_go():
    ground, red, blue = (pygame.Surface((n, n), pygame.SRCALPHA) for n in (30, 9, 9))
    for sprite, colour in ((ground, "green"), (red, (255, 0, 0, 128)), (blue, (0, 0, 255, 128))):
        sprite.fill(colour)
    a, b, moved = (red, (2, 2)), (blue, (6, 6)), (red, (-3, 12))
    plain = pygame.Surface((30, 30))
    kept = Picture(plain)
    for strokes in ([a], [a, b], [b, a], [b, a, a], [b, moved], []):
        for surface in (plain, kept):
            for stroke in ((ground, (0, 0)), *strokes):
                surface.blit(*stroke)
        kept.repaint()
        assert pygame.image.tobytes(kept, "RGB") == pygame.image.tobytes(plain, "RGB")
