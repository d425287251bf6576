"""What must hold for every game and switch, whatever the players do."""

import random
from collections import Counter
from itertools import takewhile

import msgspec
import pytest

from game.logic.actions import Call, Give, Play, Refusal
from game.logic.cards import HIDDEN
from game.logic.events import ALL_SEEING, WATCHER, Begun, Moved, Played, Scored, Secret, Shown, told
from game.logic.game import apply
from game.logic.games import GAMES
from game.logic.log import DealLog, replay
from game.logic.result import running_totals
from game.logic.session import Session, resume
from game.logic.terms import Terms
from game.logic.text import Text
from game.words import BLANK, lookup
from tests.playouts import random_action, random_session

DEALS = 6


def switch_sets(game):
    """No switch, each with what it needs, all of them, and a few mixtures."""
    rng = random.Random(game.name)
    names = [switch.name for switch in game.switches]
    singles = [(*switch.needs[:1], switch.name) for switch in game.switches]
    mixtures = [tuple(name for name in names if rng.random() < 0.5) for _ in range(6)]
    return dict.fromkeys([(), *singles, tuple(names), *mixtures])


ALL_TERMS = [
    terms
    for game in GAMES.values()
    for number, rules in enumerate(switch_sets(game))
    for scoring in [game.scorings[number % len(game.scorings)]]
    if not game.objection(terms := Terms(game.name, game.usual_length(rules), scoring, rules))
]
every_table = pytest.mark.parametrize(
    "terms", ALL_TERMS, ids=lambda t: "+".join((t.game, *t.rules))
)


def playouts(terms):
    """Each position of some random deals from all through a session."""
    rng, game = random.Random(repr(terms)), GAMES[terms.game]
    session, sampled = Session(terms), {*rng.sample(range(1, terms.deals), DEALS - 1), terms.deals}
    while not session.over:
        session = session.deal(rng.getrandbits(32))
        watched = (
            session.position.log.plan.number in sampled or len(session.outcomes) >= terms.deals
        )
        while True:
            if watched:
                yield session.position
            if not session.in_deal:
                break
            deal = session.position.deal
            seat, action = deal.turn, random_action(deal.prompt(deal.turn), rng)
            other = rng.randrange(game.seats(terms.rules))
            if rng.random() < 0.01 and (anytime := deal.prompt(other).anytime):
                seat, action = other, Call(rng.choice(anytime).code)
            after = session.after(seat, action)
            session = session if isinstance(after, Refusal) and seat == other else after


def parts(value):
    """Every string and `Text` anywhere inside a value."""
    if isinstance(value, str | Text):
        yield value
    if isinstance(value, Text):
        value = value.values
    elif isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | tuple | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from parts(part)


def entitled(news, viewer):
    """The cards that came through the viewer's hands, or were shown or played before them."""
    cards = set()
    for item in news:
        if isinstance(item, Secret) and viewer not in item.seats:
            continue
        match item.event if isinstance(item, Secret) else item:
            case Played(card=card):
                cards.add(card)
            case Shown(cards=shown):
                cards.update(shown)
            case Moved(source, target, moved) if viewer in (source, target):
                cards.update(moved)
    return cards


def check_cards_are_conserved(position, pack):
    view = position.view(ALL_SEEING)
    played = [card for trick in (*view.tricks, view.trick) for _, card in trick]
    assert Counter(sum(view.hands, view.stock) + tuple(played)) == Counter(pack)


def check_nothing_hidden_shows(position, viewer, pack):
    news = tuple(takewhile(lambda item: not isinstance(item, Scored), position.news))
    hidden = set(pack) - entitled(news, viewer)
    view, truth = position.view(viewer), position.view(ALL_SEEING)
    cards = [e.cards for e in view.events if isinstance(e, Moved | Shown)]
    labels = [part.values for part in parts((view.events, view.prompt)) if isinstance(part, Text)]
    assert not hidden & set(map(str, parts((view.hands, view.stock, cards, labels))))
    for seen, held in zip(view.hands, truth.hands, strict=True):
        assert len(seen) == len(held)
        assert set(seen) <= {HIDDEN, *held}


def check_prompts_and_refusals_agree(position, seat, pack, rng):
    deal, prompt = position.deal, position.deal.prompt(seat)
    hand = position.view(seat).hand
    assert prompt.to_act == (deal.turn == seat)
    assert set(prompt.playable) <= set(hand)
    assert not prompt.packet or set(prompt.packet.choices) <= set(hand)
    offers = prompt.calls + prompt.anytime
    attempts = [(Play(card), card in prompt.playable) for card in (*hand, rng.choice(pack))]
    attempts += [(Call(o.code), not o.barred) for o in rng.sample(offers, min(len(offers), 8))]
    attempts += [(Call("nonsense"), False), (Give(()), False), (Give(hand[:1] * 2), False)]
    for action, allowed in attempts:
        step = apply(deal, seat, action)
        assert isinstance(step, Refusal) != allowed, action


def check_words_exist(value):
    for text in parts(value):
        if isinstance(text, Text):
            entry = lookup(text.key)
            assert entry, text.key
            assert set(BLANK.findall(str(entry))) <= set(text.values), text


def check_the_end(position):
    result = position.deal.result
    assert isinstance(position.news[0], Begun)
    assert told(position.news, WATCHER)[-1] == Scored(result)
    if result.lines:
        assert running_totals(result.lines)[-1] == result.scores[result.subject]
    stored = msgspec.json.decode(msgspec.json.encode(position.log), type=DealLog)
    assert replay(stored) == position


@every_table
def test_random_play_keeps_the_invariants(terms):
    rng, pack = random.Random(1), GAMES[terms.game].pack
    for position in playouts(terms):
        seats = range(len(position.log.plan.players))
        check_words_exist(position.latest)
        if position.deal.result:
            check_the_end(position)
        elif rng.random() < (0.08 if isinstance(position.latest[0], Played) else 0.4):
            seat = rng.choice([position.deal.turn, rng.choice(seats)])
            check_cards_are_conserved(position, pack)
            check_nothing_hidden_shows(position, rng.choice([seat, seat, WATCHER]), pack)
            check_prompts_and_refusals_agree(position, seat, pack, rng)
            check_words_exist(position.deal.prompt(seat))


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_session_resumes_from_its_logs(game):
    sessions = list(random_session(Terms(game.name, game.default_deals)))
    assert resume(sessions[-1].terms, [s.position.log for s in sessions]) == sessions[-1]
    assert sum(not o.result.void for o in sessions[-1].outcomes) == game.default_deals
