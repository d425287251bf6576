"""The bytes that a host writes, searched for what their reader may not know."""

import json
import re
from itertools import cycle

import pytest

from game.logic.events import ALL_SEEING, WATCHER, Moved, Played, Scored, Shown, told
from game.logic.games import GAMES
from game.table.seating import seal
from tests.net.world import World
from tests.table.people import short_terms

SEED = 918_273_645
PIN = "73915528"
CARD = re.compile(r"(?<![A-Za-z0-9])[CSHD][AKQJT2-9](?![A-Za-z0-9])")
RANKING = re.compile(r'"trumps":\[[^]]*\]')


def may_know(position, seat):
    """From the open cards of the deal, and not from the code that decides who is told what."""
    cards = set()
    for event in told(position.news, ALL_SEEING):
        match event:
            case Moved(source, target, moved) if seat in (source, target):
                cards.update(moved)
            case Played(_, card):
                cards.add(card)
            case Shown(_, shown):
                cards.update(shown)
            case Scored(result):
                cards.update(card for exhibit in result.exhibits for card in exhibit.cards)
    return cards


def cards_in(fields):
    return set(CARD.findall(RANKING.sub("", json.dumps(fields, separators=(",", ":")))))


def leaks(world, visitor, place, arrived=0):
    """The cards in the visitor's bytes that it could not know when they were sent."""
    history = world.history()
    ends = [position for position in history.values() if position.deal.result]
    found, known = set(), set()
    for fields in map(json.loads, visitor.frames):
        if fields["type"] == "recap":
            found |= cards_in(fields) - may_know(ends[fields["index"]], WATCHER)
            continue
        for outcome, end in zip(fields.pop("outcomes", ()), ends, strict=False):
            found |= cards_in(outcome) - may_know(end, WATCHER)
        if position := history.get(fields.get("state")):
            dealt_in = place is not None and fields["state"] - len(position.log.moves) > arrived
            known = may_know(position, position.log.plan.players.index(place) if dealt_in else None)
        found |= cards_in(fields) - known
    return found & set(history[1].log.cards)  # a call's code can look like a card of another pack


def play_with_rejoins(world):
    victims = cycle([victim for visitor in world.visitors for victim in (visitor, *[None] * 4)])

    def over():
        if victim := next(victims):
            victim.cut()
        return all(visitor.state.finished for visitor in world.visitors)

    world.play_until(over)


@pytest.mark.parametrize("game", GAMES)
def test_no_byte_holds_a_hidden_card_the_seed_the_pin_or_a_token(game, tmp_path):
    world = World(tmp_path, short_terms(game), seed=SEED, pin=PIN)
    guest = world.join("Anna", pin=PIN, recaps=True)
    watcher = world.join("Walter", pin=PIN, watch=True)
    world.start()
    world.play_until(lambda: world.table.dealer.position.log.plan.number == 2)
    latecomer = world.join("Lea", pin=PIN, recaps=True)
    arrived = world.table.ledger.state
    play_with_rejoins(world)

    assert latecomer.state.view.seat != WATCHER
    assert leaks(world, guest, place=1) == set()
    assert leaks(world, watcher, place=None) == set()
    assert leaks(world, latecomer, place=2, arrived=arrived) == set()
    tokens = [visitor.guest.ticket.token for visitor in world.visitors]
    for visitor in world.visitors:
        text = b"".join(f for f in visitor.frames if b'"ping"' not in f).decode()
        assert text.count('"snapshot"') > 1
        assert not any(secret in text for secret in (str(SEED), PIN, *tokens, *map(seal, tokens)))


def test_the_search_does_find_cards_and_an_open_review_is_for_seated_guests_only(tmp_path):
    world = World(tmp_path, short_terms("skat"), seed=SEED, open_review=True)
    guest, watcher = world.join("Anna"), world.join("Walter", watch=True)
    world.start()
    play_with_rejoins(world)
    assert guest.state.log == world.table.dealer.logs[-1]
    assert leaks(world, guest, place=2)
    assert not any(b"laid_open" in frame for frame in watcher.frames)
