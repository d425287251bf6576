"""The move list of the International Skat Server, to and from the actions of our rules.

The server has no move for choosing to play hand or for declining to answer, and it joins the
name of a game to the cards laid away.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from game.logic.actions import Action, Call, Give, Play, Refusal
from game.logic.cards import HIDDEN, Cards
from game.logic.events import STOCK, Event, Moved, Secret
from game.logic.game import apply
from game.logic.log import DealLog, Move, Position, positions
from game.logic.records.format import RecordError, fault
from game.logic.records.iss_spelling import SERVER, WORDS, is_departure, respelled
from game.logic.records.tags import excerpt
from game.logic.skat import calls
from game.logic.skat.cards import NULL, PACK, unstacked
from game.logic.skat.phase import Phase
from game.logic.text import Text, say

CARDS = frozenset(PACK)

_MOVERS = (SERVER, SERVER.upper(), "0", "1", "2")
_GAME = re.compile(r"[CSHDGN][HSZO]{0,4}|[CSHDG][HSZO]{0,4}P|NR|[CSHDG][12]")
_QUESTIONS = ("answer", "re")


class IssMove(NamedTuple):
    mover: str
    """`SERVER`, or 0, 1 and 2 for forehand, middlehand and rearhand."""
    move: str
    number: int = 0
    typed: str = ""
    """With `number`, how an error quotes it."""

    @property
    def is_departure(self) -> bool:
        return is_departure(self.mover, self.move)


def split_moves(text: str) -> list[IssMove]:
    words = _unwrapped(text) if "\n" in text else text.split()
    if stranger := next((word for word in words[::2] if word not in _MOVERS), None):
        raise fault("bad_mover", mover=excerpt(stranger))
    if len(words) % 2:
        raise fault("half_move")
    typed = list(zip(words[::2], words[1::2], strict=True))
    return [
        IssMove(*move, number, " ".join(typed[number - 1]))
        for number, move in enumerate(respelled(typed), 1)
    ]


def _unwrapped(text: str) -> list[str]:
    """The words, though a line may have been broken between two of them or inside one."""
    pieces = re.findall(r"(\s*)(\S+)", text.strip())
    words: list[str] = []
    for (gap, piece), (_, following) in pairwise([*pieces, ("", SERVER)]):
        new_move = piece in _MOVERS and following not in _MOVERS
        if "\n" in gap and len(words) % 2 == 0 and not new_move:
            words[-1] += piece
        else:
            words.append(piece)
    return words


def dealt_cards(moves: Sequence[IssMove]) -> Cards:
    """The first move: ten cards for each player, and then the skat."""
    if not moves or moves[0].mover != SERVER:
        raise fault("no_deal")
    cards = tuple(re.split(r"[.|]", moves[0].move))
    for place, card in enumerate(cards):
        if card != HIDDEN and card not in CARDS:
            raise fault("bad_card", text=excerpt(card))
        if card != HIDDEN and card in cards[:place]:
            raise fault("dealt_twice", text=card)
    if len(cards) != len(PACK):
        raise fault("bad_deal", count=len(cards))
    return cards


def game_code(word: str) -> str | None:
    """Our spelling of a game's code, whose letters the server gives in any order."""
    if not _GAME.fullmatch(word):
        return None
    trump, extras, spitze = word[0], word[1:], "P" * word.endswith("P")
    if trump == NULL:
        return trump + "".join(sorted(extras, reverse=True))
    for letter, spelling in (("O", "O"), ("Z", "HZ"), ("S", "HS")):
        if letter in extras:
            return trump + spelling + spitze
    return word


class Follower:
    """Takes a dealt position through the server's moves. No error names a `made_up` card."""

    def __init__(self, dealt: Position, made_up: bool) -> None:
        self._made_up = made_up
        self._log, self._deal, self._latest = dealt.log, dealt.deal, dealt.latest
        self._news = list(dealt.news)
        self._moves: list[Move] = []
        self.named: Move | None = None
        """A game that waits for the cards laid away."""

    @property
    def position(self) -> Position:
        log = DealLog(self._log.terms, self._log.plan, self._log.cards, tuple(self._moves))
        return Position(log, self._deal, tuple(self._news), self._latest)

    def follow(self, moves: Sequence[IssMove]) -> None:
        """The moves after the deal. Raises `RecordError` for the first that cannot be made."""
        for mover, move, number, typed in moves:
            try:
                if mover == SERVER:
                    self._check_skat(move)
                else:
                    self._make(self._log.plan.active[int(mover)], move)
                self._check_named()
            except RecordError as error:
                text = excerpt(typed)
                raise fault("bad_move", number=number, move=text, reason=error.reason) from None

    def decline_questions(self) -> None:
        if (phase := self._phase) and phase.name in _QUESTIONS:
            self._act(phase.turn, Call(calls.PLAY_ON))

    @property
    def _phase(self) -> Phase | None:
        return self._deal if isinstance(self._deal, Phase) else None

    def _make(self, seat: int, move: str) -> None:
        head, *rest = move.split(".")
        phase, cards = self._phase, tuple(rest)
        if phase is None:
            return self._after_the_end(seat, move)
        if (seat, head) not in ((phase.turn, answer) for answer in self._answers(phase)):
            self.decline_questions()
        if head in CARDS and phase.name == "swap":
            return self._act(seat, Give((head, *cards)))
        if head in CARDS:
            return self._lay_away(seat, (head, *cards)) if cards else self._act(seat, Play(head))
        if head in (calls.CLAIM, calls.CONCEDE):
            if Move(seat, Call(head)) not in self._moves:
                self._act(seat, Call(head))
            return self._check_shown(seat, cards)
        if code := game_code(head):
            return self._declare(seat, code, cards, phase)
        if cards or not (head in WORDS or head.isdecimal()):
            raise fault("unknown_move")
        return self._act(seat, Call(head))

    def _answers(self, phase: Phase) -> Sequence[str]:
        return phase.ask().codes if phase.name in _QUESTIONS else ()

    def _declare(self, seat: int, code: str, cards: Cards, phase: Phase) -> None:
        if phase.name == "lay-away":
            self._name(Move(seat, Call(code)), phase)
            if cards:
                self._lay_away(seat, cards)
            return
        if phase.name == "choose" and code not in phase.ask().codes:
            self._act(seat, Call(calls.HAND))
        self._act(seat, Call(code))
        self._check_shown(seat, cards)

    def _name(self, game: Move, phase: Phase) -> None:
        if game.seat != phase.turn:
            raise fault("out_of_turn", place=self._log.plan.active.index(phase.turn))
        if self.named not in (None, game):
            raise fault("game_changed")
        self.named = game

    def _check_named(self) -> None:
        """A game that still waits for the cards laid away must be legal with some two."""
        if self.named and (phase := self._phase):
            seat, game = self.named.seat, self.named.action
            pairs = combinations(phase.layout.hands[seat], 2)
            steps = (apply(phase, seat, Give(pair)) for pair in pairs)
            deals = (step.deal for step in steps if not isinstance(step, Refusal))
            if all(isinstance(apply(deal, seat, game), Refusal) for deal in deals):
                raise fault("impossible_game")

    def _lay_away(self, seat: int, cards: Cards) -> None:
        self._act(seat, Give(cards[:2]))
        if self.named:
            self._act(self.named.seat, self.named.action)
            self.named = None
        self._check_shown(seat, cards[2:])

    def _after_the_end(self, seat: int, move: str) -> None:
        """A late concession is harmless, and some programs play out a failed announcement."""
        if move in (calls.CLAIM, calls.CONCEDE):
            return
        result = self._deal.result
        announced = result and result.contract[0] != NULL and result.contract[-1] in "SZO"
        if not (announced and result and result.contract[1:] and self._is_unplayed(seat, move)):
            raise fault("after_the_end")

    def _is_unplayed(self, seat: int, card: str) -> bool:
        hand = unstacked(self._log.cards)[self._log.plan.active.index(seat)]
        return card in hand and Move(seat, Play(card)) not in self._moves

    def _check_skat(self, move: str) -> None:
        if is_departure(SERVER, move):
            return
        taken = _skat_taken(self._latest)
        if not taken:
            raise fault("unknown_move")
        if sorted(move.split(".")) != sorted(taken):
            raise (
                fault("not_the_skat")
                if self._made_up
                else fault("wrong_skat", cards=".".join(taken))
            )

    def _check_shown(self, seat: int, cards: Cards) -> None:
        if cards and self._phase and sorted(cards) != sorted(self._phase.layout.hands[seat]):
            raise fault("wrong_hand")

    def _act(self, seat: int, action: Action) -> None:
        step = apply(self._deal, seat, action)
        if isinstance(step, Refusal):
            raise RecordError(self._cause(seat, action) or step.reason)
        self._deal, self._latest = step
        self._news += step.news
        self._moves.append(Move(seat, action))

    def _cause(self, seat: int, action: Action) -> Text | None:
        """A refusal as a reader of the record needs it, where the player's wording won't do."""
        phase = self._phase
        if phase is None:
            return None
        if isinstance(action, Play) and any(move.action == action for move in self._moves):
            return say("records.played_twice")
        if seat != phase.turn:
            return say("records.out_of_turn", place=self._log.plan.active.index(phase.turn))
        if isinstance(action, Play) and phase.name == "play":
            held = action.card in phase.layout.hands[seat]
            return say("records.revoke" if held else "records.not_held")
        return None


def write_moves(log: DealLog) -> tuple[str, Position]:
    """The move list, and the position that it leads to."""
    steps = list(positions(log))
    dealt = ".".join(card for pile in unstacked(log.cards) for card in pile)
    return " ".join([SERVER, dealt, *_words(log, steps)]), steps[-1]


def _words(log: DealLog, steps: list[Position]) -> Iterator[str]:
    laid_away: Cards = ()
    for move, after in zip(log.moves, steps[1:], strict=True):
        mover, action = str(log.plan.active.index(move.seat)), move.action
        if isinstance(action, Play):
            yield from (mover, action.card)
        elif isinstance(action, Call):
            if action.code not in (calls.HAND, calls.PLAY_ON):
                yield from (mover, ".".join((action.code, *laid_away)))
            if taken := _skat_taken(after.latest):
                yield from (SERVER, ".".join(taken))
            laid_away = ()
        elif after.deal.prompt(move.seat).phase == "declare" and after is not steps[-1]:
            laid_away = action.cards
        else:
            yield from (mover, ".".join(action.cards))


def _skat_taken(news: Sequence[Event | Secret]) -> Cards:
    moves = (item.event for item in news if isinstance(item, Secret))
    return next((e.cards for e in moves if isinstance(e, Moved) and e.source == STOCK), ())
