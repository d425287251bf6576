"""Drills from fresh deals and from a player's mistakes. A seed always gives the same drill."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import lru_cache, partial
from itertools import count
from random import Random

from game.ai.coach.decisions import CLEARLY_BETTER, Assessment, averaged
from game.ai.coach.hints import compare
from game.ai.coach.reasons import agreed_reason
from game.ai.coach.search import Search, strong
from game.ai.coach.skat.sure_cards import points_so_far, sure_cards
from game.ai.matches import play_out
from game.ai.player import Verdict, player
from game.logic.actions import Action, Call, Give, Play
from game.logic.drill import Drill, Kind
from game.logic.log import Position, deal_out, positions
from game.logic.shuffle import derive, shuffled
from game.logic.skat import rule_set
from game.logic.skat.cards import ALL_POINTS, PACK, matadors, points
from game.logic.skat.declaration import BASES
from game.logic.skat.knowledge import know
from game.logic.skat.offers import matador_words
from game.logic.terms import Terms
from game.logic.text import Text, say

FRESH_KINDS: tuple[Kind, ...] = ("worth", "discard", "card", "points")
WORTH_A_DRILL = 5.0
"""Expected points by which a wrong answer must be worse, so that no noise decides."""

_TERMS = Terms("skat", 3)
_DRILLED = ("bid", "hold", "choose", "lay-away", "declare", "play")
"""The phases in which the seat's own cards and a few facts are all there is to show."""
_OPTIONS = 4
_LONGEST_ENDING = 4
_CLOSE_GAME = range(45, 76)
"""Other games are decided before the ending, so searching them is a waste."""


def fresh(kind: Kind, seed: int, search: Search | None = None) -> Drill:
    """Only `discard` needs `strong`. The others' answers follow from the rules."""
    if kind == "discard":
        return _first(partial(_discard, search or strong(_TERMS.game)), seed)
    return _first({"worth": _worth, "card": _card, "points": _points}[kind], seed)


@lru_cache(maxsize=1)
def daily(day: date) -> Drill:
    """The same ending for everybody, with four cards to choose from."""
    return _first(partial(_card, fewest=_LONGEST_ENDING), derive("daily", str(day)) % 2**31)


def from_mistake(position: Position, seat: int, assessment: Assessment) -> Drill | None:
    """None unless the mistake is clear, and few enough answers are right to make a question."""
    prompt, verdicts = position.deal.prompt(seat), assessment.verdicts
    if not (assessment.reason and assessment.better) or (assessment.cost or 0) < WORTH_A_DRILL:
        return None
    if position.view(seat).open_hands or prompt.phase not in _DRILLED:
        return None
    answers = tuple(dict.fromkeys([assessment.better, *_as_good(verdicts)]))
    wrong = [verdict.action for verdict in verdicts if verdict.action not in answers]
    if not wrong or any(type(verdict.action) is not type(answers[0]) for verdict in verdicts):
        return None
    log, reason = position.log, assessment.reason
    if isinstance(answers[0], Play):
        return Drill("card", log, seat, say("drills.ask.best_card"), answers, reason)
    if isinstance(answers[0], Give):
        question = say("drills.ask.discard", bid=know(position.view(seat)).bid)
        return Drill("discard", log, seat, question, answers, reason)
    offered = [answers[0], *wrong[: _OPTIONS - 1]]
    options = tuple((Call(o.code), o.label) for o in prompt.calls if Call(o.code) in offered)
    return Drill("call", log, seat, prompt.line, answers, reason, options)


def _first(make: Callable[[list[Position], Random], Drill | None], seed: int) -> Drill:
    dice = Random(seed)
    return next(drill for deal in _trump_games(seed) if (drill := make(deal, dice)))


def _trump_games(seed: int) -> Iterator[list[Position]]:
    for number in count(1):
        plan = rule_set(_TERMS.game).fresh_plan(_TERMS, 1 + (seed + number) % 3)
        end = play_out(deal_out(_TERMS, plan, shuffled(PACK, seed, number)), ["easy"] * 3, seed)
        if end.deal.result and end.deal.result.contract in BASES:
            yield list(positions(end.log))


def _worth(deal: list[Position], dice: Random) -> Drill | None:
    """The declarer's hand as dealt. The wrong options are the usual slips."""
    result = deal[-1].deal.result
    assert result and result.declarer is not None
    rules, seat = rule_set(_TERMS.game), result.declarer
    game = rules.named(result.contract + dice.choice(("", "", "H")))
    level = matadors(deal[0].view(seat).hand, game.trump)
    value = game.worth(level)
    factor = value // game.base
    slips = {value + step * game.base for step in (-1, 1, 2)} | {factor * b for b in BASES.values()}
    plausible = [slip for slip in slips if slip != value and slip in rules.ladder]
    explanation = say(
        "drills.why.worth_hand" if game.hand else "drills.why.worth",
        matadors=matador_words(level),
        game=abs(level) + 1,
        factor=factor,
        base=game.base,
        value=value,
    )
    question = say("drills.ask.worth", game=game.label)
    return Drill(
        "worth", deal[0].log, seat, question, *_choice(value, plausible, explanation, dice)
    )


def _points(deal: list[Position], dice: Random) -> Drill | None:
    """Counted by the declarer, so that the defenders' tricks are all there is to add up."""
    tricks = dice.randrange(4, 8)
    position = next((p for p in deal[:-1] if len(p.view(0).tricks) == tricks), None)
    if position is None:
        return None
    seat = know(position.view(0)).declarer
    assert seat is not None
    view = position.view(seat)
    taken = [t for t, winner in zip(view.tricks, view.winners, strict=True) if winner != seat]
    each = [points(card for _, card in trick) for trick in taken]
    if len(each) < 2:
        return None
    total = sum(each)
    slips = [total + slip for slip in (-11, -10, -4, -3, -2, -1, 1, 2, 3, 4, 10, 11)]
    plausible = [slip for slip in slips if 0 <= slip <= ALL_POINTS]
    explanation = say("drills.why.points", sum=" + ".join(map(str, each)), total=total)
    question = say("drills.ask.points")
    return Drill(
        "points", position.log, seat, question, *_choice(total, plausible, explanation, dice)
    )


def _choice(
    right: int, wrong: Sequence[int], explanation: Text, dice: Random
) -> tuple[tuple[Action, ...], Text, tuple[tuple[Action, Text], ...]]:
    numbers = sorted([right, *dice.sample(sorted(wrong), _OPTIONS - 1)])
    options = tuple((Call(str(n)), say("drills.number", number=n)) for n in numbers)
    return (Call(str(right)),), explanation, options


def _card(deal: list[Position], dice: Random, fewest: int = 3) -> Drill | None:
    """An ending in which few cards are sure to win, and not the one that a beginner plays."""
    result = deal[-1].deal.result
    if result is None or result.facts["points"] not in _CLOSE_GAME:
        return None
    for position in deal[:-1]:
        seat = position.deal.turn
        assert seat is not None
        cards = position.deal.prompt(seat).playable
        if len(cards) < fewest or len((view := position.view(seat)).hand) > _LONGEST_ENDING:
            continue
        sure = sure_cards(view)
        answers = tuple(map(Play, view.order.sort(sure)))
        if 0 < 2 * len(sure) <= len(cards) and player(_TERMS.game, "easy")(view, 0) not in answers:
            taken, target = points_so_far(view)
            proof = say("drills.why.card", card=view.order.sort(sure)[0], count=target - taken)
            verdicts = [Verdict(Play(card), card in sure) for card in cards]
            why = agreed_reason(view, [Verdict(answers[0], 1), *verdicts])
            explanation = say("drills.why.both", first=proof, second=why) if why else proof
            return Drill("card", position.log, seat, say("drills.ask.card"), answers, explanation)
    return None


def _discard(search: Search, deal: list[Position], dice: Random) -> Drill | None:
    """Two searches agree on the best pair, and all but a few others are clearly worse."""
    position = next(p for p in deal if p.deal.prompt(0).phase == "lay-away")
    seat = position.deal.turn
    assert seat is not None
    view = position.view(seat)
    first, second = (search.weigh(view, seed) for seed in (0, 1))
    verdicts = averaged(first, second)
    answers = _as_good(verdicts)
    rival = verdicts[len(answers)] if len(answers) < _OPTIONS else None
    if rival is None or first[0].action != second[0].action:
        return None
    if verdicts[0].score - rival.score < WORTH_A_DRILL:
        return None
    question = say("drills.ask.discard", bid=know(view).bid)
    return Drill(
        "discard", position.log, seat, question, answers, compare(view, verdicts[0], rival)
    )


def _as_good(verdicts: Sequence[Verdict]) -> tuple[Action, ...]:
    return tuple(v.action for v in verdicts if verdicts[0].score - v.score < CLEARLY_BETTER)
