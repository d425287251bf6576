"""The heads of the court figures. They look to the left; the origin is between the eyes."""

from tools.art.pen import (
    GOLD,
    INK,
    OLD_GOLD,
    PAPER,
    RED,
    at,
    band,
    beads,
    dot,
    line,
    pair,
    shape,
    strewn,
    wash,
)

SKIN = "#fbdcbc"
_SHADE = "#c9744a"


def _eye(x: float, width: float, lashes: bool) -> str:
    lid = f"M{-width} .5Q-1-5.2 {width} 0"
    return at(
        x,
        0,
        wash(f"{lid}Q0 4.4 {-width} .5Z", "#fff", 1),
        dot(-1.3, -0.1, 2.4, INK, outline=False),
        line(lid + ("l2-1.4" if lashes else ""), 1.6),
        line(f"M{1 - width} 2Q0 4 {width - 1} 1.4", 0.6, _SHADE),
    )


def face(lady: bool) -> str:
    jaw = "C-19 20-10 32-3 32C7 32 20 21 22 6" if lady else "C-20 23-13 33-3 33C9 33 21 24 22 6"
    mouth = (
        wash("M-10 20.5Q-7 18-4.5 19.4Q-2 18 3 20.2Q-4 27.5-10 20.5Z", RED, 1)
        + line("M-10 20.5Q-4 22.5 3 20.2", 0.7)
        if lady
        else line("M-10 20.5Q-3 23.5 4.5 19.5", 1.3) + line("M-6 25.5Q-3 26.5 0 25.3", 1, _SHADE)
    )
    return "".join(
        (
            shape(f"M-19-22C-22-10-22-2-21 6{jaw}L23-22Z", SKIN),
            wash("M15-22C19 0 15 22-2 32C9 31 20 21 21.5 6L22.5-22Z", _SHADE, 0.22),
            wash(
                "M4 11a6 4.5 0 1 0 12 0a6 4.5 0 1 0-12 0M-20 8Q-12 7-13 13Q-15 16-18 15Z", RED, 0.17
            ),
            _eye(-13, 4.8, False),
            _eye(7, 6, lady),
            line("M-19-7Q-13-11-7-7.5M0-7.5Q8-12 15-6.5", 1.1 if lady else 1.9),
            line("M-5.5-4Q-5 4-9 11.5Q-7 15-1.5 13.2", 1.2),
            mouth,
        )
    )


def neck() -> str:
    return shape("M-9 20V40Q-20 44-24 50L2 68L28 50Q20 44 15 40V14Z", SKIN) + wash(
        "M-8.5 30V38Q8 40 14.5 24Z", _SHADE, 0.3
    )


def _curl(x: float, y: float, colour: str) -> str:
    return at(x, y, dot(0, 0, 6.5, colour), line("M-3.5 2.5C-5-4 4-4.5 3 1Q1 3.5-.5 .5", 0.9))


def bob(colour: str) -> tuple[str, str]:
    """Hair to the jaw that ends in curls: what lies behind the face, and what before it."""
    behind = shape("M-20-24C-31-8-27 8-31 22L-10 28L0-24Z", colour) + _curl(-26, 25, colour)
    behind += line("M-23-12C-27 0-23 8-26 17", 0.8)
    before = shape("M14-24C19-8 19 6 17 24L38 24C33 8 37-8 27-24Z", colour)
    before += line("M20-15C24-4 23 8 22 20M25-15C30-4 27 8 30 19", 0.8)
    return behind, before + _curl(34, 24, colour) + _curl(22, 27, colour)


def tresses(colour: str) -> tuple[str, str]:
    behind = shape("M-18-26C-36-10-24 8-33 24C-41 40-28 54-14 46L20 40L20-26Z", colour)
    behind += wash("M-20 14L-14 45L20 40V14Z", opacity=0.3)
    behind += line("M-24-8C-28 6-23 12-28 25C-33 36-28 44-21 44", 0.8)
    before = shape(
        "M-4-24C0-14 16-14 19 0C21 14 13 24 18 38C22 50 18 58 26 64C28 56 44 54 42 36"
        "C40 22 34 18 35 4C36-14 28-28 10-28Z",
        colour,
    )
    before += shape("M-3-25C-6-16-17-15-21.5-3C-27-14-22-28-3-28Z", colour)
    before += line(
        "M4-21C14-15 24-11 24 4C24 18 20 24 23 37Q26 46 25 55M18-20C32-10 28 6 29 16"
        "C31 30 39 40 31 51",
        0.8,
    )
    return behind, before


def plait(colour: str) -> tuple[str, str]:
    knot = shape("M-7-4Q0-8 7-4Q9 4 0 8Q-9 4-7-4Z", colour) + line("M-6-2Q1-1 2 6", 0.8)
    behind = strewn(knot, [(-25 - y / 14, y) for y in range(42, 0, -9)])
    before = at(28, 56, shape("M0 0Q-9 10-3 17Q0 12 4 17Q9 8 0 0Z", colour))
    before += strewn(knot, [(23 + y / 10, y) for y in range(51, 10, -9)])
    before += shape("M-4-24C0-14 16-12 18 2Q18 12 25 14C36 4 34-28 8-28Z", colour)
    before += shape("M-3-25C-6-16-17-15-21.5 4C-32-6-26-28-3-28Z", colour)
    before += line("M5-20C16-14 24-8 24 8M18-19Q30-10 28 3", 0.8)
    return behind, before


def moustache(colour: str) -> str:
    half = "M0 0C5-4 9 2 14 1Q17 0 17-3C21 7 7 10 0 3.5Z"
    return at(-4, 15.5, pair(shape(half, colour)), scale=0.95)


def beard(cut: str, colour: str) -> str:
    hem, strands = {
        "forked": (
            "C23 32 16 48 7 60Q0 54-3 45Q-7 55-14 58C-20 44-24 26-21.5 8",
            "M-16 28Q-16 40-13 49M-8 33V42M3 33Q3 44 7 51M11 28Q13 36 11 44",
        ),
        "pointed": (
            "C23 34 8 50-7 61C-9 48-25 36-21.5 8",
            "M-15 27Q-13 37-8 44M-5 33Q-3 43-4 51M5 31Q6 38 2 46M14 24Q14 32 10 38",
        ),
        "round": (
            "Q26 24 20 30Q21 41 11 42Q7 52-3 48Q-13 51-15 41Q-24 38-21 28Q-26 20-21.5 8",
            "M-15 27Q-17 34-11 37M-5 34Q-7 41-2 43M5 33Q9 36 6 41M13 25Q17 29 13 34",
        ),
    }[cut]
    cheeks = "Q-18 19-12 21Q-10 29-3 28Q5 28 7 21Q16 19 19 2Z"
    return shape(f"M22 4{hem}{cheeks}", colour) + line(strands, 0.8) + moustache(colour)


def _circlet(jewel: str) -> str:
    gem = shape("M0-3.4L3.6 0L0 3.4L-3.6 0Z", jewel)
    return (
        shape("M-25-14Q0-22 25-14L26-23Q0-31-26-23Z", GOLD)
        + wash("M14-17.3L25-14L26-23L15-26Z", OLD_GOLD, 0.6)
        + strewn(gem, [(-16, -20.8), (0, -22.5), (16, -20.8)])
        + strewn(dot(0, 0, 1.6, PAPER, outline=False), [(-8, -22), (8, -22)])
    )


def crown(style: str, velvet: str) -> str:
    trefoil = dot(-3.4, 0, 3, GOLD) + dot(3.4, 0, 3, GOLD) + dot(0, -4, 3, GOLD)
    trefoil += dot(0, -0.5, 2.6, GOLD, outline=False)
    pearl = dot(0, 0, 2.7, PAPER)
    cap = shape("M-24-24C-34-52 34-52 24-24Z", velvet)
    rays = "M-26-23L-33-44Q-22-30-16-47Q-7-30 0-50Q7-30 16-47Q22-30 33-44L26-23Z"
    tops = {
        "rays": cap
        + shape(rays, GOLD)
        + strewn(pearl, [(-33, -45), (-16, -48), (0, -51), (16, -48), (33, -45)]),
        "leaves": cap
        + shape("M-26-23L-30-42Q-14-22-1-45H1Q14-22 30-42L26-23Z", GOLD)
        + strewn(trefoil, [(-30, -43), (0, -47), (30, -43)])
        + strewn(pearl, [(-14, -36), (14, -36)]),
        "arches": shape("M-25-24C-44-50-10-50 0-44C10-50 44-50 25-24Z", velvet)
        + band("M-24-24C-42-48-10-50 0-43C10-50 42-48 24-24M0-27V-44", 4, GOLD)
        + beads("M-24-24C-42-48-10-50 0-43C10-50 42-48 24-24", 2, 5, PAPER)
        + dot(0, -49, 4.2, GOLD),
        "tiara": shape("M-25-23L-27-36Q-18-28-13-41Q-6-31 0-47Q6-31 13-41Q18-28 27-36L25-23Z", GOLD)
        + strewn(pearl, [(-27, -38), (-13, -43), (0, -49), (13, -43), (27, -38)])
        + dot(0, -33, 2.6, velvet),
    }
    return at(2, 0, tops[style], _circlet(velvet))


def feather(colour: str) -> str:
    return shape(
        "M0 0C2-20 22-27 38-18Q44-12 42-3Q38-10 33-9Q31-3 26-8Q22-1 18-6Q12 2 0 0Z", colour
    ) + line("M1-1C10-15 26-21 39-11", 0.9)


def hat(style: str, cloth: str, plume: str) -> str:
    return {
        "beret": at(6, -29, feather(plume), scale=0.9, turn=-4)
        + shape("M-22-20C-44-24-36-44-6-45C22-46 44-32 27-18Z", cloth)
        + wash("M-30-25Q4-36 33-26L27-18L-22-20Z")
        + line("M-20-28Q-22-36-14-41M-4-30Q-4-38 0-42M13-29Q17-35 14-40", 2, GOLD)
        + band("M-21-17Q1-25 26-16", 5, GOLD)
        + dot(15, -21, 4, RED),
        "hunter": at(10, -26, feather(plume), scale=0.95, turn=-12)
        + shape("M-20-20C-16-40 2-52 14-48Q26-38 28-18Z", cloth)
        + wash("M14-48Q26-38 28-18H14Q19-34 14-48Z")
        + shape("M-36-15Q-6-23 8-33Q24-30 33-27L29-12Q0-21-36-15Z", GOLD)
        + beads("M-12-21Q8-26 27-20", 2.2, 6, INK),
        "cavalier": shape("M-19-22C-20-54 22-54 24-22Z", cloth)
        + band("M-18-29Q2-36 22-29", 4, GOLD)
        + at(-2, -30, feather(plume), scale=1.05, turn=4)
        + shape("M-42-28C-26-22 10-34 44-14C24-8 14-18-6-17C-22-14-36-14-42-28Z", cloth)
        + line("M-38-23C-30-15-18-18-6-19.5C14-21 24-12 38-14.5", 1.4, GOLD),
        "cap": shape("M-21-20L-27-42Q0-54 31-41L25-18Z", cloth)
        + wash("M20-45L31-41L25-18L16-20Z")
        + line("M-15-28L-18-40M-4-30V-43M8-30L10-43M18-28L21-40", 2.2, GOLD)
        + shape("M-24-15L-27-27Q1-36 30-26L27-13Q1-22-24-15Z", GOLD)
        + beads("M-20-22Q1-29 26-20", 2.4, 6.2, INK),
    }[style]
