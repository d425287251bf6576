"""Random legal play, for the tests of every package."""

import random

from game.logic.actions import Call, Give, Play
from game.logic.games import GAMES
from game.logic.session import Session
from game.logic.terms import Terms


def random_action(prompt, rng):
    """Passes and low bids are favoured, so that auctions end at every level."""
    kinds = [kind for kind in (prompt.codes, prompt.playable, prompt.packet) if kind]
    kind = rng.choice(kinds)
    if kind is prompt.packet:
        return Give(tuple(rng.sample(kind.choices, len(kind.to))))
    if kind is prompt.playable:
        return Play(rng.choice(kind))
    passes = [code for code in kind if code in ("p", "pass")]
    if passes and rng.random() < 0.55:
        return Call(passes[0])
    return Call(rng.choice(kind[:8] if rng.random() < 0.8 else kind))


def usual_terms(game, *rules):
    return Terms(game, GAMES[game].usual_length(rules), rules=rules)


def random_steps(session, rng):
    """The session after each random action, to the end of the deal on the table."""
    while session.in_deal:
        deal = session.position.deal
        session = session.after(deal.turn, random_action(deal.prompt(deal.turn), rng))
        yield session


def random_session(terms, seed=0):
    """The session at the end of each of its deals."""
    rng, session = random.Random(seed), Session(terms)
    while not session.over:
        *_, session = random_steps(session.deal(seed), rng)
        yield session


def random_deal(terms, seed=0):
    """The last position of the first deal that is played to its last trick."""
    for attempt in range(1000):
        position = next(random_session(terms, seed * 1000 + attempt)).position
        if len(position.view(0).tricks) >= 10:
            return position
    raise AssertionError("no deal was played out")
