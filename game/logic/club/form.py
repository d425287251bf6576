"""What a scorer is asked about a deal played with real cards. Screens draw it and know no rule."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from game.logic.text import Text, say

Entry: TypeAlias = dict[str, str]
"""The answers, by the names of their questions."""

DECLARER = "declarer"


class Choice(Struct, frozen=True, omit_defaults=True):
    value: str
    label: Text | str
    final: bool = False
    """A tap on it sends the entry, if nothing is left open."""
    barred: Text | None = None


class Question(Struct, frozen=True, omit_defaults=True):
    name: str
    label: Text
    choices: tuple[Choice, ...]
    when: dict[str, tuple[str, ...]] = {}
    """It is asked only while each of these questions has one of these answers."""
    optional: bool = False
    long: bool = False
    """Too many choices for buttons."""


Form: TypeAlias = tuple[Question, ...]


def numbers(values: Iterable[int]) -> tuple[Choice, ...]:
    return tuple(Choice(str(value), str(value)) for value in values)


def asked(form: Sequence[Question], entry: Entry) -> list[Question]:
    return [q for q in form if all(entry.get(name) in among for name, among in q.when.items())]


def objection(form: Sequence[Question], entry: Entry) -> Text | None:
    """Why these are not answers to the form."""
    questions = asked(form, entry)
    for question in questions:
        if question.name not in entry:
            if question.optional:
                continue
            return say("club.entry.unanswered", question=question.label)
        choice = next((c for c in question.choices if c.value == entry[question.name]), None)
        if choice is None:
            return say("club.entry.no_such_choice", question=question.label)
        if choice.barred:
            return choice.barred
    return say("club.entry.stray") if entry.keys() - {q.name for q in questions} else None
