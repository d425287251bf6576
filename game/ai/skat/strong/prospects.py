"""What a hand can expect from each game, over all the skats that it may find.

A *prospect* is an array whose first row holds the declarer's lead and whose second holds the
chance of winning, with a column for each skat.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

import numpy as np

from game.ai.search import spread
from game.ai.search.bits import members
from game.ai.search.simd import Floats, Ints
from game.ai.skat.solver import layout
from game.ai.skat.solver.layout import ACES, GRAND_GAME, JACKS, NULL_GAME, PACK, TENS, place_of
from game.ai.skat.strong import trials
from game.ai.skat.strong.models import models
from game.ai.skat.strong.playout import ENDINGS, SCHWARZ, WON
from game.ai.skat.strong.stakes import Figures, stakes
from game.ai.skat.strong.trials import ANY_DISCARD, OPEN_NULL_GAME
from game.ai.skat.strong.value import setting
from game.ai.skat.strong.worlds import JOBS, SKAT, Scene, bids_as_usual, dealt_bits, sample
from game.logic.cards import Card
from game.logic.skat import calls
from game.logic.skat.cards import GRAND
from game.logic.skat.declaration import Declaration
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

GAMES = OPEN_NULL_GAME + 1
EDGES = np.array([2.0] * 5 + [1.0, 1.0])
"""By game, the factor on a declarer's odds for defenders between `medium` and `strong`, from
`tools.train.skat_strong.calibrate`. Leads count on it. Quoted chances are for a good defence."""
_VAGUE_BID = 19
"""Stands for a bid that tells nothing of the bidder's suit."""


def game_number(game: Declaration) -> int:
    return OPEN_NULL_GAME if game.is_null and game.open else layout.GAMES.index(game.trump)


def pairs_of(cards: int) -> Ints:
    return np.array([1 << one | 1 << other for one, other in combinations(members(cards), 2)])


def judged(cards: Ints, laid: Ints | int, wheres: Iterable[int]) -> tuple[Ints, Floats]:
    """For each set of cards and each game: the row of `trials.judge_games`, and the shares."""
    games = np.zeros((len(cards), GAMES, trials.MATADORS + 1), np.int64)
    games[..., trials.GAME], games[..., trials.WHERE] = np.arange(GAMES), list(wheres)
    games[..., trials.CARDS], games[..., trials.LAID] = cards[:, None], laid

    def judge(part: Ints) -> Floats:
        shares = np.empty((len(part), ENDINGS), np.float32)
        trials.judge_games(models().chances, part, shares)
        return shares

    parts = spread(judge, np.array_split(games.reshape(-1, games.shape[-1]), JOBS))
    return games, np.concatenate(parts).reshape(len(cards), GAMES, ENDINGS)


@lru_cache(maxsize=16)
def _discards(hand: int, place: int) -> Ints:
    """By skat and game. They are the slow part, and an auction asks again and again."""
    return judged(hand | pairs_of(PACK ^ hand), ANY_DISCARD, [place] * GAMES)[0][..., trials.LAID]


def best_of(prospects: Iterable[Figures]) -> Figures:
    """In each column, the prospect with the greatest lead."""
    stacked = np.array(list(prospects))
    best: Figures = np.take_along_axis(stacked, stacked[:, :1].argmax(axis=0)[None], axis=0)[0]
    return best


class Bargain:
    """The terms on which a seat would declare."""

    def __init__(self, view: View, known: Knowledge, seat: int, bid: int) -> None:
        self.terms, self.known, self.bid = view.terms, known, bid
        self.place = known.active.index(seat)
        bids = np.array([known.bids[each] for each in known.active])
        bids = bids if bids_as_usual(known) else np.minimum(bids, 1) * _VAGUE_BID
        self.wheres = [setting(min(game, NULL_GAME), self.place, bids) for game in range(GAMES)]

    def games(self, hand: bool) -> list[Declaration]:
        """Those that may be declared from hand, or with the skat."""
        rules = self.known.rules
        return [
            game
            for game in rules.declarations.values()
            if game.hand == hand
            and (not game.is_null or game.base >= self.bid or rules.allows_overbid_null)
        ]

    def prospect(self, game: Declaration, games: Ints, shares: Floats) -> Figures:
        number = game_number(game)
        table = stakes(self.terms, game, self.bid, self.known.multiplier)
        matadors, ends = games[:, number, trials.MATADORS], shares[:, number].copy()
        if game.open and not game.is_null:
            # Defenders who see the hand find the one way to take a trick.
            spoilt = ends[:, SCHWARZ] - ends[:, SCHWARZ] ** 3
            ends[:, SCHWARZ] -= spoilt
            ends[:, WON] += spoilt
        hopes = ends.copy()
        hopes[:, WON:] *= EDGES[number]
        leads = (table.leads[matadors] * hopes).sum(axis=1) / hopes.sum(axis=1)
        return np.array([leads, (table.won[matadors] * ends).sum(axis=1)])


class Prospects:
    """A seat's ten cards before the skat is touched."""

    def __init__(self, view: View, bargain: Bargain, scene: Scene, seed: int) -> None:
        hand = dealt_bits(view.hand)
        self._bargain, self._skats = bargain, pairs_of(PACK ^ hand)
        discards = _discards(hand, bargain.place)
        self._games, self._shares = judged(hand | self._skats, discards, bargain.wheres)
        self._hand_shares = judged(np.array([hand]), 0, bargain.wheres)[1]
        self._weights = self._skat_weights(sample(scene, seed, 800, stride=6)[:, SKAT])

    def _skat_weights(self, seen: Ints) -> Figures:
        """Jacks lie in the skat more often when the others pass, and less when they bid."""
        weights = np.ones(len(self._skats))
        for cards in (JACKS, ACES, TENS):
            usual, found = (np.bitwise_count(skats & cards) for skats in (self._skats, seen))
            weights *= ((found.mean() + 0.01) / (usual.mean() + 0.01)) ** usual
        weights /= weights.sum()
        return weights

    def _by_skat(self, game: Declaration) -> Figures:
        shares = self._hand_shares if game.hand else self._shares
        return self._bargain.prospect(game, self._games, shares)

    def _mean(self, prospect: Figures, holding: int = 0) -> Figures:
        weights = self._weights * (self._skats & holding == holding)
        mean: Figures = prospect @ weights / weights.sum()
        return mean

    def of(self, game: Declaration, seen: int = 0) -> Figures:
        """The lead and the chance, if the game is named with only those cards of the skat seen."""
        return self._mean(self._by_skat(game), seen)

    def lines(self) -> dict[str, Figures]:
        """For each call that can follow a won auction."""
        bargain = self._bargain
        lines = {calls.HAND: max(map(self.of, bargain.games(hand=True)), key=lambda p: p[0])}
        with_skat = bargain.games(hand=False)
        if not any(game.turned for game in with_skat):
            return {calls.TAKE: self._mean(best_of(map(self._by_skat, with_skat))), **lines}
        lines |= {game.code: self.of(game) for game in with_skat if not game.turned}
        return {calls.TOURNEE: self._tournee(), **lines}

    def _tournee(self) -> Figures:
        turned = self._turned_games()
        total = np.zeros(2)
        for place in members(int(np.bitwise_or.reduce(self._skats))):
            answers = self._answers(layout.CARDS[GRAND_GAME][place], turned)
            chance = self._weights @ (self._skats >> place & 1) / 2
            total += chance * max(answers.values(), key=lambda prospect: prospect[0])
        return total

    def after_turning(self, first: Card) -> dict[str, Figures]:
        """For each answer to the first card of a tournee."""
        return self._answers(first, self._turned_games())

    def _turned_games(self) -> dict[str, Figures]:
        games = self._bargain.games(hand=False)
        return {game.code: self._by_skat(game) for game in games if game.turned}

    def _answers(self, first: Card, turned: dict[str, Figures]) -> dict[str, Figures]:
        bit = 1 << place_of(GRAND_GAME, first)
        trumps = (first[0], GRAND) if bit & JACKS else (first[0],)
        answers = {f"{trump}1": self._mean(turned[f"{trump}1"], bit) for trump in trumps}
        others, second = self._skats & ~bit, np.zeros((2, len(self._skats)))
        for lane, suit in enumerate(layout.GAMES[:GRAND_GAME]):
            own = turned[f"{suit}2"]
            second = np.where(others & layout.LANE << 7 * lane, own, second)
            second = np.where(others & 1 << 28 + lane, best_of([own, turned[f"{GRAND}2"]]), second)
        return {**answers, calls.REFUSE: self._mean(second, bit)}
