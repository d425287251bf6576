"""Tables on screens: duplicate, five at Skruuvi, comings and goings, and faults."""

import json

from game.club import reports
from game.club.screens import LOOK_AT_RESULT
from game.logic.club.evening import Programme
from game.net import limits
from game.scenes.lan.club_guest import ClubGuestScene
from game.table.requests import Compare, Leave
from game.words import english, numeral
from tests.club.hall import Page
from tools.drive.club_rig import done


class Desktop:
    """A guest of the hall, as a scene's connection."""

    def __init__(self, visitor):
        self.visitor = visitor

    def send(self, request):
        self.visitor.send(request)
        self.visitor.world.settle()

    def poll(self):
        return [self.visitor.state.room]

    def close(self):
        pass


def seated(world, count):
    """The guests by table and place, once the series has started."""
    guests = {name: world.join(name) for name in "ABCDEFGH"[:count]}
    if not world.guests:
        done(world.club.draw() or world.club.start())
    world.run(0.3)
    names = world.club.roster.names
    tables = world.club.evening.series[-1].tables
    return [[guests[names[m]] for m in table.seats if m is not None] for table in tables]


def test_in_duplicate_nothing_is_shown_of_a_deal_that_a_table_has_yet_to_play(hall):
    world = hall(Programme(series=1, deals_at_three=3, duplicate=True))
    fast, slow = seated(world, 6)
    assert [g.state.view.hand for g in fast] == [g.state.view.hand for g in slow]
    late = Page(world, "Late")
    world.play_until(lambda: world.state(0).rows == 2, fast)
    world.step()
    overview = world.club.overview()
    assert any(world.state(0).sheet.feet[place].total for place in range(3))
    assert {placing.total for placing in overview.standings} == {0}
    assert reports.comparison_grid(overview, 0).rows == ()
    assert not any(row.cells[1] for row in reports.list_grid(overview, 0, 0, english).rows)
    assert "compare" not in late.shown["tabs"]
    desktop = world.join("Later")
    desktop.send(Compare(1))
    world.settle()
    assert desktop.state.room.club.comparison is None
    ahead = world.club.evening.series[0].tables[0].seats[0]
    assert world.club.seat(1, 0, ahead).key == "club.refused.seen_cards"

    world.play_until(lambda: world.state(1).rows == 1, slow)
    late.ask("open", tab="compare", row=2)
    assert [row[:2] for row in late.shown["figures"]["rows"]] == [["1", "1"], ["1", "2"]]
    world.step()
    shown = desktop.state.room.club.comparison
    assert (shown.deal, shown.deals) == (0, 1)
    assert [p.value for p in shown.plays] == [world.state(n).sheet.rows[0].value for n in (0, 1)]
    fast[0].send(Compare(1))  # at a table it means nothing
    world.settle()
    assert not fast[0].state.closed and fast[0].state.room.club.comparison is None
    world.play_until(lambda: world.club.overview().series_done)
    totals, (one, two) = world.totals(), (t.seats for t in world.club.evening.series[0].tables)
    assert [totals[m] for m in one] == [-totals[m] for m in two]


def test_deals_can_be_compared_between_series_and_at_the_end(hall, driver):
    world = hall(Programme(deals_at_three=1, level="easy", duplicate=True))
    phone, desktop = Page(world, "Phone"), world.join("Desktop")
    for name in "ABCD":
        world.join(name)
    done(world.club.draw() or world.club.start())
    for series in (1, 2):
        world.step()
        for screen in world.club.lists.screens.values():
            if person := screen.person(world.member("Phone")):
                person.away = True  # a computer plays its cards
        world.play_until(lambda: world.club.overview().series_done)
        world.run(LOOK_AT_RESULT + 1)
        done(world.club.draw() if series == 1 else world.club.finish())
        world.step()
        assert desktop.state.room.club.comparison.series == series
        phone.ask("open", tab="compare", row=0)
        desktop.send(Compare(0))
        world.settle()
        shown = desktop.state.room.club.comparison
        assert (shown.series, shown.deals, phone.shown["deals"]) == (1, series, series)
        assert [row[-1] for row in phone.shown["figures"]["rows"]] == [
            numeral(play.value) for play in shown.plays
        ]
        if series == 1:
            done(world.club.start())

    driver.ctx.push(ClubGuestScene(driver.ctx, Desktop(desktop), [desktop.state.room]))
    driver.tap("show.compare")
    assert "Series 1, deal 1" in driver.texts
    driver.tap("deal.more")
    driver.scene.update(0)
    driver.tap("show.compare")
    assert "Series 2, deal 1" in driver.texts
    assert {numeral(world.state(n).sheet.rows[0].value) for n in (0, 1)} <= set(driver.texts)


def test_a_guest_of_the_first_release_is_told_when_it_cannot_follow(hall, monkeypatch):
    monkeypatch.setattr(limits, "REVISION", 0)
    for programme in (Programme(deals=2), Programme(rules=("spitze",))):
        world = hall(programme)
        assert (world.join("Old").reason, world.club.evening.present) == ("unknown_game", ())

    world = hall(Programme())
    old = world.join("Old")
    done(world.club.draw() or world.club.start())  # a table of three, where four were likely
    world.step()
    assert "join again" in old.state.closed.reason.key and old.state.closed.adjourned
    old.start()
    world.run(0.3)
    assert len(old.state.view.hand) == 10
    assert world.club.lists.screens[0].person(world.member("Old")).first_release


def test_without_duplicate_each_table_has_cards_of_its_own(hall):
    one, two = seated(hall(Programme()), 6)
    assert one[0].state.view.hand != two[0].state.view.hand


def test_five_play_skruuvi_on_screens_with_one_sitting_out_each_set(hall):
    world = hall(Programme("skruuvi", series=1, deals=12), guests=5)
    (five,) = seated(world, 5)
    totals = [0] * 5
    for out in range(5):
        playing = [guest for guest in five if guest is not five[out]]
        world.play_until(
            lambda n=out, p=playing: all(g.state.room.club.sitting == n + 1 for g in p)
        )
        assert five[out].state.room.club.table == 0
        if out == 2:
            world.kill_and_continue()
        world.play_until(lambda p=playing: all(guest.state.finished for guest in p))
        for guest in playing:
            totals[five.index(guest)] += guest.state.totals[guest.state.room.place]
    world.play_until(lambda: all(guest.state.room.club.over for guest in five))
    assert [world.totals()[m] for m in world.club.evening.series[0].tables[0].seats] == totals
    assert any(totals)


def test_a_computer_plays_for_one_who_leaves_and_a_latecomer_takes_that_chair(hall):
    world = hall(Programme(series=1, deals_at_three=6))
    ((leaver, *others),) = seated(world, 3)
    gone = world.club.evening.series[0].tables[0].seats[0]
    world.play_until(lambda: world.state(0).begun == 2)
    leaver.send(Leave())
    world.play_until(lambda: world.state(0).begun == 4, others)
    late = world.join("Late")
    assert late.state.room.club.line.key == "club.where.no_chair"
    done(world.club.seat(0, 0, world.member("Late")))
    world.play_until(lambda: world.state(0).done, [late, *others])
    scores = [outcome.result.scores[0] for outcome in others[0].state.outcomes]
    assert world.totals()[gone] == sum(scores[:2])
    assert world.totals()[world.member("Late")] == sum(scores[4:])
    assert len(world.totals()) == 4
    assert late.state.view.seat == 0


def test_a_table_that_fails_holds_up_no_other(hall, caplog):
    world = hall(Programme(series=1, deals_at_three=3))
    seated(world, 6)
    world.club.lists.screens[0].table.dealer.act = None
    world.play_until(lambda: world.state(1).done)
    assert world.state(0).fault.key == "club.table.failed"
    assert "table 1 has failed" in caplog.text
    assert world.club.finish().key == "club.refused.unfinished"
    done(world.club.set_closed(0, True) or world.club.finish())


def test_computers_do_not_play_out_the_list_of_a_table_that_has_lost_its_network(hall):
    world = hall(Programme(series=1))
    for guest in seated(world, 3)[0]:
        guest.kill()
    world.run(60)
    assert (world.state(0).rows, len(world.state(0).missing)) == (1, 3)


def test_a_phone_is_moved_to_its_next_table_over_the_same_link(hall):
    world = hall(Programme(deals_at_three=3), guests=1, seed=8_765_432_109)
    phone = Page(world, "Anna")
    world.run(0.3)
    done(world.club.set_closed(0, True))
    world.run(0.3)
    states = [message["state"] for message in phone.heard if message["type"] == "screen"]
    assert len(world.club.evening.series) == 2
    assert states[-1] - states[0] > 10**6
    assert not phone.peer.ended
    assert str(world.club.evening.seed) not in json.dumps(phone.heard)
