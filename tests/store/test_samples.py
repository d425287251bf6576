"""What release 0.1.0 stored must open in every later one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import json, to_builtins

from game.logic.terms import Terms
from game.store import kiosk
from game.store.database import FILE, Database
from game.store.high_scores import Contest, HighScores
from game.store.record_files import read_records
from game.store.saves import Saves
from game.store.settings import SettingsFile
from game.store.tickets import Tickets
from game.table import local
from game.table.saving import load
from game.table.seating import seal
from game.words import lookup
from tests.table.people import Dice, Seat

SAMPLE = Path(__file__).parent / "samples" / "0.1.0"
SKAT, SKRUUVI, FINISHED = "e526bbdb32482ac1", "4da5a3ebed3a325b", "a937eb64d7389150"
LAN, AS_GUEST = "0772d4cf30a2cf4b", "5f1e0c9a7b3d2e84-0-291"


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(SAMPLE, home)
    with closing(sqlite3.connect(home / FILE)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript((SAMPLE / "matador.sql").read_text("utf-8"))


@pytest.fixture
def saves(stored):
    with closing(Database()) as database:
        yield Saves(database)
        assert database.take_warnings() == []


def continued(saves, id):
    seat = Seat(local.resume(id, Dice(), saves))
    seat.poll()
    return seat


def totals(standings):
    return {standing.player: standing.total for standing in standings}


def holds(now, then):
    """Whether all that was there still is. A later release may have added fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list | tuple):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def word_keys(value):
    if isinstance(value, dict):
        yield from [value["key"]] if "key" in value else []
        value = list(value.values())
    if isinstance(value, list | tuple):
        for part in value:
            yield from word_keys(part)


def test_every_session_is_listed(saves):
    assert [header.id for header in saves.headers(finished=False)] == [LAN, SKRUUVI, SKAT]
    assert [header.id for header in saves.headers(finished=True)] == [AS_GUEST, FINISHED]


def test_a_skat_deal_goes_on_at_the_same_card(saves):
    seat = continued(saves, SKAT)
    room, view = seat.state.room, seat.state.view
    assert room.terms == Terms(
        "skat", 18, "seeger-fabian", ("kontra", "schieberamsch", "bock-sixty")
    )
    assert [player.level for player in room.players[1:]] == ["medium", "strong"]
    assert (seat.state.names[0], room.seed) == ("Väinö", 3)
    assert (view.plan.number, len(view.tricks), seat.to_act) == (2, 3, True)
    assert set(view.hand) == {"SJ", "HJ", "CT", "CK", "CQ", "C9", "DA"}
    assert totals(seat.state.standings) == {0: 0, 1: 146, 2: 0}
    seat.play_until(lambda: seat.state.view.plan.number == 3)


def test_a_skruuvi_deal_goes_on_in_the_middle_of_the_passing(saves):
    seat = continued(saves, SKRUUVI)
    assert (seat.state.prompt.phase, seat.state.prompt.packet.to) == ("hand_on", (1, 2, 3))
    assert " ".join(seat.state.view.hand[-4:]) == "C4 C6 D3 D5", "the packet keeps its order"
    assert len(seat.state.view.hand) == 16
    seat.play_until(lambda: seat.state.outcomes)


def test_a_finished_session_replays_to_its_stored_results(saves):
    save, session = saves.resume(FINISHED)
    assert session.over
    assert totals(session.standings) == {0: -40, 1: 60, 2: -36}
    stored, replayed = (
        [(outcome.result.contract, outcome.result.scores) for outcome in outcomes]
        for outcomes in (save.outcomes, session.outcomes)
    )
    assert stored == replayed


def test_a_guests_history_has_its_results_without_the_cards(saves):
    save = saves.read(AS_GUEST)
    assert (save.header.guest, save.header.terms, save.logs) == (True, Terms("skruuvi", 4), [])
    assert sum(outcome.result.scores[0] for outcome in saves.outcomes(AS_GUEST)) == 67


def test_stored_results_still_have_their_words(saves):
    deals = [saves.read(header.id).deals for header in saves.headers()]
    keys = set(word_keys(to_builtins(deals)))
    assert {"skat.headline.won", "skruuvi.kind.kitty"} <= keys
    assert [key for key in keys if lookup(key) is None] == []


def test_a_lan_table_knows_its_guest_by_the_ticket(saves):
    ledger, logs = load(saves, LAN)
    options, seating = ledger.options, ledger.seating
    assert (ledger.lan, ledger.pin, ledger.port, len(logs[0].moves)) == (True, "4711", 47320, 1)
    assert (options.hints, options.open_review) == (False, True)
    assert (options.grace, options.turn_clock) == (45, 60)
    people = [(person.name, person.place, person.host) for person in seating.people]
    assert people == [("Anna", 0, True), ("Jürgen", 1, False), ("Wanda", None, False)]
    assert seating.barred == [seal("removed")]
    ticket = Tickets().find(ledger.table, "Jürgen")
    ticket.release()
    assert seating.sealed(seal(ticket.token)).dealt == 1


def test_a_high_score_stays_in_its_table(saves):
    scores = HighScores(saves.database)
    contest = Contest(Terms("skat", 9, "seeger-fabian", ("kontra", "ramsch")), "strong")
    assert scores.contests() == [contest]
    assert [(score.initials, score.total) for score in scores.table(contest)] == [("VÄI", 412)]


def test_every_setting_is_kept():
    file, then = SettingsFile(), json.decode((SAMPLE / "settings.json").read_bytes())
    del then["version"]
    assert holds(to_builtins(file.load()), then)
    assert file.warnings == []


def test_a_kiosk_keeps_its_operators_choices():
    assert kiosk.load() == kiosk.Choices(
        "2468", ("skat", "skruuvi"), "de", 120, 40, lan=False, name="Zum Hirschen"
    )


def test_records_give_the_results_that_they_state():
    records = list(read_records(SAMPLE / "records.txt"))
    contracts = [record.position.deal.result.contract for record in records]
    assert " ".join(contracts) == "DHS S HHS ramsch GH S2 N 7G all-pass 7G thrown-in"
    assert [record.dispute for record in records] == [None] * len(records)
