"""Ten lessons in Skruuvi."""

from game.logic.log import DealLog
from game.logic.skruuvi.game import make_plan
from game.logic.skruuvi.options import KITTY_GAME, KOTKA_GAME
from game.logic.skruuvi.scoring import redoubled
from game.logic.terms import Terms
from game.logic.text import say
from game.present.rules import Fan, Heading
from game.present.skruuvi import rules as skruuvi_rules
from game.scenes.learn.lesson import LEARNER, Ask, Course, Do, Lesson, Say, cards

GAME = "skruuvi"


def _dealt(number: int, *hands: str, kitty: str = "", dealer: int = LEARNER) -> DealLog:
    plan = make_plan(number, 10, KITTY_GAME if kitty else KOTKA_GAME, dealer=dealer)
    return DealLog(Terms(GAME, 10), plan, cards(" ".join((*hands, kitty))))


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


def _diamonds(number: int) -> DealLog:
    return _dealt(
        number,
        "S:84 H:AQT72 D:K953 C:6",
        "S:QJ H:J83 D:T C:AKJ942",
        "S:AK963 H:5 D:AQ874 C:3",
        "S:T75 H:K964 D:J6 C:Q87",
        kitty="S:2 D:2 C:T5",
        dealer=2,
    )


CONVERSATION = Lesson(
    "skruuvi.conversation",
    ("HA", "DK"),
    (
        say("learn.skruuvi.conversation.primer_aim"),
        say("learn.rules.skruuvi.convention_suit"),
        say("learn.rules.skruuvi.convention_other"),
        say("learn.rules.skruuvi.convention_stop"),
    ),
    _diamonds(4),
    "",
    (
        "1S",
        Say("opened"),
        "pass",
        Ask("1H", "answer"),
        "2C 2D",
        Say("second_suit"),
        "pass",
        Ask("3D", "support"),
        _passes(3),
        Ask("pass", "stop"),
        Say("done"),
    ),
)

EXCHANGE = Lesson(
    "skruuvi.exchange",
    ("D9", "DK"),
    (
        say("learn.skruuvi.exchange.primer_strength"),
        Fan(cards("H:K83 S:A")),
        say("learn.skruuvi.exchange.primer_losers"),
        Fan(cards("C:84 D:63")),
        say("learn.skruuvi.exchange.primer_misere"),
    ),
    _diamonds(5),
    f"1S pass 1H 2C 2D pass 3D {_passes(7)}",
    (
        Do("pass", "close"),
        Say("plan"),
        Ask("DK.D9.D5.D3", "packet"),
        "C3.H5.S3",
        Say("returned"),
        Ask("pass", "leave"),
        "6D",
        Say("done"),
    ),
)

DEFENCE = Lesson(
    "skruuvi.defence",
    ("C9", "S3"),
    (
        say("learn.skruuvi.defence.primer_aim"),
        say("learn.rules.skruuvi.swap"),
        say("learn.skruuvi.defence.primer_advice"),
    ),
    _dealt(
        6,
        "S:853 H:A9742 C:9 D:862",
        "S:KJT H:QJ8 C:Q764 D:T5",
        "S:4 H:T65 C:J85 D:AQJ94",
        "S:AQ976 H:K3 C:AKT D:K7",
        kitty="S:2 C:32 D:3",
        dealer=2,
    ),
    f"1D 2S 2D 3S {_passes(8)} SK.SJ.ST.S2 H3.D7.CT pass 5S {_passes(4)}",
    (
        Say("welcome"),
        Ask("C9", "swap"),
        "H5",
        Do("pass", "no_double"),
        "pass",
        Do("HA", "cash"),
        "H8 H6 HK",
        Ask("D2", "reach"),
        "D3 DA DK C5 CA",
        Ask("S3", "ruff"),
        "C2",
        Say("done"),
    ),
)

DOUBLING = Lesson(
    "skruuvi.doubling",
    ("HJ", "HQ"),
    (
        say("learn.rules.skruuvi.doubles", times=redoubled(())),
        say("learn.skruuvi.doubling.primer_odds"),
        say("learn.skruuvi.doubling.primer_advice"),
    ),
    _dealt(
        7,
        "S:A952 H:QJT8 C:874 D:63",
        "S:T87 H:32 C:AQJ5 D:A952",
        "S:KQJ6 C:T9632 D:JT87",
        "S:43 H:AK97654 C:K D:KQ4",
        dealer=3,
    ),
    f"6H {_passes(8)} S4.S3.D4.CK H3.H2.CA.DA {_passes(4)}",
    (
        Say("welcome"),
        Ask("double", "count"),
        "pass pass",
        Do("SA", "try_ace"),
        "S7 S6 H2",
        Say("ruffed"),
        "HA",
        Do("H8", "low"),
        "S3 C2 HK",
        Ask("HT", "keep"),
        "S4 C3",
        Say("done"),
    ),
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
        8,
        "S:A953 H:A74 C:J63 D:A4",
        "S:QT H:KJ9 C:KT7 D:KJ96",
        "S:764 H:853 C:9542 D:32",
        "S:KJ8 H:QT6 C:AQ8 D:QT8",
        kitty="S:2 H:2 D:75",
    ),
    f"1M {_passes(8)} SA.DA.D7.D5 DA.C2.SA 5M {_passes(7)}",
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

ALL_PASS = Lesson(
    "skruuvi.all_pass",
    ("DK", "SA"),
    (
        say("learn.skruuvi.all_pass.primer_aim"),
        say("learn.rules.skruuvi.all_pass"),
        say("learn.skruuvi.all_pass.primer_advice"),
    ),
    _dealt(
        9,
        "S:AQ H:Q9532 C:J8632 D:K",
        "S:KJ8 H:AT6 C:Q95 D:QJ73",
        "S:97532 H:74 C:K4 D:8642",
        "S:T64 H:KJ8 C:AT7 D:AT95",
    ),
    "",
    (
        Do("pass", "weak"),
        f"{_passes(3)} HA CK",
        Ask("DK", "give"),
        "DA",
        Ask("pass", "no_double"),
        "pass double pass pass",
        Say("doubled"),
        "CQ C4 CT",
        Ask("CJ", "duck"),
        "DJ D8 DT",
        Ask("SA", "discard"),
        Say("alone"),
    ),
    plays_on=True,
)

KOTKA = Lesson(
    "skruuvi.kotka",
    ("SK", "SA"),
    (
        say("learn.rules.skruuvi.kotka"),
        say("learn.skruuvi.kotka.primer_when"),
        Heading(say("learn.skruuvi.kotka.primer_session")),
        say("learn.rules.skruuvi.session"),
    ),
    _dealt(
        10,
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

LESSONS = (
    BIDS,
    PASSING,
    SECOND_AUCTION,
    CONVERSATION,
    EXCHANGE,
    DEFENCE,
    DOUBLING,
    MISERE,
    ALL_PASS,
    KOTKA,
)
# An easy partner would neither support a suit nor read a packet as the lessons teach.
COURSE = Course("skruuvi", LESSONS, Terms(GAME, 4), ("easy", "medium", "easy"))
