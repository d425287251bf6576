"""The back of the cards, the frames on their faces, the logo, the icon and the trophy."""

import math
import re

from tools.art.pen import (
    GOLD,
    GREEN,
    INK,
    OLD_GOLD,
    PALE_GOLD,
    PAPER,
    around,
    at,
    beads,
    document,
    dot,
    gradient,
    inked,
    line,
    pair,
    pip,
    shape,
    wash,
)

CARD = "-120 -168 240 336"
CRIMSON, WINE, DARK_WINE = "#a81d38", "#781229", "#3d0816"
_GILT = {0: "#fff3c4", 0.42: "#ffd45e", 0.56: "#f0a922", 1: "#ffcf55"}

# Each letter: its width, and its outline, 100 high. The second contour is the hole.
_LETTERS = {
    "M": (
        124,
        "M0 0L40 0L62 56L84 0L124 0L124 6Q114 8 114 22L114 78Q114 92 124 94L124 100L78 100L78 94"
        "Q88 92 88 78L88 32L63 96L52 96L26 32L26 78Q26 92 36 94L36 100L0 100L0 94Q10 92 10 78"
        "L10 22Q10 8 0 6Z",
    ),
    "A": (
        100,
        "M38 0L62 0L89 80Q93 92 100 94L100 100L54 100L54 94Q64 92 62 84L59 75L30 75L27 84"
        "Q25 92 36 94L36 100L0 100L0 94Q8 92 12 80ZM35 61L54 61L45 32Z",
    ),
    "T": (
        88,
        "M0 0L44 0L88 0L88 34L82 34Q76 16 57 16L57 78Q57 92 68 94L68 100L20 100L20 94Q31 92 31 78"
        "L31 16Q12 16 6 34L0 34Z",
    ),
    "D": (
        92,
        "M0 0L44 0C76 0 92 20 92 50C92 80 76 100 44 100L0 100L0 94Q10 92 10 78L10 22Q10 8 0 6Z"
        "M36 15L36 85L42 85C58 85 64 72 64 50C64 28 58 15 42 15Z",
    ),
    "O": (
        94,
        "M47 -2C76 -2 94 20 94 50C94 80 76 102 47 102C18 102 0 80 0 50C0 20 18 -2 47 -2Z"
        "M47 13Q38 34 23 50Q38 66 47 87Q56 66 71 50Q56 34 47 13Z",
    ),
    "R": (
        96,
        "M0 0L50 0C74 0 86 11 86 28C86 41 78 49 67 53L83 84Q88 93 96 94L96 100L64 100L43 58L36 58"
        "L36 78Q36 92 46 94L46 100L0 100L0 94Q10 92 10 78L10 22Q10 8 0 6Z"
        "M36 15L36 44L44 44C55 44 59 38 59 29C59 20 55 15 44 15Z",
    ),
}
_POINT = re.compile(r"(-?\d+) (-?\d+)")


def _arched(letter: str, left: float) -> str:
    """A letter of the logo, whose foot rises towards the middle of the word."""

    def bend(point: re.Match[str]) -> str:
        x = (left + int(point[1])) / 348 - 1
        top, foot = 12 + 10 * x * x, 124 + 54 * x * x
        return f"{340 + 326 * x:.1f} {top + (foot - top) * int(point[2]) / 100:.1f}"

    return _POINT.sub(bend, _LETTERS[letter][1])


def _gilded(path: str, depth: int) -> str:
    """Gold lettering that stands out from a dark red side."""
    solid = f'<path d="{path}" fill-rule="evenodd" fill="{{}}"/>'.format
    steps = range(depth, 0, -2)
    return (
        inked(*(at(0, y, solid(DARK_WINE)) for y in (depth, 0)), width=11, colour=DARK_WINE)
        + inked(*(at(0, y, solid(CRIMSON)) for y in steps), width=3.5, colour=CRIMSON)
        + inked(solid("url(#gilt)"), width=1.4, colour="#fff0b8")
    )


def logo() -> str:
    lefts, word = [0.0], "MATADOR"
    for letter, kerning in zip(word, (5, -13, -13, 5, 7, 5, 0), strict=True):
        lefts.append(lefts[-1] + _LETTERS[letter][0] + kerning)
    path = "".join(_arched(letter, left) for letter, left in zip(word, lefts, strict=False))
    colours = {"C": INK, "S": "#14733c", "H": "#c81e2e", "D": "#d96c00"}
    suits = [
        at(
            268 + 48 * place,
            171,
            inked(dot(0, 0, 20, PAPER), width=3, colour=GOLD),
            pip(suit, 25, colour),
        )
        for place, (suit, colour) in enumerate(colours.items())
    ]
    flourish = wash("M102 171Q140 163 196 184Q140 171 102 175Z", GOLD, 1)
    return document(
        "0 0 680 200",
        gradient("gilt", 12, 160, _GILT),
        _gilded(path, 8),
        at(340, 0, pair(flourish)),
        *suits,
    )


def icon() -> str:
    horn = shape("M14-14C34-12 50-24 42-48C38-32 26-30 12-30Z", PAPER)
    return document(
        "-64 -64 128 128",
        gradient("cloth", -62, 62, {0: "#c92a46", 1: WINE}),
        gradient("gilt", 0, 100, _GILT),
        '<rect x="-62" y="-62" width="124" height="124" rx="28" fill="url(#cloth)"/>',
        at(0, 1, inked(pair(at(6, 0, horn)), width=3, colour=DARK_WINE)),
        at(-42, -22, _gilded(_LETTERS["M"][1], 4), scale=0.68),
    )


def _rosette(radius: float, swing: float, petals: int, phase: float) -> str:
    steps = petals * 8
    angles = [2 * math.pi * step / steps for step in range(steps)]
    rings = [(radius + swing * math.cos(petals * angle + phase), angle) for angle in angles]
    return "M" + "L".join(f"{r * math.sin(a):.1f} {r * math.cos(a):.1f}" for r, a in rings) + "Z"


def back() -> str:
    """It looks the same upside down."""
    tiles = "".join(
        f"M{x} {y - 17}Q{x + 4} {y - 6} {x + 12} {y}Q{x + 4} {y + 6} {x} {y + 17}"
        f"Q{x - 4} {y + 6} {x - 12} {y}Q{x - 4} {y - 6} {x} {y - 17}Z"
        for x in range(-84, 85, 24)
        for y in range(-126, 127, 36)
    )
    studs = "".join(f"M-72 {y}H73" for y in range(-108, 109, 36))
    corner = shape("M98-146H62Q66-128 78-126Q80-114 98-110Z", WINE) + at(
        85, -133, pip("C", 15, GOLD), turn=225
    )
    lozenge = "M0-104C16-62 40-34 74 0C40 34 16 62 0 104C-16 62-40 34-74 0C-40-34-16-62 0-104Z"
    return document(
        CARD,
        f'<rect x="-109" y="-157" width="218" height="314" rx="9" fill="{CRIMSON}"/>',
        wash(tiles, WINE, 1),
        inked(
            beads(studs, 3.4, 23.9, "#e0785e"),
            around(2, pair(corner)),
            line("M-98-146H98V146H-98Z", 2.4, GOLD),
            shape(lozenge, DARK_WINE),
            at(0, 0, line(lozenge, 1.2, OLD_GOLD), scale=0.88),
            shape(_rosette(37, 3, 16, 0), GOLD),
            dot(0, 0, 30, WINE),
            width=2.4,
            colour=GOLD,
        ),
        around(4, wash("M0 0L-6-6L0-28Z", PALE_GOLD, 1), wash("M0 0L6-6L0-28Z", OLD_GOLD, 1)),
        at(0, 0, around(4, at(0, -17, pip("D", 11, GOLD))), turn=45),
        around(2, at(0, -60, pip("D", 22, GOLD))),
    )


def frame() -> str:
    """What lies behind a court figure, with room for the indices."""
    outline = (
        "M-52-154H98Q106-154 106-146V30Q106 38 98 38H68Q60 38 60 46V146Q60 154 52 154H-98"
        "Q-106 154-106 146V-30Q-106-38-98-38H-68Q-60-38-60-46V-146Q-60-154-52-154Z"
    )
    return document(
        CARD,
        f'<path d="{outline}" fill="currentColor" fill-opacity=".11"/>',
        line(outline, 1.8, OLD_GOLD),
    )


def sash() -> str:
    """Covers the waist, where the two halves of a figure meet."""
    cloth = shape("M-105 6L105-18V-6L-105 18Z", GOLD) + beads("M-99 11.3L100-11.4", 3, 8.9, INK)
    return document(CARD, inked(cloth, dot(0, 0, 19, GOLD), dot(0, 0, 15.5, PAPER)))


def wreath() -> str:
    """Surrounds the pip of an ace."""
    leaf = wash("M0 0Q-9-9-3-22Q6-11 0 0Z", OLD_GOLD, 1) + wash(
        "M0 0Q3-14 15-17Q13-3 0 0Z", GOLD, 1
    )
    sprigs = [
        at(0, 0, at(78, 0, leaf, scale=1 - step * 0.04), turn=76 - step * 13) for step in range(10)
    ]
    stem = line("M-10 86Q4 78 19 75.7A78 78 0 0 0 59-51", 1.4, OLD_GOLD)
    return document(CARD, pair(stem, *sprigs))


def vine() -> str:
    """Grows between the pips of a German card."""
    sprig = line("M0 0Q2-14 14-20", 1.4, GREEN) + wash("M7-15Q10-28 22-27Q20-15 7-15Z", GREEN, 0.8)
    shoots = [at(0, y, pair(sprig), scale=0.72) for y in (-22, -66, -110)]
    return document(CARD, around(2, line("M0 0V-124", 1.8, GREEN), *shoots))


def trophy() -> str:
    cup = "M-27-42H27C27-12 20 4 5 9V20Q6 27 17 30H-17Q-6 27-5 20V9C-20 4-27-12-27-42Z"
    star = "M0-32L3.6-23L13-22.5L5.8-16.3L8.2-7L0-12L-8.2-7L-5.8-16.3L-13-22.5L-3.6-23Z"
    return document(
        "-50 -50 100 100",
        inked(
            pair(line("M25-33H40C42-16 32-6 18-4", 5, OLD_GOLD)),
            shape(cup, GOLD),
            wash("M14-42H27C27-12 20 4 5 9V20Q6 27 17 30H4Q0 18 1 7Q15-6 14-42Z", OLD_GOLD, 0.55),
            wash("M-21-38H-16Q-16-14-10-3Q-21-10-21-38Z", "#fff", 0.6),
            wash(star, "#fff6d6", 1),
            line("M-28-43H28", 6, PALE_GOLD),
            shape("M-22 30H22L25 47H-25Z", WINE),
            line("M-10 39H10", 5, GOLD),
            width=1.2,
            colour=OLD_GOLD,
        ),
    )


def drawings() -> dict[str, str]:
    return {make.__name__: make() for make in (logo, icon, back, frame, sash, wreath, vine, trophy)}
