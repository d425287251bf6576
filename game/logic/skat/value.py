"""What a game is worth once it has been played."""

from typing import NamedTuple

from game.logic.skat.cards import ALL_TRICKS
from game.logic.skat.declaration import SCHNEIDER, SCHWARZ, Declaration

SCHNEIDER_WITH = 30
"""A declarer with no more points than this is schneider, in every rule set."""
DECLARERS_BONUS = 50
DEFENDERS_BONUS = {3: 40, 4: 30}


class Appraisal(NamedTuple):
    won: bool
    value: int
    """Raised to a multiple of the base that covers the bid, if the game was overbid."""
    score: int
    """The declarer's, before any doubling or tournament bonus."""
    levels: tuple[str, ...]
    """All that counted besides the matadors."""
    overbid: bool


def appraise(game: Declaration, matadors: int, bid: int, points: int, tricks: int) -> Appraisal:
    """The value of a game in which the declarer took these points, skat included, and tricks."""
    if game.is_null:
        return _against_bid(game, matadors, bid, tricks == 0, ())
    made = tricks == ALL_TRICKS if game.promise == SCHWARZ else points >= game.target
    return _against_bid(game, matadors, bid, made, _reached(game, points, tricks))


def appraise_missed(
    game: Declaration, matadors: int, bid: int, points: int, tricks: int
) -> Appraisal:
    """The value of a game lost by a missed Spitze. Only the defenders' schneider adds to it."""
    reached = _reached(game, points, tricks) if points <= SCHNEIDER_WITH else ()
    return _against_bid(game, matadors, bid, False, reached)


def appraise_unplayed(game: Declaration, matadors: int, bid: int) -> Appraisal:
    """The value of a game that the declarer gives up at its start."""
    return _against_bid(game, matadors, bid, False, ())


def tournament_bonus(won: bool, seats: int) -> tuple[int, int]:
    """The Seeger-Fabian points for the declarer, and for each other player at the table."""
    return (DECLARERS_BONUS, 0) if won else (-DECLARERS_BONUS, DEFENDERS_BONUS[seats])


def _reached(game: Declaration, points: int, tricks: int) -> tuple[str, ...]:
    if game.promise:
        return ("schwarz",) if game.promise == SCHNEIDER and tricks == ALL_TRICKS else ()
    if tricks in (0, ALL_TRICKS):
        return ("schneider", "schwarz")
    return () if SCHNEIDER_WITH < points < game.schneider_at else ("schneider",)


def _against_bid(
    game: Declaration, matadors: int, bid: int, made: bool, reached: tuple[str, ...]
) -> Appraisal:
    value = game.worth(matadors, len(reached))
    overbid = value < bid
    if overbid:
        value = -(-bid // game.base) * game.base
    won = made and not overbid
    levels = () if game.is_null else game.levels + reached
    return Appraisal(won, value, value if won else -game.loss * value, levels, overbid)
