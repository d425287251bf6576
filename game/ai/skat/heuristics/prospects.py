"""What a declarer can expect from each game, and so what to bid, lay away and name."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from game.ai.skat.heuristics.hands import Setting, Stage, chance
from game.logic.cards import Cards, without
from game.logic.skat.cards import GRAND, JACKS, PACK, matadors
from game.logic.skat.declaration import Declaration
from game.logic.skat.rules import RuleSet

IN_SKAT = 2 / 22
"""The chance that one unseen card lies in the skat."""
SCHNEIDER_POWER = 12
"""A hand's chance of winning, raised to this power, is about twice its chance of schneider."""
CHANGE_OF_MIND = 1.4
"""How much the odds improve if the game need not be named until the skat is seen."""
SURE = 0.985
"""No hand is trusted further than this."""


class Prospect(NamedTuple):
    score: float
    game: Declaration
    chance: float
    laid_away: Cards = ()


class Prospects(NamedTuple):
    rules: RuleSet
    setting: Setting
    bid: int
    bonus: int
    """The tournament points for a win, or against a loss."""
    from_hand_bonus: float = 0.0
    """What a liking for hand games adds to their score."""

    def best_line(self, hand: Cards) -> Prospect:
        """The best that ten cards offer. A tournee stands for whatever card may be turned."""
        return max(self._lines(hand), key=_score)

    def from_hand(self, hand: Cards) -> Prospect:
        games = (game for game in self._games() if game.hand)
        return max((self.judge(game, "kept", hand) for game in games), key=_score)

    def after_skat(self, twelve: Cards, games: Iterable[Declaration] = ()) -> Prospect:
        """The game and the cards to lay away, of these games or of all that take the skat."""
        games = list(games) or [game for game in self._games() if not game.hand]
        return max(
            (
                self.judge(game, "kept", without(twelve, pair), pair)
                for game in games
                for pair in combinations(spare_cards(twelve, game), 2)
            ),
            key=_score,
        )

    def turned(self, eleven: Cards, count: int) -> Prospect:
        """The tournee in which the last of these cards counts, as the first or second turned."""
        trumps = (eleven[-1][0], GRAND) if eleven[-1] in JACKS else (eleven[-1][0],)
        games = (self.rules.declarations[f"{trump}{count}"] for trump in trumps)
        return max((self.judge(game, "one card turned", eleven) for game in games), key=_score)

    def second_card(self, hand: Cards, refused: Cards = ()) -> float:
        """What passt mir nicht can be expected to bring."""
        cards = without(PACK, hand + refused)
        return sum(self.turned((*hand, card), 2).score for card in cards) / len(cards)

    def judge(
        self, game: Declaration, stage: Stage, cards: Cards, laid_away: Cards | None = None
    ) -> Prospect:
        setting = self.setting._replace(laid_away=laid_away, open=game.open)
        odds = chance(stage, game.trump, cards, setting)
        if stage == "before skat" and not self._has_tournee:
            odds = CHANGE_OF_MIND * odds / (CHANGE_OF_MIND * odds + 1 - odds)
        # The cap keeps a little of the slope, so that the better of two sure hands still wins.
        win = min(odds, SURE + odds / 1000)
        count = matadors(cards + (laid_away or ()), game.trump)
        value = game.worth(count)
        schneider = 0.0 if game.is_null else odds**SCHNEIDER_POWER / 2
        if value < self.bid:
            win = schneider / 2 if game.worth(count, 1) >= self.bid else odds / 1000
            value = -(-self.bid // game.base) * game.base
        elif laid_away is None and count < -1:
            win *= 1 - IN_SKAT * sum(game.worth(left) < self.bid for left in (1, *range(1, -count)))
        gain = value + self.bonus + schneider * game.base
        score = win * gain - (1 - win) * (game.loss * value + self.bonus)
        score += self.from_hand_bonus * game.hand
        return Prospect(score, game, win, laid_away or ())

    @property
    def _has_tournee(self) -> bool:
        return "C1" in self.rules.declarations

    def _games(self) -> Iterator[Declaration]:
        """Announcements are left to better players."""
        for game in self.rules.declarations.values():
            barred = game.is_null and game.base < self.bid
            if not (game.promise or game.turned or barred):
                yield game

    def _lines(self, hand: Cards) -> Iterator[Prospect]:
        yield self.from_hand(hand)
        yield from (
            self.judge(game, "before skat", hand) for game in self._games() if not game.hand
        )
        if self._has_tournee:
            refusal = self.second_card(hand)
            turns = [self.turned((*hand, card), 1) for card in without(PACK, hand)]
            score = sum(max(turn.score, refusal) for turn in turns) / len(turns)
            yield max(turns, key=_score)._replace(score=score)


def spare_cards(twelve: Cards, game: Declaration) -> Cards:
    """The cards worth a thought for laying away: no trumps, and in null only a suit's top two."""
    cards, order = game.order.sort(twelve), game.order
    if game.is_null:
        return tuple(card for i, card in enumerate(cards) if i < 2 or cards[i - 2][0] != card[0])
    plain = without(cards, order.trumps)
    return plain if len(plain) >= 2 else cards[-2:]


def _score(prospect: Prospect) -> float:
    return prospect.score
