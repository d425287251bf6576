"""The members. Each has an id, so names may be shared and may change."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.logic.club.evening import MOST_MEMBERS, NAME_LENGTH, Member, shown_names
from game.logic.text import Text, say
from game.store.club.members_file import NUMBER_LENGTH, Listed
from game.store.club.store import ClubStore
from game.table import names
from game.table.names import person_name, plain


class Roster:
    def __init__(self, store: ClubStore) -> None:
        self._store = store
        self.members = {member.id: member for member in store.members()}
        """Replaced, and never changed in place. So are `names` and `short`."""
        self.names = shown_names(self.members.values())
        self.short = _short_names(self.current)
        """As a table on screens has room for."""

    @property
    def current(self) -> list[Member]:
        return [member for member in self.members.values() if not member.former]

    def add(self, name: str, number: str = "", durable: bool = True) -> Member | Text:
        member = _tidy(Member(self._store.next_member_id(), name, number))
        return self._keep([member], durable) or member

    def edit(self, member: Member) -> Text | None:
        return self._keep([_tidy(member)])

    def merge(self, listed: Sequence[Listed]) -> tuple[int, int] | Text:
        """Take in a spreadsheet, and say how many are new and how many have changed.

        A number finds its member under any name. Without one, a name is new only where the file
        has it more often than the club does.
        """
        numbered = {member.number: member for member in self.members.values() if member.number}
        named = {row.number for row in listed if row.number}
        unclaimed = [member for member in self.current if member.number not in named]
        first_id, new, changed = self._store.next_member_id(), list[Member](), []
        for row in listed:
            wanted = _tidy(Member(first_id + len(new), *row))
            known = numbered.get(wanted.number) or _take_namesake(unclaimed, wanted)
            if known is None:
                new.append(wanted)
            elif known != (updated := Member(known.id, wanted.name, wanted.number or known.number)):
                changed.append(updated)
        return self._keep([*new, *changed]) or (len(new), len(changed))

    def called(self, typed: str) -> list[Member]:
        """Those who have this name, as far as a guest can send it, or go by it at a table."""
        wanted = person_name(typed).casefold()
        if known := [m for m in self.current if self.short[m.id].casefold() == wanted]:
            return known
        return [member for member in self.current if _cut(member.name) == wanted]

    def resembling(self, typed: str) -> list[Member]:
        """Those in whose names each typed word begins a word, as "ann s" does in Anna Schmidt."""
        starts = typed.casefold().split()
        return [
            member
            for member in self.current
            if all(any(w.startswith(s) for w in member.name.casefold().split()) for s in starts)
        ]

    def _keep(self, members: Sequence[Member], durable: bool = True) -> Text | None:
        after = self.members | {member.id: member for member in members}
        numbers = Counter(member.number for member in after.values() if not member.former)
        if not all(member.name for member in members):
            return say("club.refused.no_name")
        if numbers.total() > MOST_MEMBERS:
            return say("club.refused.members", most=MOST_MEMBERS)
        if twice := next((m.number for m in members if m.number and numbers[m.number] > 1), None):
            return say("club.refused.number_taken", number=twice)
        if refusal := self._store.write_members(members, durable):
            return refusal
        self.members, self.names = after, shown_names(after.values())
        self.short = _short_names(self.current)
        return None


def alphabetical(name: str) -> tuple[str, str]:
    """Sorts Ä with A, whatever the letter case."""
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), name


@lru_cache(maxsize=2 * MOST_MEMBERS)
def _cut(name: str) -> str:
    return person_name(name).casefold()


def _short_names(members: Sequence[Member]) -> dict[int, str]:
    """Those that would be alike end in the member's number, or else its id."""
    bearers, short = Counter(_cut(member.name) for member in members), {}
    for member in members:
        ending = f" {member.number or f'#{member.id}'}" if bearers[_cut(member.name)] > 1 else ""
        short[member.id] = member.name[: names.NAME_LENGTH - len(ending)].rstrip() + ending
    return short


def _tidy(member: Member) -> Member:
    name, number = plain(member.name, NAME_LENGTH), plain(member.number, NUMBER_LENGTH)
    return replace(member, name=name, number=number)


def _take_namesake(unclaimed: list[Member], wanted: Member) -> Member | None:
    for at, member in enumerate(unclaimed):
        if member.name.casefold() == wanted.name.casefold() and not (
            member.number and wanted.number
        ):
            return unclaimed.pop(at)
    return None
