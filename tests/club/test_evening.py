"""A whole evening of thirteen, summed a second time without the club's arithmetic."""

import random
from collections import Counter, defaultdict

from game.logic.club.evening import Programme
from game.logic.club.money import CENT, Stakes
from game.logic.club.sheet import Foot
from tests.club.hall import Page
from tools.drive.club_rig import NAMES, done

BASES = {"D": 9, "H": 10, "S": 11, "C": 12, "G": 24}
WAYS = [("screens", "cards", "paper", "screens"), ("cards", "screens", "screens", "paper")]


def random_games(dice, size, deals):
    """Each is (declarer, entry, plain score)."""
    games = []
    for number in range(deals):
        declarer = dice.choice([p for p in range(size) if size == 3 or p != (number - 1) % 4])
        trump, tops, won = dice.choice("DHSCG"), dice.choice([1, 2, 3, -1, -2]), dice.random() < 0.7
        entry = {"declarer": str(declarer), "game": trump, "matadors": str(tops)}
        entry["outcome"] = "won" if won else "lost"
        games.append((declarer, entry, BASES[trump] * (abs(tops) + 1) * (1 if won else -2)))
    return games


class Tally:
    def __init__(self):
        self.sums = defaultdict(Counter)

    def add(self, seats, games):
        """`games` are (the declarer's place, the plain score)."""
        points = [sum(score for p, score in games if p == place) for place in range(len(seats))]
        for place, member in enumerate(seats):
            won = sum(p == place and score > 0 for p, score in games)
            lost = sum(p == place and score < 0 for p, score in games)
            others = sum(p != place and score < 0 for p, score in games)
            total = points[place] + 50 * (won - lost) + {3: 40, 4: 30}[len(seats)] * others
            cents = len(seats) * points[place] - sum(points)
            fees = 50 * min(lost, 1) + 100 * max(lost - 1, 0)
            self.sums[member].update(total=total, won=won, lost=lost, cents=cents, fees=fees)


def test_thirteen_people_three_kinds_of_table_and_a_killed_host(hall):
    stakes = Stakes(CENT, fee=50, later_fee=100, cheap_losses=1)
    world = hall(Programme(deals=4, deals_at_three=3, stakes=stakes), NAMES)
    dice, tally = random.Random(7), Tally()
    for member in world.club.roster.members:
        done(world.club.set_present(member, True))
    desktops, phones = {}, {}
    done(world.club.draw())
    for series, ways in enumerate(WAYS):
        club = world.club
        tables = club.evening.series[series].tables
        assert [len(table.seats) for table in tables] == [4, 3, 3, 3]
        if series:
            ranking = [placing.member for placing in club.overview().standings]
            assert [member for table in tables for member in table.seats] == ranking
        for index, way in enumerate(ways):
            done(club.set_way(index, way))
            for member in tables[index].seats if way == "screens" else ():
                if member in phones:
                    phones[member].send(type="leave")
                    world.pages.remove(phones.pop(member))
                    done(club.set_present(member, True))
                desktops[member] = desktops.get(member) or world.join(club.roster.short[member])
        cards, paper = ways.index("cards"), ways.index("paper")
        keeper = next(member for member in tables[cards].seats if member not in desktops)
        scorer = phones[keeper] = phones.get(keeper) or Page(world, club.roster.short[keeper])
        done(club.start())
        tables = club.evening.series[series].tables
        world.step()
        assert scorer.ask("keep") == ""

        size = len(tables[cards].seats)
        games = random_games(dice, size, size)
        assert scorer.enter({"declarer": "passed"}) == ""
        assert scorer.enter(games[1][1], id="twice") == ""
        screens = [index for index, way in enumerate(ways) if way == "screens"]
        world.play_until(lambda s=screens: all(world.state(at).begun > 1 for at in s))
        world.run(1, world.visitors)

        world.kill_and_continue()
        where = {"series": series, "table": cards, "row": 1, "entry": games[1][1]}
        assert scorer.ask("write", "twice", **where) == ""
        assert len(scorer.shown["listing"]["lines"]) == 2
        assert scorer.enter(games[0][1], row=0) == ""
        for _, entry, _ in games[2:]:
            assert scorer.enter(entry) == ""
        tally.add(tables[cards].seats, [(p, score) for p, _, score in games])

        written = [(p, score) for p, _, score in random_games(dice, 3, 3)]
        own = [[score for p, score in written if p == place] for place in range(3)]
        feet = [Foot(sum(o), sum(s > 0 for s in o), sum(s < 0 for s in o)) for o in own]
        done(world.club.type_feet(series, paper, feet))
        tally.add(tables[paper].seats, written)

        world.play_until(lambda: world.club.overview().series_done)
        for index in screens:
            seen = desktops[tables[index].seats[0]].state
            assert (seen.room.club.table, len(seen.outcomes)) == (
                index + 1,
                len(tables[index].seats),
            )
            assert {p.presence for p in seen.room.players} == {"here"}
            results = [o.result for o in seen.outcomes if o.result.declarer is not None]
            tally.add(tables[index].seats, [(r.declarer, r.facts["plain"]) for r in results])
        done(world.club.finish() if series else world.club.draw())

    world.kill_and_continue()
    standings = world.club.overview().standings
    assert {
        p.member: {
            "total": p.total,
            "won": p.foot.won,
            "lost": p.foot.lost,
            "cents": p.settlement,
            "fees": p.fees,
        }
        for p in standings
    } == {member: dict(sums) for member, sums in tally.sums.items()}
    merits = [(p.total, p.foot.won, -p.foot.lost) for p in standings]
    assert len(merits) == 13
    assert merits == sorted(merits, reverse=True)
    assert sum(score.foot.total for score in world.club.evening.scores) == sum(m[0] for m in merits)
