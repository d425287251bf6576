"""Five lessons in Skruuvi."""

from game.logic.log import DealLog
from game.logic.skruuvi.game import make_plan
from game.logic.skruuvi.options import KITTY_GAME, KOTKA_GAME
from game.logic.terms import Terms
from game.logic.text import say
from game.present.rules import Fan, Heading
from game.present.skruuvi import rules as skruuvi_rules
from game.scenes.learn.lesson import LEARNER, Ask, Course, Do, Lesson, Say, cards

GAME = "skruuvi"


def _dealt(number: int, *hands: str, kitty: str = "") -> DealLog:
    plan = make_plan(number, 5, KITTY_GAME if kitty else KOTKA_GAME, dealer=LEARNER)
    return DealLog(Terms(GAME, 5), plan, cards(" ".join((*hands, kitty))))


def _passes(count: int) -> str:
    return " pass" * count


def _hearts(number: int) -> DealLog:
    return _dealt(
        number,
        "H:AQJ96 S:AK4 C:73 D:85",
        "H:54 S:QJT97 C:AK8 D:Q6",
        "H:KT8 S:865 C:J96 D:A94",
        "H:32 S:2 C:QT54 D:KJT73",
        kitty="H:7 S:3 C:2 D:2",
    )


BIDS = Lesson(
    "skruuvi.bids",
    ("HQ", "HA"),
    (
        say("learn.skruuvi.bids.primer_sides"),
        say("learn.rules.skruuvi.bid"),
        skruuvi_rules.TARGETS,
        say("learn.skruuvi.bids.primer_order"),
    ),
    _hearts(1),
    "",
    (
        Say("welcome"),
        Do("1H", "open"),
        "2S",
        Say("rank"),
        "2H",
        Say("support"),
        "pass",
        Do("pass", "wait"),
        _passes(3),
        Do("pass", "twice"),
        "pass",
        Say("done"),
    ),
)

PASSING = Lesson(
    "skruuvi.passing",
    ("??", "H7"),
    (
        say("learn.rules.skruuvi.kitty"),
        Fan(cards("H:7 S:3 C:2 D:2")),
        say("learn.rules.skruuvi.packet"),
        say("learn.skruuvi.passing.primer_advice"),
    ),
    _hearts(2),
    f"1H 2S 2H {_passes(7)}",
    (
        Say("watch"),
        "pass",
        Say("kitty"),
        "HK.HT.H8.H7",
        Say("packet"),
        Do("C3.C7.D5", "hand_on"),
        Say("done"),
    ),
)

SECOND_AUCTION = Lesson(
    "skruuvi.second",
    ("SA", "HK"),
    (
        say("learn.rules.skruuvi.second"),
        skruuvi_rules.stakes_grid(misere=False),
        say("learn.skruuvi.second.primer_doubles"),
        say("learn.rules.skruuvi.play"),
    ),
    _hearts(3),
    f"1H 2S 2H {_passes(8)} HK.HT.H8.H7 C3.C7.D5 pass",
    (
        Say("count"),
        Ask("5H", "raise"),
        "pass",
        Do("pass", "close"),
        "pass",
        Do("pass", "close"),
        Say("swap"),
        "pass double pass",
        Ask("redouble", "doubled"),
        "CA C2 C4",
        Do("H6", "ruff"),
        Do("HA", "draw"),
        "H4 D2 H2",
        Do("HK", "draw_again"),
        "H5 S3 H3",
        Say("alone"),
    ),
    plays_on=True,
)

MISERE = Lesson(
    "skruuvi.misere",
    ("S2", "DA"),
    (
        say("learn.skruuvi.misere.primer_aim"),
        say("learn.rules.skruuvi.aces"),
        Fan(("SA", "CA", "DA", "HA"), ("−1", "−4", "−9", "−13")),
        say("learn.skruuvi.misere.primer_example"),
    ),
    _dealt(
        4,
        "S:A953 H:A74 C:J63 D:A4",
        "S:QT H:KJ9 C:KT7 D:KJ96",
        "S:764 H:53 C:542 D:7532",
        "S:KJ8 H:QT6 C:AQ8 D:QT8",
        kitty="H:82 C:9 S:2",
    ),
    f"1M {_passes(8)} SA.DA.H8.C9 DA.C2.SA 5M {_passes(7)}",
    (
        Say("welcome"),
        "CT C9 CQ",
        Ask("CJ", "duck"),
        "D8",
        Do("D4", "void"),
        "DK D7 SA S7 SK",
        Do("S9", "their_ace"),
        "D6 D5 DT",
        Ask("HA", "discard"),
        Say("alone"),
    ),
    plays_on=True,
)

KOTKA = Lesson(
    "skruuvi.kotka",
    ("SK", "SA"),
    (
        say("learn.rules.skruuvi.kotka"),
        Heading(say("skruuvi.all_pass")),
        say("learn.skruuvi.kotka.primer_all_pass"),
        Heading(say("learn.skruuvi.kotka.primer_session")),
        say("learn.rules.skruuvi.session"),
    ),
    _dealt(
        5,
        "S:AKQJ98 H:AK C:84 D:963",
        "S:654 H:QJT8 C:KQ7 D:KJ4",
        "S:T7 H:953 C:A965 D:A852",
        "S:32 H:7642 C:JT32 D:QT7",
    ),
    "",
    (
        Ask("6S", "open"),
        _passes(3),
        Do("pass", "wait"),
        _passes(3),
        Do("pass", "wait"),
        Do("C8.C4.D6.D3", "packet"),
        "ST.S7.CA.DA",
        Say("returned"),
        Ask("pass", "seven"),
        Say("done"),
    ),
)

LESSONS = (BIDS, PASSING, SECOND_AUCTION, MISERE, KOTKA)
# An easy partner would neither support a suit nor read a packet as the lessons teach.
COURSE = Course("skruuvi", LESSONS, Terms(GAME, 4), ("easy", "medium", "easy"))
