"""A question to a `bot`: a seat, and the deal so far as that seat has seen it.

The rules need all 32 cards, so the unseen ones are made up to fit the moves. Only the seat's
view is handed on, and no made-up card reaches that.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.actions import Action
from game.logic.cards import HIDDEN, Card, Cards
from game.logic.log import Position
from game.logic.records.format import fault
from game.logic.records.iss import follow
from game.logic.records.iss_moves import CARDS, IssMove, dealt_cards, game_code, split_moves
from game.logic.records.iss_spelling import SERVER
from game.logic.records.tags import excerpt
from game.logic.skat import calls, rule_set
from game.logic.skat.cards import PACK, SKAT, order_of
from game.logic.skat.scoring import TOURNAMENT
from game.logic.terms import Terms
from game.logic.view import View

_TERMS = Terms("skat", 36, TOURNAMENT)
_SIZES = (10, 10, 10, 2)


class Question(NamedTuple):
    seat: int
    position: Position
    named: Action | None = None
    """The game, if it has been declared ahead of the cards that are to be laid away."""

    @property
    def view(self) -> View:
        return self.position.view(self.seat)


def view_for(line: str) -> View:
    return read_question(line).view


def read_question(line: str) -> Question:
    """Raises `RecordError` unless the moves are legal and the seat is to act."""
    asked, *rest = line.split() or [""]
    if asked not in ("0", "1", "2"):
        raise fault("bad_seat", text=excerpt(asked))
    seat, moves = int(asked), split_moves(" ".join(rest))
    hand = dealt_cards(moves)[10 * seat : 10 * seat + 10]
    if HIDDEN in hand:
        raise fault("hidden_hand")
    # A claim without its cards tells a defender nothing.
    moves = [move for move in moves[1:] if move.move != calls.CLAIM]
    piles = _fill(_known(seat, hand, moves), _barred(moves))
    deal = IssMove(SERVER, ".".join(card for pile in piles for card in pile))
    plan = rule_set(_TERMS.game).fresh_plan(_TERMS, 1)
    follower = follow(_TERMS, plan, [deal, *_completed(seat, moves, piles[SKAT])], made_up=True)
    follower.decline_questions()
    position = follower.position
    if position.deal.turn is None or any(move.is_departure for move in moves):
        raise fault("after_the_end")
    if position.deal.turn != seat:
        raise fault("out_of_turn", place=position.deal.turn)
    return Question(seat, position, follower.named.action if follower.named else None)


def _taker(moves: Sequence[IssMove]) -> str | None:
    return next((mover for mover, move, *_ in moves if move == calls.TAKE), None)


def _known(seat: int, hand: Cards, moves: Sequence[IssMove]) -> list[list[Card]]:
    """The cards that the seat has seen in each hand and in the skat."""
    piles: list[list[Card]] = [[], [], [], []]
    piles[seat] += hand
    taker = _taker(moves)
    for mover, move, *_ in moves:
        place = SKAT if mover == SERVER else int(mover)
        if place == seat or (place == SKAT and taker != str(seat)):
            continue
        for card in _on_view(move, mover == taker):
            placed = any(card in pile for pile in piles)
            if card in CARDS and not placed and len(piles[place]) < _SIZES[place]:
                piles[place].append(card)
    if taker == str(seat) and len(piles[SKAT]) < _SIZES[SKAT]:
        raise fault("hidden_skat")
    for mover, move, *_ in moves:
        is_open = "O" in (game_code(move.partition(".")[0]) or "")
        if is_open and mover != SERVER and len(piles[int(mover)]) < _SIZES[0]:
            raise fault("hidden_ouvert")
    return piles


def _discards_at(parts: Sequence[str]) -> int | None:
    """Where the two cards laid away stand in a move of the seat that took the skat."""
    if len(parts) < 2 or parts[0] == calls.CLAIM:
        return None
    return 1 if game_code(parts[0]) else 0


def _on_view(move: str, by_taker: bool) -> list[str]:
    parts = move.split(".")
    at = _discards_at(parts) if by_taker else None
    return parts if at is None else parts[at + 2 :]


def _completed(seat: int, moves: Sequence[IssMove], skat: Sequence[Card]) -> list[IssMove]:
    """Another declarer is taken to have laid away the very cards that were in the skat."""
    taker, completed = _taker(moves), []
    for move in moves:
        parts = move.move.split(".")
        if taker != str(seat) and move.mover in (SERVER, taker):
            at = _discards_at(parts)
            if at is not None and {*parts[at : at + 2]} <= {HIDDEN, *CARDS}:
                parts[at : at + 2] = skat
        completed.append(move._replace(move=".".join(parts)))
    return completed


def _barred(moves: Sequence[IssMove]) -> list[set[Card]]:
    """For each hand and the skat, the cards of the suits that it has failed to follow."""
    barred: list[set[Card]] = [set(), set(), set(), set()]
    code = next(filter(None, (game_code(move.partition(".")[0]) for _, move, *_ in moves)), None)
    plays = [(int(mover), move) for mover, move, *_ in moves if mover != SERVER and move in CARDS]
    for number, (place, card) in enumerate(plays if code else []):
        suit = order_of((code or "")[0]).suit
        led = suit[plays[number - number % 3][1]]
        if suit[card] != led:
            barred[place] |= {other for other in PACK if suit[other] == led}
    return barred


def _fill(known: list[list[Card]], barred: list[set[Card]]) -> list[list[Card]]:
    """Share out the unseen cards, moving earlier ones aside where a void demands it."""
    added: list[list[Card]] = [[] for _ in known]

    def put(card: Card, tried: frozenset[int]) -> bool:
        for place, pile in enumerate(added):
            if place in tried or card in barred[place]:
                continue
            if len(known[place]) + len(pile) < _SIZES[place]:
                pile.append(card)
                return True
            for index, other in enumerate(pile):
                if put(other, tried | {place}):
                    pile[index] = card
                    return True
        return False

    for card in PACK:
        if not any(card in pile for pile in known) and not put(card, frozenset()):
            raise fault("no_such_deal")
    return [seen + made_up for seen, made_up in zip(known, added, strict=True)]
