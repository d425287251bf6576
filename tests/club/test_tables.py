"""Tables on screens: duplicate, five at Skruuvi, comings and goings, and faults."""

import json

from game.club import reports
from game.logic.club.evening import Programme
from game.table.requests import Leave
from game.words import english
from tests.club.hall import Page
from tools.drive.club_rig import done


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
    ahead = world.club.evening.series[0].tables[0].seats[0]
    assert world.club.seat(1, 0, ahead).key == "club.refused.seen_cards"

    world.play_until(lambda: world.state(1).rows == 1, slow)
    late.ask("open", tab="compare", row=2)
    assert [row[:2] for row in late.shown["figures"]["rows"]] == [["1", "1"], ["1", "2"]]
    world.play_until(lambda: world.club.overview().series_done)
    totals, (one, two) = world.totals(), (t.seats for t in world.club.evening.series[0].tables)
    assert [totals[m] for m in one] == [-totals[m] for m in two]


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
