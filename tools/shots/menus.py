"""The title, set-up, settings, history and statistics, and the toolkit's overlays."""

from collections.abc import Iterator
from functools import cache

import pygame
from msgspec.structs import replace

from game.ai import matches
from game.logic.games import GAMES
from game.logic.session import Session
from game.logic.terms import Terms
from game.logic.text import say
from game.scenes import presets, starting
from game.store.saves import Header, Save, SavedDeal
from game.ui.keyboard import TextDialog
from tools.drive.driver import Driver

LONG_NAME = "Wilhelmiina Ääri"


@cache
def saved(terms: Terms, deals: int | None = None) -> Save:
    """A session as easy computers play it, broken off after `deals`."""
    seats = GAMES[terms.game].seats(terms.rules)
    session, played = Session(terms), list[SavedDeal]()
    while not session.over and len(played) != deals:
        session = session.deal(seed=7)
        assert session.position
        position = matches.play_out(session.position, ("easy",) * seats, 7)
        for move in position.log.moves:
            after = session.after(move.seat, move.action)
            assert isinstance(after, Session)
            session = after
        played.append(SavedDeal(position.log, session.outcomes[-1]))
    names = (LONG_NAME, "Helmi", "Aino", "Eero")[:seats]
    levels = (None, *["medium"] * (seats - 1))
    return Save(Header(terms, names, levels, finished=session.over, started=1.8e9), tuple(played))


def shots_title(d: Driver) -> Iterator[str]:
    d.wait(1.5)
    yield "title"
    d.tap("language")
    yield "language"
    d.ctx.saves.write(saved(Terms("skat-historic", 9), 2))
    d.ctx.home()
    d.display.fullscreen = True
    yield "title-continue"
    d.ctx.toast(say("ui.error"), warning=True)
    d.ctx.change(high_contrast=True)
    yield "title-high-contrast"


def shots_setup(d: Driver) -> Iterator[str]:
    d.tap("setup")
    for preset in presets.all_presets():
        d.tap(f"preset.{preset}")
        yield f"setup-{preset}"
        if preset != "tournament":
            d.tap("rules")
            yield f"rules-{preset}"
            d.tap("done")


def shots_characters(d: Driver) -> Iterator[str]:
    d.tap("setup")
    d.tap("characters")
    d.tap("character.Aino.careful")
    d.tap("character.Eero.hand")
    yield "characters"
    d.tap("done")
    yield "setup"
    d.tap("start")
    d.until(lambda: "call.p" in d.controls)
    d.settle()
    yield "table"


def shots_settings(d: Driver) -> Iterator[str]:
    d.tap("settings")
    for tab in ("play", "cards", "general"):
        d.tap(f"tab.{tab}")
        yield f"settings-{tab}"
    d.tap("name")
    d.type(LONG_NAME)
    yield "keyboard"
    d.tap("page")
    yield "keyboard-signs"
    d.ctx.replace(TextDialog(say("title.join"), "192.168.178.20:47320", print, 40, "address"))
    yield "keypad"
    d.tap("page")
    yield "keypad-letters"


def shots_records(d: Driver) -> Iterator[str]:
    d.tap("history")
    yield "history-empty"
    d.ctx.home()
    for save in (
        saved(Terms("skat-historic", 9), 2),
        saved(Terms("skruuvi", 4)),
        saved(Terms("skat", 12, "seeger-fabian", ("four-players", "ramsch"))),
    ):
        d.ctx.saves.write(save)
    d.tap("history")
    yield "history"
    d.tap("session.0")
    yield "session"
    d.tap("delete")
    yield "session-delete"
    d.tap("keep")
    d.tap("back")
    d.tap("session.2")
    yield "session-unfinished"
    d.ctx.home()
    d.tap("statistics")
    yield "statistics"
    d.tap("family.skruuvi")
    yield "statistics-skruuvi"
    d.tap("player")
    yield "statistics-players"


def shots_for_everyone(d: Driver) -> Iterator[str]:
    """The table under each of the settings that change how it looks."""
    starting.play(d.ctx, Terms("skat", 9), "easy", seed=3)
    d.until(lambda: "call.p" in d.controls)
    d.settle()
    d.press(pygame.K_TAB)
    usual = d.ctx.settings
    for name, settings in {
        "german-deck": replace(usual, deck="german"),
        "two-colours-large-print": replace(usual, four_colours=False, large_print=True),
        "high-contrast": replace(usual, high_contrast=True),
    }.items():
        d.ctx.reset(settings)
        yield name
