"""Four lessons for a player who knows the rules of Skat."""

from game.logic.terms import Terms
from game.logic.text import say
from game.present.rules import Fan
from game.present.skat import rules as skat_rules
from game.scenes.learn.lesson import Ask, Course, Do, Lesson, Say, cards
from game.scenes.learn.skat_deals import dealt

HAND = Lesson(
    "skat.hand",
    ("DA", "HJ"),
    (
        say("learn.skat.hand.primer_count"),
        Fan(cards("S:J H:JAK9 C:A S:A8 D:97")),
        say("learn.skat.hand.primer_example"),
        say("learn.skat.hand.primer_grand"),
    ),
    dealt(
        1,
        "S:JK H:ATKQ9 C:T9 D:7",
        "H:J8 D:JAT98 C:A S:A7",
        "C:KQ8 S:TQ98 H:7 D:KQ",
        skat="C:J7",
        forehand=2,
    ),
    "",
    (
        Ask("18", "count"),
        "y",
        Say("worth"),
        Do("20", "raise"),
        "y",
        Ask("22", "on"),
        "p p",
        Do("s", "take"),
        Say("found"),
        Do("H8.C7", "lay_away"),
        Ask("G", "declare"),
        Say("done"),
    ),
)

COUNTING = Lesson(
    "skat.counting",
    ("ST", "SA"),
    (
        say("learn.skat.counting.primer_trumps"),
        skat_rules.TRUMPS,
        say("learn.skat.counting.primer_points"),
    ),
    dealt(2, "C:J S:JAT987 H:A7 D:8", "H:JT9 S:KQ C:A9 D:A97", "D:JK H:KQ8 C:TKQ87", skat="D:TQ"),
    "p p 18 s DT.DQ S",
    (
        Say("start"),
        Do("CJ", "draw"),
        "SQ DJ",
        Do("SJ", "two_out"),
        "SK HQ",
        Say("one_out"),
        Ask("S7", "last_trump"),
        "HJ DK CA CT",
        Ask("SA", "exactly"),
        Say("done"),
    ),
)

DEFENCE = Lesson(
    "skat.defence",
    ("DT", "SA"),
    (
        say("learn.skat.defence.primer_middle"),
        say("learn.skat.defence.primer_lead"),
        say("learn.skat.defence.primer_smear"),
        Fan(("DK", "DA", "DT"), ("4", "11", "10")),
    ),
    dealt(
        3, "S:AT98 H:K8 C:7 D:JT9", "C:JQ S:JK7 H:AT97 D:K", "H:JQ S:Q C:AT9 D:AQ87", skat="C:K8"
    ),
    "18 p p s CK.C8 H",
    (
        Ask("SA", "lead"),
        "S7 SQ",
        Do("ST", "again"),
        "SK CT",
        Say("smeared"),
        Do("S9", "force"),
        "H9 D7 H7 HQ",
        Ask("HK", "middle"),
        Do("S8", "force_again"),
        "HT D8 DK DA",
        Ask("DT", "smear"),
        Say("done"),
    ),
)

BEATING_NULL = Lesson(
    "skat.beating_null",
    ("H9", "HT"),
    (
        say("learn.skat.beating_null.primer_safe"),
        Fan(("S7", "S9", "SJ")),
        say("learn.skat.beating_null.primer_gap"),
        say("learn.skat.beating_null.primer_defence"),
    ),
    dealt(
        4, "H:A98 C:AQ S:KT8 D:KJ", "H:T7 C:87 S:J97 D:987", "H:K C:KJT9 S:AQ D:AQT", skat="H:QJ"
    ),
    "18 p p s HQ.HJ N",
    (
        Do("H8", "lead"),
        "H7 HK",
        Say("seven_gone"),
        "C9",
        Ask("CA", "get_in"),
        "C8",
        Ask("H9", "catch"),
        "HT DA",
    ),
    plays_on=True,
)

COURSE = Course(
    "skat_further", (HAND, COUNTING, DEFENCE, BEATING_NULL), Terms("skat", 9), ("medium", "medium")
)
