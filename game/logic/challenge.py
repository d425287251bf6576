"""Challenge codes: eight characters that deal the same session on any machine.

A code is a 40-bit number in Crockford's base 32: 5 bits for the terms, 25 for the cards, and 10
that fix its remainder by a prime. That catches any one wrong character and any swapped pair.
The number is also the session's seed, so a saved game knows its code.
"""

import secrets
import unicodedata

from msgspec import Struct

from game.logic.games import GAMES, part
from game.logic.shuffle import derive
from game.logic.terms import Terms
from game.logic.text import Text, say

_BY_NUMBER: dict[int, Terms] = {
    number: terms
    for game in GAMES
    for number, terms in getattr(part("game.logic.{family}", game), "CHALLENGES", {}).items()
}
"""Codes in people's hands hold these numbers, so one that has been given out never changes."""
_NUMBERS = {terms: number for number, terms in _BY_NUMBER.items()}
TERMS = tuple(_NUMBERS)

LENGTH = 8
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CARD_BITS, _CHECK_BITS, _PRIME = 25, 10, 1021


class Challenge(Struct, frozen=True):
    terms: Terms
    seed: int

    @property
    def code(self) -> str:
        text = "".join(_ALPHABET[self.seed >> 5 * place & 31] for place in range(LENGTH))[::-1]
        return f"{text[:4]}-{text[4:]}"


def fresh(terms: Terms) -> Challenge:
    return _challenge(terms, secrets.randbits(_CARD_BITS))


def daily(terms: Terms, year: int, month: int, day: int) -> Challenge:
    return _challenge(terms, derive("daily", year, month, day, _NUMBERS[terms]))


def read(code: str) -> Challenge | Text:
    """The challenge, or what is wrong with the code. Case, spaces and dashes do not matter."""
    typed = unicodedata.normalize("NFKC", code).upper().translate(_LOOKALIKES)
    characters = [character for character in typed if character.isalnum()]
    if len(characters) != LENGTH:
        return say("challenge.wrong_length", length=LENGTH, typed=len(characters))
    if not set(characters) <= set(_ALPHABET):
        return say("challenge.mistyped")
    seed = 0
    for character in characters:
        seed = seed << 5 | _ALPHABET.index(character)
    if not _checks(seed):
        return say("challenge.mistyped")
    kind = seed >> _CARD_BITS + _CHECK_BITS
    return Challenge(_BY_NUMBER[kind], seed) if kind in _BY_NUMBER else say("challenge.newer")


def recognise(terms: Terms, seed: int | None) -> Challenge | None:
    """The challenge that a session with these terms and this seed is, if it is one."""
    if seed is None or terms not in TERMS or not _checks(seed):
        return None
    return Challenge(terms, seed) if seed >> _CARD_BITS + _CHECK_BITS == _NUMBERS[terms] else None


def _challenge(terms: Terms, lot: int) -> Challenge:
    body = (_NUMBERS[terms] << _CARD_BITS | lot % 2**_CARD_BITS) << _CHECK_BITS
    return Challenge(terms, body + (1 - body) % _PRIME)


def _checks(seed: int) -> bool:
    return seed % _PRIME == 1
