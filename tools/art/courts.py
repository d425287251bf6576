"""The court figures: the upper half of each, which the card repeats upside down.

`currentColor` is the colour of the robe, which the deck chooses. The waist is the line from
(-104, 12) to (104, -12), and the index has the corner left of x = -60 and above y = -42.
"""

from tools.art import heads
from tools.art.heads import SKIN
from tools.art.pen import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    OLD_GOLD,
    PALE_GOLD,
    PAPER,
    RED,
    STEEL,
    WOOD,
    around,
    at,
    band,
    beads,
    document,
    dot,
    inked,
    line,
    mirrored,
    pair,
    pip,
    shape,
    strewn,
    wash,
)

ROBE = "currentColor"
LINING = {"C": RED, "S": RED, "H": BLUE, "D": BLUE}
WHITE, GREY, BLOND, AUBURN, BROWN, DARK = (
    "#f1eee8",
    "#c5c6cc",
    "#efc25a",
    "#c0602a",
    "#84502b",
    "#54424a",
)
_SHOULDERS = "M-97 11C-99-24-74-40-50-47Q-30-52-18-60H22Q34-52 54-47C78-40 97-30 98-11Z"


def _motif(suit: str, german: bool, size: float, colour: str) -> str:
    """What is embroidered on a robe: French pips would be out of place on a German one."""
    if not german:
        return pip(suit, size, colour)
    petal = wash("M0-1Q-5-6 0-10Q5-6 0-1Z", colour, 1)
    return at(0, 0, around(6, petal), scale=size / 19)


def _mantle(suit: str, german: bool = False) -> str:
    places = [(-82, -8), (-66, -24), (-64, -3), (64, -31), (82, -22)]
    return shape(_SHOULDERS, ROBE) + strewn(_motif(suit, german, 12, PALE_GOLD), places)


def _breast(colour: str) -> str:
    lattice = "".join(
        f"M{x - 14} -46L{x + 14} 0M{x + 14} -46L{x - 14} 0" for x in range(-22, 28, 12)
    )
    return shape("M-34-54H38L34-3L-30 4Z", colour) + line(lattice, 1, GOLD)


def king_robe(suit: str, german: bool) -> str:
    tail = wash("M0-4Q3.4 2 0 4.5Q-3.4 2 0-4Z", INK, 1)
    ermine = shape("M18-61C34-58 52-52 56-44C44-34 44-18 44 0H20C18-20 24-40 18-61Z", PAPER)
    ermine += wash("M18-61C24-40 18-20 20 0H25C23-20 29-40 23-60Z", INK, 0.1)
    ermine += strewn(tail, [(32, -49), (44, -44), (33, -35), (37, -23), (29, -14)])
    chain = "M-21-40Q0-6 21-40"
    trim = band("M58-43C47-33 47-18 47-4", 3.5, GOLD)
    jewel = band(chain, 3, GOLD) + beads(chain, 1.6, 4.5, INK)
    left = mirrored(shape("M20-2L20 5L49 8L49-2Z", PAPER))
    return _mantle(suit, german) + _breast(LINING[suit]) + at(2, 0, jewel, left, pair(ermine, trim))


def queen_robe(suit: str) -> str:
    neckline = "M-40-49Q-34-26 2-24Q38-26 44-49"
    lacing = "M-8-20L10-13L-6-7M12-20L-6-13L10-7"
    return (
        _mantle(suit)
        + shape("M-46-46H50L40-4L-36 5Z", LINING[suit])
        + wash("M-42-30L-36 5L-22 3ZM46-30L40-4L28-3Z")
        + shape("M-14-26H18L12 0H-8Z", PALE_GOLD)
        + line(lacing, 1.1)
        + band("M-48-45Q-46-18-37 4M52-45Q50-22 42-5", 4, GOLD)
        + shape(f"{neckline}L18-60H-14Z", SKIN)
        + band(neckline, 6, PAPER)
        + beads(neckline, 2.4, 6, OLD_GOLD)
    )


def _necklace(suit: str) -> str:
    string = "M-11-53Q2-36 17-53"
    return (
        beads(string, 5, 4.4, INK) + beads(string, 3.2, 4.4, PAPER) + dot(3, -38, 3.6, LINING[suit])
    )


def doublet(suit: str, german: bool) -> str:
    slashes = "M-62-37Q-84-22-86 7M-54-34Q-72-18-72 5M-50-24Q-58-10-58 4"
    slashes += "M66-37Q84-28 88-13M58-34Q72-24 74-11"
    return (
        shape(_SHOULDERS, ROBE)
        + band(slashes, 3.6, PALE_GOLD)
        + shape("M-46-48L-18-60H2V0L-40 5Z", LINING[suit])
        + shape("M50-48L22-60H2V0L44-5Z", GOLD)
        + strewn(_motif(suit, german, 17, PALE_GOLD), [(-22, -21)])
        + strewn(_motif(suit, german, 17, LINING[suit]), [(25, -25)])
        + band("M-48-46Q-42-20-42 4M52-46Q46-24 46-6M2-50V0", 4.5, PAPER)
        + beads("M-48-46Q-42-20-42 4M52-46Q46-24 46-6M2-44V0", 2, 6.5, INK)
    )


def _collar() -> str:
    wing = shape("M0-50L15-66Q28-58 33-53Q28-42 16-37Z", PAPER)
    return at(2, 0, pair(wing, beads("M28-52Q24-45 17-42", 1.5, 4, OLD_GOLD)))


def _ruff() -> str:
    fold = shape("M-3 0L-5.5 21Q0 29 5.5 21L3 0Z", PAPER)
    turns = (84, -84, 63, -63, 42, -42, 21, -21, 0)
    return at(2, -68, *(at(-turn / 7, 0, fold, turn=turn) for turn in turns))


def _hand(cuff: str) -> str:
    return (
        shape("M-9 8L-15 30L17 26L9 6Z", cuff)
        + band("M-9 10Q0 12 10 8", 4, PAPER)
        + shape("M-8-8Q-12-5-9-3Q-13 0-9 2Q-12 6-6 7H5Q12 4 11-4Q9-13 1-12Q-3-11-1-8Z", SKIN)
        + line("M-9-3H1M-9 2H1M-1-8Q3-7 4-4", 0.9)
    )


def _leaves() -> str:
    leaf = shape("M0 0Q4-16 17-19Q16-4 0 0Z", GREEN)
    return band("M0 6V-52", 2, GREEN) + at(0, -16, leaf) + at(0, -26, mirrored(leaf))


def held(name: str, colour: str) -> str:
    """What a figure holds. The hand is at the origin."""
    staff = band("M0 20V-74", 3.6, WOOD)
    tassel = shape("M-3-66L-7-52H7L3-66Z", colour) + band("M-4-67H4", 2.5, GOLD)
    return {
        "sword": shape("M-6-16V-88L0-102L6-88V-16Z", STEEL)
        + wash("M0-101L5.5-88V-16H0Z", BLUE, 0.25)
        + band("M-16-20Q-10-14 0-15Q10-14 16-20M0-12V10", 4, GOLD)
        + dot(0, -16, 3.6, colour),
        "sceptre": band("M0 14V-66", 4.5, GOLD)
        + band("M-4-26H4M-4-46H4M-6-62H6", 2.6, PAPER)
        + pair(shape("M1-64C4-84 20-80 15-68Q10-74 6-64Z", GOLD))
        + shape("M0-98C12-84 6-74 3-64H-3C-6-74-12-84 0-98Z", GOLD)
        + dot(0, -81, 3, colour),
        "orb": band("M0-44V-66M-7-58H7", 4, GOLD)
        + dot(0, -27, 18, colour)
        + wash("M8-43A18 18 0 0 1-8-11Q14-18 8-43Z")
        + band("M-17-27Q0-20 17-27M0-44V-24", 4, GOLD)
        + beads("M-15-26Q0-20 17-27", 1.8, 5, PAPER),
        "axe": band("M0 18V-90", 4, WOOD)
        + pair(shape("M2-80Q10-80 14-92Q28-74 14-54Q10-68 2-68Z", STEEL))
        + pair(wash("M14-92Q28-74 14-54Q21-74 14-92Z", BLUE, 0.25))
        + band("M0-84V-64", 6, GOLD)
        + shape("M-3-88L0-101L3-88Z", STEEL),
        "halberd": staff
        + shape("M-2-84L-17-73L-2-75ZM2-83Q9-83 14-92Q25-76 15-60Q10-72 2-72Z", STEEL)
        + shape("M0-103L4-90L2-66H-2L-4-90Z", STEEL)
        + tassel,
        "spear": staff
        + shape("M0-103Q14-80 2-68H-2Q-14-80 0-103Z", STEEL)
        + wash("M0-102Q13-80 2-68H0Z", BLUE, 0.25)
        + tassel,
        "pennant": shape("M0-90C10-96 16-84 25-88L18-76L25-64C16-60 10-72 0-66Z", colour)
        + line("M2-78C8-83 12-75 17-76", 3, PALE_GOLD)
        + band("M0 20V-94", 3.4, WOOD)
        + dot(0, -97, 4, GOLD),
        "rose": _leaves()
        + at(0, -66, around(5, shape("M0 0C-20-12-8-25 0-18C8-25 20-12 0 0Z", RED)))
        + at(0, -66, around(5, shape("M0 0C-12 7-5 15 0 11C5 15 12 7 0 0Z", "#f58f96")))
        + dot(0, -66, 4, GOLD),
        "tulip": _leaves()
        + shape("M0-88Q14-74 0-52Q-14-74 0-88Z", GOLD)
        + pair(shape("M0-50C20-52 12-72 17-82C2-80-3-66 0-50Z", RED)),
        "daisy": _leaves()
        + at(0, -66, around(10, shape("M0 0Q-9-15 0-21Q9-15 0 0Z", PAPER)), dot(0, 0, 6.5, GOLD)),
        "fan": "".join(
            at(0, -6, shape("M0 0L-6-52Q0-62 6-52Z", tint), dot(0, -49, 2, GOLD, False), turn=turn)
            for turn, tint in zip(
                (-22, 22, -11, 11, 0), [colour] * 2 + [PAPER] * 2 + [colour], strict=True
            )
        ),
    }[name]


def _figure(robe: str, head: str, collar: str, thing: str, suit: str, faces_right: bool) -> str:
    turned = mirrored(head) if faces_right else head
    hand = at(77, -42, held(thing, LINING[suit]), _hand(LINING[suit])) if thing else ""
    body = inked(robe, at(1, -95, heads.neck(), scale=0.7), collar, at(2, -93, turned), hand)
    return document("-120 -168 240 336", body)


def _head(hair: tuple[str, str], over: str, whiskers: str = "", lady: bool = False) -> str:
    return hair[0] + heads.face(lady) + whiskers + hair[1] + over


def king(suit: str, hair: str, cut: str, crown: str, thing: str = "") -> str:
    head = _head(heads.bob(hair), heads.crown(crown, LINING[suit]), heads.beard(cut, hair))
    return _figure(king_robe(suit, german=not thing), head, "", thing, suit, suit in "SD")


def queen(suit: str, hair: tuple[str, str], thing: str) -> str:
    veil = shape("M-22-30C-48-6-40 26-56 48H58C44 24 52-8 26-30Z", "#e3ebf3")
    veil += line("M-24-24C-43-4-36 26-50 46M28-24C47-6 40 24 52 46", 1.2, GOLD)
    throat = shape("M-9 20V38L-14 44H20L15 38V14Z", SKIN).replace("/>", ' stroke="none"/>')
    throat += line("M-9 28V36Q-10 40-14 42", 1.3) + wash("M-8 30V37Q8 40 15 24Z", "#c9744a", 0.3)
    head = _head((hair[0] + throat, hair[1]), heads.crown("tiara", LINING[suit]), lady=True)
    right = suit in "CH"
    robe = at(2, -93, veil) + queen_robe(suit)
    return _figure(robe, head + at(-2, 94, _necklace(suit)), "", thing, suit, right)


def knave(suit: str, hair: str, hat: str, thing: str, officer: bool = False) -> str:
    whiskers = heads.moustache(hair) if officer else ""
    head = _head(heads.bob(hair), heads.hat(hat, ROBE, PAPER), whiskers)
    return _figure(
        doublet(suit, german=not thing), head, _ruff() if officer else _collar(), thing, suit, False
    )


def drawings() -> dict[str, str]:
    french = {
        "CK": king("C", GREY, "forked", "arches", "orb"),
        "SK": king("S", WHITE, "pointed", "rays", "sword"),
        "HK": king("H", BLOND, "round", "leaves", "sceptre"),
        "DK": king("D", AUBURN, "forked", "rays", "axe"),
        "CQ": queen("C", heads.tresses(BROWN), "daisy"),
        "SQ": queen("S", heads.plait(DARK), "tulip"),
        "HQ": queen("H", heads.tresses(BLOND), "rose"),
        "DQ": queen("D", heads.plait(AUBURN), "fan"),
        "CJ": knave("C", BLOND, "beret", "halberd"),
        "SJ": knave("S", BROWN, "hunter", "spear"),
        "HJ": knave("H", AUBURN, "beret", "pennant"),
        "DJ": knave("D", DARK, "hunter", "sword"),
    }
    # A German figure holds nothing, to leave room for its suit sign: high for the king and the
    # Ober, low for the Unter.
    german = {}
    for suit, old, young, cut, crown in (
        ("C", GREY, BROWN, "forked", "arches"),
        ("S", WHITE, BLOND, "pointed", "leaves"),
        ("H", BLOND, DARK, "round", "arches"),
        ("D", AUBURN, AUBURN, "pointed", "rays"),
    ):
        german[f"{suit}K"] = king(suit, old, cut, crown)
        german[f"{suit}Q"] = knave(suit, young, "cavalier", "", officer=True)
        german[f"{suit}J"] = knave(suit, young, "cap", "")
    decks = {"french": french, "german": german}
    return {f"courts/{deck}/{card}": svg for deck in decks for card, svg in decks[deck].items()}
