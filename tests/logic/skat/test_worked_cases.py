"""Case, contract, matadors, bid, the declarer's points and tricks, and the score."""

import pytest
from msgspec.structs import replace

from game.logic.cards import without
from game.logic.result import running_totals
from game.logic.skat import rule_set
from game.logic.skat.cards import GRAND, PACK, order_of
from game.logic.skat.phase import Layout
from game.logic.skat.ramsch import PlayingRamsch
from game.logic.skat.scoring import Tally, score_game
from game.logic.terms import Terms

SIMPLE = """
A1  D     1  18   61  5   +18
A2  D     1  18   60  5   -36
A3  H    -2  30   75  6   +30
A4  S     3  20   89  8   +44
A5  S     3  20   90  8   +55
A6  C     2  24  120 10   +60
A7  C     2  24  120  9   +48
A8  C     1  18   31  3   -48
A9  C     1  18   30  3   -72
A10 S    -1  18   21  0   -88
A11 HH   -1  30   68  6   +30
A12 CH    2  20   56  5   -96
A13 G     1  18   61  4   +48
A14 G    -4  18   85  5  +120
A15 GH    4  18  120 10  +192
A16 G     2  27   60  6  -144
A17 D    -5  48   67  4   +54
A18 CH   11  18  120 10  +180
A19 S     1  27   83  6   -66
A20 S     1  27   90  8   +33
A21 CH    1  40   74  6   -96
A22 D     1  20   25  2   -54
A23 N     0  23    0  0   +23
A24 N     0  18    0  1   -46
A25 NH    0  35    0  0   +35
A26 NH    0  24    0  1   -70
A27 N     0  24    0  0   -92
"""

# The last column is the tournament score.
INTERNATIONAL = """
B1  D     1  18   61  5   +18   +68
B2  G     2  27   60  6  -144  -194
B3  C    -1  24   90  7   +36   +86
B4  C    -5  22   24  2  -168  -218
B5  H    -1  18    0  0   -80  -130
B6  GH    3  18   96  9  +144  +194
B7  CH    2  20   56  5   -96  -146
B8  SHS   2  22  114  9   +66  +116
B9  SHS   2  22  120 10   +77  +127
B10 GHS   3  48   89  9  -336  -386
B11 CHS   2  18   28  2  -144  -194
B12 GHS   4  24   20  0  -384  -434
B13 GHZ   4  18  120 10  +240  +290
B14 HHZ   2  18  120  9  -160  -210
B15 CO    2  18  120 10  +108  +158
B16 CO    1  18   13  0  -192  -242
B17 GO    4  18  120 10  +264  +314
B18 CO   11  18  120 10  +216  +266
B19 S     1  27   83  6   -66  -116
B20 CH    1  46   74  6   -96  -146
B21 CH    1  46   95  8   +48   +98
B22 G     1  59   80  7  -144  -194
B23 D     1  45  120 10   -90  -140
B24 N     0  23    0  0   +23   +73
B25 NH    0  35    0  1   -70  -120
B26 NO    0  46    0  0   +46   +96
B27 NO    0  27    0  1   -92  -142
B28 NOH   0  59    0  0   +59  +109
B29 NOH   0  50    0  1  -118  -168
"""

HISTORIC = """
C1  D1    1  10   61  5   +10
C2  D1    1  10   60  5   -10
C3  H1   -2  12   90  8   +18
C4  H1   -2  12   91  8   +24
C5  S1    1  14   31  3   -14
C6  S1    1  14   30  3   -21
C7  C1    3  16  120 10   +48
C8  C1   -1  10   10  0   -32
C9  S2    2  12   70  6   +21
C10 S2    2  12   55  5   -42
C11 G1    2  12   65  5   +36
C12 G2    1  10   50  4   -48
C13 CH    2  24   74  6   +36
C14 CH    2  24   58  5   -36
C15 DH   -6  20   62  4   +63
C16 HHS   3  30   95  8   +60
C17 HHS   3  30   90  8   -60
C18 HHS   3  30  120 10   +70
C19 SHZ   4  22  120 10   +99
C20 G     2  24   80  7   +48
C21 G     2  24   28  2  -128
C22 GH    1  36   61  5   +40
C23 GO    4  40  120 10  +216
C24 GO    2  40  120  9  -168
C25 D1    1  16   75  6   -20
C26 H2    1  14   70  6   -36
C27 SH    1  30   92  8   +33
C28 N     0  15    0  1   -30
C29 NO    0  30    0  0   +30
C30 NO    0  24    0  1   -60
C31 NH    0  20    0  1   -20
C32 NOH   0  40    0  0   +40
"""


def cases(table):
    return {line.split()[0]: line.split()[1:] for line in table.strip().splitlines()}


def layout(terms, skat=("D7", "D8"), **fields):
    rules = rule_set(terms.game)
    hands = ((),) * rules.seats(terms.rules)
    return Layout(rules, terms, rules.fresh_plan(terms, 1), hands, skat, skat, **fields)


def scored(terms, case, doublings=()):
    game = rule_set(terms.game).declarations[case[0]]
    count, bid, points, tricks = map(int, case[1:5])
    trumps = game.order.trumps
    held = trumps[:count] if count > 0 else trumps[-count : 1 - count]
    twelve = (*held, *without(PACK, trumps))[:12]
    table = layout(terms, twelve[-2:], bid=bid, doublings=doublings)
    result = score_game(table, Tally(0, game, twelve, points, tricks))
    assert result.facts["matadors"] == count
    assert running_totals(result.lines)[-1] == result.scores[0]
    return result.scores


@pytest.mark.parametrize("case", cases(SIMPLE).values(), ids=cases(SIMPLE))
def test_simple(case):
    assert scored(Terms("skat-simple", 3), case) == (int(case[5]), 0, 0)


@pytest.mark.parametrize("case", cases(INTERNATIONAL).values(), ids=cases(INTERNATIONAL))
def test_international(case):
    plain, tournament = map(int, case[5:])
    assert scored(Terms("skat", 3), case) == (plain, 0, 0)
    lost, terms = plain < 0, Terms("skat", 12, "seeger-fabian")
    assert scored(terms, case) == (tournament, 40 * lost, 40 * lost)
    four = replace(terms, rules=("four-players",))
    assert scored(four, case) == (tournament, 30 * lost, 30 * lost, 30 * lost)


@pytest.mark.parametrize("case", cases(HISTORIC).values(), ids=cases(HISTORIC))
def test_historic(case):
    assert scored(Terms("skat-historic", 3), case) == (int(case[5]), 0, 0)


@pytest.mark.parametrize(
    ("game", "doublings", "score"),
    [
        pytest.param("B1", ("kontra",), 36, id="H1"),
        pytest.param("B2", ("kontra", "re"), -576, id="H2"),
        pytest.param("B19", ("kontra",), -132, id="H3"),
        pytest.param("B24", ("bock", "kontra"), 92, id="H4"),
    ],
)
def test_doublings(game, doublings, score):
    assert scored(Terms("skat", 3), cases(INTERNATIONAL)[game], doublings) == (score, 0, 0)


def test_doublings_leave_the_tournament_points_alone():
    case = cases(INTERNATIONAL)["B2"]
    assert scored(Terms("skat", 3, "seeger-fabian"), case, ("kontra",)) == (-338, 40, 40)


def ramsch(terms, points, winners, skat=("D7", "D8"), pushes=0):
    table = layout(terms, skat, doublings=("push",) * pushes)
    winners = tuple(map(int, winners))
    result = PlayingRamsch(table, 0, order=order_of(GRAND), winners=winners, taken=points).score()
    assert running_totals(result.lines)[-1:] in ([], [result.scores[result.subject]])
    return result.scores


@pytest.mark.parametrize(
    ("points", "winners", "pushes", "scores"),
    [
        pytest.param((55, 40, 25), "0000111222", 0, (-55, 0, 0), id="H5"),
        pytest.param((70, 50, 0), "0000001111", 0, (-140, 0, 0), id="H6"),
        pytest.param((45, 45, 30), "0000111222", 0, (-45, -45, 0), id="H7"),
        pytest.param((40, 40, 40), "0001112222", 0, (0, 0, 0), id="H8"),
        pytest.param((120, 0, 0), "0000000000", 0, (120, 0, 0), id="H9"),
        pytest.param((70, 50, 0), "0000001111", 2, (-560, 0, 0), id="H10"),
    ],
)
@pytest.mark.parametrize("scoring", ["plain", "seeger-fabian"])
def test_ramsch(points, winners, pushes, scores, scoring):
    assert ramsch(Terms("skat", 3, scoring, ("ramsch",)), points, winners, pushes=pushes) == scores


def test_the_skat_of_a_ramsch_goes_to_the_last_trick_or_to_the_loser():
    play = ((40, 35, 24), "0000111222", ("DA", "DT"))
    assert ramsch(Terms("skat", 3, rules=("ramsch",)), *play) == (0, 0, -45)
    assert ramsch(Terms("skat", 3, rules=("ramsch", "skat-to-loser")), *play) == (-61, 0, 0)


@pytest.mark.parametrize(
    ("points", "winners", "scores"),
    [
        ((55, 40, 25), "0000111222", (-20, 0, 0)),
        ((70, 50, 0), "0000001111", (-30, 0, 0)),
        ((120, 0, 0), "0000000000", (-50, 0, 0)),
        ((45, 45, 30), "0000111222", (0, -20, 0)),
        ((45, 45, 30), "1110000222", (-20, 0, 0)),
    ],
)
def test_a_historic_ramsch_costs_a_flat_sum_and_the_later_trick_breaks_a_tie(
    points, winners, scores
):
    assert ramsch(Terms("skat-historic", 3), points, winners) == scores
