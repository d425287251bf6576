"""The organiser's screens, and a desktop guest's, driven by taps."""

import csv
from contextlib import closing

import pytest

from game.club.club import Club
from game.logic.club.evening import Programme
from game.scenes.club import ClubScene
from game.scenes.lan import join_table
from game.scenes.lan.club_guest import ClubGuestScene
from game.scenes.review.scene import ReviewScene
from game.scenes.table import TableScene
from game.store.club.store import ClubStore
from game.store.export import export_folder
from tools.drive.club_rig import done, enrol, hosted_club, open_evening
from tools.shots.lan import await_network


def taps(driver, *names):
    for name in names:
        driver.tap(name)


def fill(driver, **texts):
    driver.wait(1)  # a click just after a touch is taken for its echo
    for name, text in texts.items():
        driver.click(name.replace("_", "."))
        driver.type(str(text))


@pytest.fixture
def hosted(driver):
    hosted = hosted_club()
    driver.ctx.push(ClubScene(driver.ctx, hosted))
    return hosted


def test_an_evening_from_the_import_to_the_printed_standings(driver, hosted):
    export_folder().mkdir(parents=True)
    names = "Name;Vorname\nWeiß;Jörg\n" + "".join(f"{n};=A\n" for n in "BCDE")
    (export_folder() / "members.csv").write_bytes(names.encode("cp1252"))
    taps(driver, "import", "files.members.csv")
    assert "Rows read: 5. New members: 5. Changed: 0." in " ".join(driver.texts)
    taps(driver, "ok", "new", "series", "list.1", "way.cards", "ok", "add")
    fill(driver, name="Zoe")
    taps(driver, "ok", *(f"members.{member}" for member in range(1, 6)), "draw")
    taps(driver, "table.1", "way.paper", "chairs.0", "list.1", "back", "start", "finish")
    assert "Tables 1, 2 have not finished. Wait, or close their lists." in " ".join(driver.texts)

    taps(driver, "ok", "table.1", "type_foot")
    fill(driver, points_0=400, won_0=10, lost_0=2, points_1=300, won_1=11, lost_1=1)
    fill(driver, points_2="−60", won_2=6, lost_2=4)
    driver.tap("ok")
    taps(driver, "back", "table.0", "enter", "ok")
    assert "Still to answer: Declarer." in driver.texts
    for field, value in (("declarer", 0), ("game", "G"), ("matadors", 4), ("outcome", "won")):
        direct = f"{field}.{value}"
        taps(driver, *([direct] if direct in driver.controls else [field, f"list.{value}"]))
    taps(driver, "ok", "more", "close", "yes", "back", "finish", "print", "format.csv", "ok", "ok")

    (path,) = export_folder().glob("*-standings.csv")
    rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert [row[2] for row in rows] == ["Total", "1040", "1000", "170", "160", "0", "0"]
    assert rows[2][1] == "Jörg Weiß"
    assert "'=A B" in [row[1] for row in rows]
    taps(driver, "ok", "show.season")
    assert "1040.00" in driver.texts


def test_the_organiser_replays_a_deal_of_an_earlier_series(driver, hosted):
    hosted.do(lambda club: enrol(club, ["Anna"]))
    programme = Programme(deals_at_three=1, level="easy", duplicate=True)
    hosted.do(lambda club: open_evening(club, programme))
    hosted.listen(discovery_ports=[0])
    done(hosted.do(lambda club: club.draw() or club.start() or club.go_on(0)))
    await_network(driver, lambda: hosted.overview.series_done)
    done(hosted.do(lambda club: club.draw() or club.start()))
    await_network(driver, lambda: len(hosted.overview.sheets) == 2)
    taps(driver, "tab.standings", "show.compare")
    assert "standings.0" not in driver.controls
    taps(driver, "series.less", "standings.0")
    assert isinstance(driver.scene, ReviewScene)


def test_a_backup_brings_back_what_was_there(driver, hosted):
    hosted.do(enrol)
    taps(driver, "new", "ok", "members.1", "more", "back_up", "ok")
    taps(driver, "edit", "members.1", "remove", "yes")
    assert "members.1" not in driver.controls
    (backup,) = export_folder().iterdir()
    taps(driver, "more", "restore", f"files.{backup.name}", "yes", "ok")
    assert "members.1" in driver.controls
    assert (hosted.overview.evening.present, bool(hosted.urls)) == ((1,), True)


def test_the_title_says_so_when_the_club_is_open_elsewhere(driver):
    with closing(ClubStore()):
        driver.tap("club")
        assert "open in another Matador" in " ".join(driver.texts)
    taps(driver, "ok", "club")
    assert isinstance(driver.scene, ClubScene)


def test_a_desktop_guest_goes_from_table_to_table(driver):
    with closing(hosted_club()) as hosted:
        done(hosted.do(lambda club: club.begin(Programme(deals=1, deals_at_three=1), 1)))
        hosted.listen(discovery_ports=[0])
        join_table(driver.ctx, hosted.addresses[0], "Ilse")
        await_network(driver, lambda: isinstance(driver.scene, ClubGuestScene))
        for players in (3, 4):
            done(hosted.do(Club.draw))
            if players == 4:
                done(hosted.do(lambda club: club.set_present(club.roster.add("Late").id, True)))
                done(hosted.do(lambda club: club.set_present(club.roster.add("Later").id, True)))
                done(hosted.do(lambda club: club.set_present(club.roster.add("Last").id, True)))
            done(hosted.do(lambda club: club.start() or club.go_on(0)))
            await_network(
                driver, lambda: isinstance(driver.scene, TableScene) and driver.scene.view
            )
            assert len(driver.scene.state.room.players) == players
            done(hosted.do(lambda club: club.set_closed(0, True)))
            await_network(driver, lambda: "standings.0" in driver.controls)
        done(hosted.do(Club.finish))
        await_network(driver, lambda: "The evening is over" in " ".join(driver.texts))
