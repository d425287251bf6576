"""Whole sessions under drops, delays, repeats and restarts."""

import pytest

from game.logic.events import WATCHER
from game.logic.games import GAMES
from game.store.database import Database
from game.store.saves import Saves
from tests.net.world import World
from tests.table.people import any_action, short_terms

MISFORTUNES = ("cut", "cut", "silence", "guest restart", "host restart")


def misfortunes(world):
    """One every few actions, each kind in turn in a random order. Yields at every step."""
    while True:
        for kind in world.dice.sample(MISFORTUNES, len(MISFORTUNES)):
            due = world.table.ledger.state + world.dice.randrange(7)
            while world.table.ledger.state < due or world.table.stage == "over":
                yield None
            visitor = world.dice.choice(world.visitors)
            if kind == "host restart":
                world.kill_host()
                yield from [None] * world.dice.randrange(30)
                world.continue_host()
            elif kind == "guest restart":
                visitor.kill()
                visitor.start()
            else:
                visitor.cut(silently=kind == "silence")
            yield kind


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_every_guest_sees_what_the_host_holds_and_no_action_is_lost_or_doubled(
    game, seed, tmp_path
):
    world = World(tmp_path, short_terms(game), Saves(Database()), seed, grace=3600)
    patient = {"first_patience": 3600}
    guests = [world.join("Anna", **patient), world.join("Ben", **patient)]
    watcher = world.join("Walter", watch=True, **patient)
    world.start()
    world.delay, world.repeats = 0.1, 0.1
    seen, fate, suffered = {}, misfortunes(world), set()

    def all_finished():
        suffered.add(next(fate))
        for visitor in world.visitors:
            if visitor.state.view:
                seen[visitor.visit.name, visitor.state.state] = visitor.state.view
        return world.host and all(visitor.state.finished for visitor in world.visitors)

    world.play_until(all_finished)

    history, session = world.history(), world.table.dealer.session
    assert suffered >= set(MISFORTUNES)
    for (name, state), view in seen.items():
        position = history[state]
        place = {"Anna": 1, "Ben": 2}.get(name)
        seat = WATCHER if place is None else position.log.plan.players.index(place)
        assert view == position.view(seat).prompted(position.deal.prompt(seat))
    for visitor in (*guests, watcher):
        assert visitor.state.state == max(history)
        assert visitor.state.outcomes == session.outcomes
        assert visitor.state.standings == session.standings
    # A person's choice follows from the state's number, so a lost or doubled action would show.
    for state, position in history.items():
        moves = position.log.moves
        if moves and position.log.plan.players[moves[-1].seat] in (0, 1, 2):
            prompt = history[state - 1].deal.prompt(moves[-1].seat)
            assert moves[-1].action == any_action(prompt, state - 1)
