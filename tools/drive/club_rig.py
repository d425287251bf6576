"""A club on loopback with made-up members and lists, for screenshots, tests and benchmarks."""

import os
import random
from collections.abc import Sequence

from game.ai.worker import Thinker
from game.club.club import Club
from game.logic.club.entries import Writing, form_for, scored
from game.logic.club.evening import Charter, Programme
from game.logic.club.form import Entry, asked
from game.logic.terms import Plan, Terms
from game.logic.text import Text
from game.net.addresses import LOOPBACK
from game.net.club.hosting import HostedClub, Ports
from game.store.club.members_file import Listed
from tools.drive.quick_thinker import QuickThinker

NAMES = (
    *("Anna Schmidt", "Anna Schmidt", "Jörg Weiß", "Väinö Mäkelä", "Łukasz Nowak", "Dora Lehmann"),
    *("Emil Roth", "Friederike Müller-Lüdenscheidt", "Gerd Özdemir", "Helga Braun", "Ilse Vogt"),
    *("Kai Virtanen", "Lena Groß"),
)


def hosted_club(thinker: Thinker | None = None, grace: float = 30.0) -> HostedClub:
    os.environ["MATADOR_WEB_NAMES"] = "table.test"
    return HostedClub(thinker or QuickThinker(), Ports(LOOPBACK, 0, 0), grace)


def done(refusal: object) -> None:
    if isinstance(refusal, Text):
        raise AssertionError(refusal)


def enrol(club: Club, names: Sequence[str] = NAMES) -> None:
    done(club.set_charter(Charter("Skatfreunde Altenburg")))
    done(club.roster.merge([Listed(name, str(number)) for number, name in enumerate(names, 101)]))


def open_evening(club: Club, programme: Programme, seed: int = 1) -> None:
    """With every member here."""
    done(club.begin(programme, seed))
    for member in club.roster.members:
        done(club.set_present(member, True))


def any_entry(terms: Terms, plan: Plan, dice: random.Random) -> Entry:
    """A possible one, mostly plain and mostly won."""
    while True:
        entry: Entry = {}
        for question in form_for(terms, plan):
            if asked([question], entry) and (not question.optional or dice.random() < 0.12):
                choices = question.choices
                if question.name == "matadors" or (choices[0].final and dice.random() < 0.6):
                    choices = tuple(c for c in choices if c.value in ("1", "2", "-1", "-3", "won"))
                entry[question.name] = dice.choice(choices).value
        if not isinstance(scored(terms, plan, entry), Text):
            return entry


def enter_deals(club: Club, index: int, count: int, dice: random.Random) -> None:
    """As the organiser, at a table of the latest series, or as many as its list has room for."""
    series = len(club.evening.series) - 1
    for _ in range(count):
        state = club.lists.states[series][index]
        if state.plan:
            entry = any_entry(state.sheet.terms, state.plan, dice)
            done(club.write(series, index, Writing(str(dice.random()), len(state.outcomes), entry)))
