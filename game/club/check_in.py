"""Which member a phone or a desktop belongs to. It is known by the seal of its token."""

from game.club.club import Club
from game.logic.club.evening import MOST_PLAYERS, Member
from game.logic.text import Text, say
from game.table.names import distinct, person_name

MOST_CANDIDATES = 8
_BARRED_KEPT = 256


def by_name(club: Club, seal: str, name: str, can_choose: bool) -> Text | None:
    """Check a newcomer in, unless it may be any of several `candidates` and `can_choose`."""
    evening = club.evening
    if evening.over:
        return say("club.refused.over")
    namesakes = club.roster.called(name)
    free = [member for member in namesakes if member.id not in evening.seals.values()]
    if len(namesakes) == len(free) == 1 or (free and evening.headless):
        return as_member(club, seal, free[0].id)
    if can_choose and not evening.headless and candidates(club, name):
        return None
    if free:
        return say("club.refused.which_one", names=", ".join(club.roster.short[m.id] for m in free))
    return as_newcomer(club, seal, name, numbered=True)


def candidates(club: Club, name: str) -> list[Member]:
    found = {
        member.id: member for member in (*club.roster.called(name), *club.roster.resembling(name))
    }
    return list(found.values())[:MOST_CANDIDATES]


def as_newcomer(club: Club, seal: str, name: str, numbered: bool = False) -> Text | None:
    """With `numbered`, a name that is checked in already gets a number, as at any table."""
    evening, roster = club.evening, club.roster
    if len(evening.present) >= MOST_PLAYERS:
        return say("club.refused.full", most=MOST_PLAYERS)
    if numbered:
        taken = [
            person_name(roster.members[m].name)
            for m in evening.seals.values()
            if m in roster.members
        ]
        name = distinct(person_name(name), taken)
        if known := roster.called(name):
            return as_member(club, seal, known[0].id)
    member = roster.add(name, durable=False)
    return member if isinstance(member, Text) else as_member(club, seal, member.id)


def as_member(club: Club, seal: str, member: int) -> Text | None:
    """A member who has checked in with another phone stays with it until the organiser agrees."""
    if member in club.evening.seals.values():
        club.claims[seal] = member
        return None
    seals = club.evening.seals | {seal: member}
    return club.set_present(member, True) or club.change(durable=False, seals=seals)


def grant(club: Club, seal: str) -> Text | None:
    """Let a new phone take the member's place. The old one is shut out."""
    if (member := club.claims.pop(seal, None)) is None:
        return None
    old = [known for known, owner in club.evening.seals.items() if owner == member]
    barred = (*club.evening.barred, *old)[-_BARRED_KEPT:]
    return club.change(seals=_without(club, member) | {seal: member}, barred=barred)


def deny(club: Club, seal: str) -> Text | None:
    club.claims.pop(seal, None)
    return club.change(barred=(*club.evening.barred, seal)[-_BARRED_KEPT:])


def forget(club: Club, member: int) -> Text | None:
    """Free a member for another phone, as after a check-in under the wrong name."""
    return club.change(durable=False, seals=_without(club, member))


def _without(club: Club, member: int) -> dict[str, int]:
    return {seal: owner for seal, owner in club.evening.seals.items() if owner != member}
