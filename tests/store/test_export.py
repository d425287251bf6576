import csv

import pytest

from game.logic.games import GAMES
from game.store.export import export
from game.store.record_files import read_records
from game.store.saves import Header, Save, SavedDeal
from game.words import Words, english
from tests.playouts import random_session, usual_terms

NAMES = ("=1+1", 'Jörg; "J", ]', "007", "TRUE")


def played(game):
    sessions, seats = list(random_session(usual_terms(game))), GAMES[game].seats(())
    deals = tuple(SavedDeal(s.position.log, s.outcomes[-1]) for s in sessions)
    return Save(Header(sessions[0].terms, NAMES[:seats], (None,) * seats), deals), sessions[-1]


@pytest.mark.parametrize("game", GAMES)
def test_the_records_read_back_with_the_same_scores(tmp_path, game):
    save, session = played(game)
    _, records = export(save, english, tmp_path)
    scores = [sorted(record.position.deal.result.scores) for record in read_records(records)]
    assert scores == [sorted(outcome.result.scores) for outcome in session.outcomes]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";"), ("fi", ";")])
def test_the_score_list_follows_the_players_and_names_stay_text(tmp_path, language, separator):
    save, session = played("skruuvi")
    sheet, _ = export(save, Words(language), tmp_path)
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines(), delimiter=separator)
    totals = session.game.totals(session.terms, session.outcomes)
    assert [sum(int(row[column]) for row in rows) for column in range(3, 7)] == totals
    assert list(map(int, rows[-1][7:])) == totals
    assert all(cell[0].isalpha() for cell in head)
    assert {row[1] for row in rows} - {""} == {"'=1+1", NAMES[1], "'007", "'TRUE"}


def test_an_earlier_export_is_kept(tmp_path):
    save, _ = played("skat")
    assert not set(export(save, english, tmp_path)) & set(export(save, english, tmp_path))


def test_a_deal_still_being_played_is_left_out(tmp_path):
    save, _ = played("skat")
    under_way = Save(save.header, (SavedDeal(save.logs[0]),))
    assert [path.suffix for path in export(under_way, english, tmp_path)] == [".csv"]


def test_a_game_without_a_record_format_still_exports_its_score_list(tmp_path, monkeypatch):
    save, _ = played("skruuvi")
    monkeypatch.setattr(GAMES["skruuvi"], "family", "whist")
    assert [path.suffix for path in export(save, english, tmp_path)] == [".csv"]
