"""Five lessons in Skat, under the simple rules."""

from game.logic.terms import Terms
from game.logic.text import say
from game.present.rules import Fan
from game.present.skat import rules as skat_rules
from game.scenes.learn import skat_further
from game.scenes.learn.lesson import Ask, Course, Do, Lesson, Say
from game.scenes.learn.skat_deals import GAME, dealt

_HEARTS = ("C:J7 S:JAT H:AT98 D:7", "C:AK9 S:K9 H:JK7 D:Q9", "C:TQ S:Q87 H:Q D:JATK")
_HEARTS_DECLARED = "p p 18 s C8.D8 H"

ORDER = Lesson(
    "skat.order",
    ("SJ", "CJ"),
    (
        say("learn.skat.order.primer_sides"),
        say("learn.rules.skat.plain"),
        skat_rules.PLAIN_SUIT,
        say("learn.rules.skat.trumps"),
        skat_rules.TRUMPS,
    ),
    dealt(1, *_HEARTS, skat="C:8 D:8"),
    _HEARTS_DECLARED,
    (
        Say("welcome"),
        Do("SA", "lead"),
        "S9 S7",
        Ask("ST", "ten"),
        "SK S8",
        Ask("CJ", "top_trump"),
        "H7 HQ",
        Say("one_suit"),
        Do("D7", "give_up"),
        "D9 DA DJ",
        Ask("SJ", "jack"),
        "HJ",
        Say("done"),
    ),
)

POINTS = Lesson(
    "skat.points",
    ("DT", "HA"),
    (say("learn.rules.skat.points"), skat_rules.CARD_POINTS, say("learn.rules.skat.target")),
    dealt(2, *_HEARTS, skat="C:8 D:8"),
    f"{_HEARTS_DECLARED} SA S9 S7 ST SK S8 CJ H7 HQ D7 D9 DA DJ SJ HJ",
    (
        Say("so_far"),
        Do("C7", "loser"),
        "CA CT",
        Say("smear"),
        "DQ DT",
        Ask("HA", "ruff"),
        Say("sixty"),
        Ask("HT", "catch"),
        "HK SQ",
        Say("safe"),
    ),
    plays_on=True,
)

BIDDING = Lesson(
    "skat.bidding",
    ("DJ", "CJ"),
    (
        say("learn.skat.bidding.primer_value"),
        skat_rules.base_values(GAME),
        say("learn.skat.bidding.primer_matadors"),
        Fan(("CJ", "SJ", "DJ")),
        say("learn.skat.bidding.primer_example"),
    ),
    dealt(
        3,
        "C:ATKQ9 S:JK H:J D:A7",
        "C:J8 S:A7 H:ATK8 D:J9",
        "S:TQ98 H:Q97 D:KQ8",
        skat="C:7 D:T",
        forehand=2,
    ),
    "",
    (
        Say("count"),
        Say("worth"),
        Do("18", "open"),
        "y",
        Ask("20", "raise"),
        "y",
        Ask("p", "limit"),
        "p",
        Say("done"),
    ),
)

SKAT = Lesson(
    "skat.skat",
    ("??", "??"),
    (
        say("learn.rules.skat.skat"),
        Fan(("??", "??")),
        say("learn.skat.skat.primer_advice"),
        say("learn.skat.skat.primer_games"),
        say("learn.rules.skat.hand"),
    ),
    dealt(
        4,
        "C:J S:JATK9 H:A87 D:T",
        "C:AK9 S:Q H:JT9 D:K97",
        "C:TQ8 S:7 H:KQ D:JAQ8",
        skat="S:8 C:7",
    ),
    "",
    (
        "18",
        Ask("y", "hold"),
        "p p",
        Do("s", "take"),
        Do("DT.C7", "lay_away"),
        Ask("S", "declare"),
        Do("CJ", "draw"),
        "SQ S7",
        Do("SJ", "draw_again"),
        "HJ DJ",
        Say("alone"),
    ),
    plays_on=True,
)

NULL = Lesson(
    "skat.null",
    ("S7", "H7"),
    (say("learn.rules.skat.null"), skat_rules.NULL_SUIT, say("learn.skat.null.primer_advice")),
    dealt(
        5,
        "C:QT87 S:J97 H:A97",
        "C:AK S:Q8 H:T8 D:JT87",
        "C:J9 S:AKT H:KQJ D:Q9",
        skat="D:AK",
    ),
    "p p 18 s DA.DK",
    (
        Do("N", "declare"),
        Do("C7", "lead"),
        "CA CJ S8 ST",
        Ask("S9", "duck"),
        "D9",
        Ask("HA", "discard"),
        "DJ",
        Say("alone"),
    ),
    plays_on=True,
)

COURSE = Course(
    "skat",
    (ORDER, POINTS, BIDDING, SKAT, NULL),
    Terms(GAME, 3),
    ("easy", "easy"),
    skat_further.COURSE,
)
