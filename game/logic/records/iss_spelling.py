"""ISS moves as people type them: in any letter case, and with `10` for `T`."""

import re
from collections.abc import Iterator, Sequence

from game.logic.records.tags import card_spelling
from game.logic.skat import calls

SERVER = "w"
WORDS = {
    *(calls.PASS, calls.HOLD, calls.TAKE, calls.PUSH, calls.KONTRA, calls.RE),
    *(calls.TOURNEE, calls.REFUSE, calls.PLAY_ON, calls.SWAP, calls.KEEP, calls.LAST_ROUND),
}

_DEPARTURE = re.compile(r"(TI|LE)\.[0-3]", re.IGNORECASE)
_SPADES = "S"


def is_departure(mover: str, move: str) -> bool:
    return mover.lower() == SERVER and bool(_DEPARTURE.fullmatch(move))


def respelled(moves: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The server's own spelling. Only `s` and `re` change their meaning with their case."""
    shouted = bool(moves) and moves[0][0].isupper()
    takers: set[str] = set()
    for at, (mover, move) in enumerate(moves):
        word = move.lower() if move.lower() in WORDS else card_spelling(move)
        if word == calls.TAKE:
            following = moves[at + 1] if at + 1 < len(moves) else None
            if (move == word or shouted) and mover not in takers and _is_take(mover, following):
                takers.add(mover)
            else:
                word = _SPADES
        elif word == calls.RE:
            answers = at and moves[at - 1][1].lower() == calls.KONTRA
            word = calls.RE if answers and (move == word or shouted) else calls.CONCEDE
        yield mover.lower(), word


def _is_take(mover: str, following: tuple[str, str] | None) -> bool:
    """After a take the skat is shown or laid away. After a game of spades, play begins."""
    if following is None or following[0].lower() == SERVER:
        return True
    return following[0] == mover and ("." in following[1] or len(following[1]) == 1)
