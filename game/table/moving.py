"""People changing places. Each function returns the reason if the change is refused."""

import random

from game.logic.text import Text, say
from game.table.ledger import Ledger
from game.table.room import Stage
from game.table.seating import Person, Seating


def sit(ledger: Ledger, stage: Stage, person: Person, place: int | None) -> Text | None:
    if place is not None and place in (person.place, person.claim):
        return None
    if ledger.assigned or (person.automatic and (place is None or stage != "lobby")):
        return say("rules.not_now")
    if place is not None and place not in ledger.seating.free:
        return say("net.refused.taken")
    if not ledger.lan or (person.place is not None and stage == "playing"):
        return say("net.refused.in_deal")
    if None not in (person.place, place) and stage == "between":
        return say("net.refused.in_session")
    if person.automatic:
        ledger.seating.rename(person, person.name)
    person.place, person.claim, person.ready, person.automatic = None, place, False, False
    if stage != "playing":
        ledger.seating.grant_claims()
    return None


def swap(seating: Seating, stage: Stage, person: Person | None, place: int) -> Text | None:
    if stage != "lobby":
        return say("net.refused.in_session")
    if person is None or person.place is None or place not in range(len(seating.levels)):
        return say("rules.not_now")
    order = list(range(len(seating.levels)))
    order[place], order[person.place] = person.place, place
    seating.rearrange(order)
    return None


def draw_lots(seating: Seating, stage: Stage) -> Text | None:
    if stage != "lobby":
        return say("net.refused.in_session")
    places = len(seating.levels)
    seating.rearrange(random.SystemRandom().sample(range(places), places))
    seating.lots += 1
    return None


def share_screen(seating: Seating, stage: Stage) -> Text | None:
    if stage != "lobby":
        return say("net.refused.in_session")
    seating.host.place, seating.host.automatic = None, True
    return None


def give_seat(seating: Seating, stage: Stage, person: Person, place: int) -> Text | None:
    """The person takes the place of somebody absent, with their name and their cards."""
    absent = seating.at(place)
    if absent is None or absent.linked or absent.host or person.host:
        return say("net.refused.taken")
    if stage == "playing" and person.dealt is not None:
        return say("net.refused.in_deal")  # they would see two hands
    seating.people.remove(absent)
    person.name, person.place, person.dealt = absent.name, place, absent.dealt
    person.claim, person.namesake, person.ready = None, None, absent.ready
    return None
