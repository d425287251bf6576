"""The organiser's screens through an evening, the wall view, and a desktop guest at a club."""

import random
from collections.abc import Iterator
from contextlib import closing

from msgspec.structs import replace

from game.club import check_in
from game.club.club import Club
from game.logic.club.evening import Programme
from game.logic.club.money import Stakes
from game.logic.text import say
from game.net.club.desktop import waiting_room
from game.scenes.club import ClubScene
from game.scenes.lan import join_table
from game.scenes.lan.club_guest import ClubGuestScene
from game.table.messages import Message
from game.table.requests import Request
from game.table.room import ClubComparison, ClubNote, ClubPlay
from tools.drive.club_rig import NAMES, enrol, enter_deals, hosted_club, open_evening
from tools.drive.driver import Driver
from tools.shots.lan import await_network

MONEY = Stakes(100, fee=50, later_fee=100)


def shots_evening(d: Driver) -> Iterator[str]:
    hosted, dice = hosted_club(), random.Random(1)
    d.ctx.push(ClubScene(d.ctx, hosted))
    yield "empty"
    hosted.do(enrol)
    d.tap("new")
    yield "programme"
    d.tap("way.cards")
    d.tap("ok")
    hosted.do(lambda club: club.set_programme(Programme(way="cards", stakes=MONEY)))
    for member in (1, 2):
        d.tap(f"members.{member}")
    yield "members"
    d.tap("wall")
    yield "wall-check-in"
    d.tap("back")
    hosted.do(lambda club: [club.set_present(member, True) for member in club.roster.members])
    d.tap("draw")
    hosted.do(lambda club: (club.set_way(1, "screens"), club.set_way(2, "paper")))
    yield "draw"
    d.tap("table.3")
    yield "table-drawn"
    d.tap("chairs.0")
    yield "pick-sitter"
    d.tap("cancel")
    d.tap("back")
    d.tap("start")
    hosted.do(lambda club: enter_deals(club, 0, 17, dice))
    hosted.do(lambda club: enter_deals(club, 3, 36, dice))
    d.tap("table.0")
    d.tap("rows.16")
    yield "correct"
    d.tap("ok")
    yield "table-cards"
    d.tap("back")
    d.tap("table.2")
    d.tap("type_foot")
    yield "foot"
    d.tap("cancel")
    d.tap("back")
    hosted.do(_claim)
    yield "tables"
    d.tap("claim")
    yield "claim"
    d.tap("deny")
    d.tap("tab.standings")
    yield "standings"
    d.tap("wall")
    yield "wall"
    d.tap("back")
    d.tap("print")
    yield "print"
    d.tap("cancel")
    d.tap("more")
    yield "menu"


def _claim(club: Club) -> None:
    for seal in ("old", "new"):
        check_in.as_member(club, seal, 8)


def shots_hundred(d: Driver) -> Iterator[str]:
    hosted, dice = hosted_club(), random.Random(2)

    def play(club: Club) -> None:
        enrol(club, [f"{NAMES[n % 13].split()[0]} {NAMES[n // 8].split()[1]}" for n in range(100)])
        open_evening(club, Programme(way="cards", stakes=MONEY))
        club.draw()
        club.start()
        for index in range(25):
            enter_deals(club, index, 3, dice)

    hosted.do(play)
    d.ctx.push(ClubScene(d.ctx, hosted))
    d.tap("wall")
    yield "wall-hundred"


def shots_guest(d: Driver) -> Iterator[str]:
    with closing(hosted_club()) as hosted:
        hosted.do(enrol)
        hosted.do(lambda club: open_evening(club, Programme(way="cards")))
        hosted.do(lambda club: club.draw() or club.start())
        hosted.do(lambda club: enter_deals(club, 0, 9, random.Random(3)))
        hosted.listen(discovery_ports=[0])
        join_table(d.ctx, hosted.addresses[0], "Ilse Vogt")
        await_network(d, lambda: "standings.0" in d.controls)
        yield "guest"


def shots_compare(d: Driver) -> Iterator[str]:
    grand, clubs = (say("skat.contract.plain", trump=say(f"skat.trump.{t}")) for t in "GC")
    plays = (
        ClubPlay(1, NAMES[0], grand, 78, 96),
        ClubPlay(2, NAMES[5], clubs, 58, -72),
        ClubPlay(3, say("club.computer"), clubs, 91, 48),
    )
    compared = ClubComparison(4, 12, 1, 5, say("club.report.card_points"), plays)
    with closing(hosted_club()) as hosted:
        hosted.do(lambda club: open_evening(club, Programme(duplicate=True)))
        room = waiting_room(hosted.overview, "", Programme().terms(4), None)
    note = ClubNote(line=say("club.where.done"), comparison=compared)
    d.ctx.push(ClubGuestScene(d.ctx, _Silent(), [replace(room, club=note)]))
    d.tap("show.compare")
    yield "guest-compare"


class _Silent:
    def send(self, request: Request) -> None:
        pass

    def poll(self) -> list[Message]:
        return []

    def close(self) -> None:
        pass
