"""A session as files to keep or pass on: its records, and its score list for a spreadsheet."""

import csv
import io
import os
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path

from game.logic import records
from game.logic.games import GAMES
from game.printing.csv_file import as_text
from game.region import spreadsheet_marks
from game.store.home import home
from game.store.saves import Save
from game.words import Words


def export_folder() -> Path:
    return (
        home() / "exports" if os.environ.get("MATADOR_HOME") else user_documents_path() / "Matador"
    )


def export(save: Save, words: Words, folder: Path) -> list[Path]:
    """Write the files under names that are not in use. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    started = datetime.fromtimestamp(save.header.started)
    stem = f"{save.header.terms.game}-{started:%Y-%m-%d-%H%M}"
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    stem = next(other for other in stems if not any(folder.glob(f"{other}.*")))
    # A spreadsheet takes a file for UTF-8 only if it starts with a byte order mark.
    files = {folder / f"{stem}.csv": score_list(save, words).encode("utf-8-sig")}
    if text := "".join(f"{record}\n" for record in _records(save)):
        files[folder / f"{stem}.sgf"] = text.encode()
    for path, data in files.items():
        path.write_bytes(data)
    return list(files)


def score_list(save: Save, words: Words) -> str:
    """CSV, with the separator that spreadsheets expect on this computer."""
    out = io.StringIO()
    csv.writer(out, delimiter=spreadsheet_marks(words.language).separator).writerows(
        _rows(save, words)
    )
    return out.getvalue()


def _rows(save: Save, words: Words) -> Iterator[list[str | int]]:
    terms, names = save.header.terms, save.header.names
    yield [
        *(words(f"export.{column}") for column in ("deal", "declarer", "contract")),
        *(words(f"export.{column}", name=name) for column in ("score", "total") for name in names),
    ]
    outcomes = save.outcomes
    for done, outcome in enumerate(outcomes, 1):
        players, result = outcome.plan.players, outcome.result
        if not result.void:
            yield [
                outcome.plan.number,
                "" if result.declarer is None else as_text(names[players[result.declarer]]),
                words.at_table([names[player] for player in players], None)(result.label),
                *(score for _, score in sorted(zip(players, result.scores, strict=True))),
                *GAMES[terms.game].totals(terms, outcomes[:done]),
            ]


def _records(save: Save) -> Iterator[str]:
    if not records.format_for(save.header.terms.game):
        return
    # A deal still being played would give its hidden cards away.
    finished = [deal.log for deal in save.deals if deal.log and deal.outcome]
    for number, log in enumerate(finished, 1):
        names = [save.header.names[player] for player in log.plan.players]
        yield records.write(log, names, str(number))
