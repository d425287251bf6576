"""A few words of SVG: the part of it that SDL can draw."""

from collections.abc import Iterable

from game.ui.art.svg import parts

INK = "#231f2e"
PAPER = "#fffbf1"
GOLD = "#f4b936"
PALE_GOLD = "#ffe29a"
OLD_GOLD = "#c2861a"
RED = "#c8283a"
BLUE = "#2c559c"
GREEN = "#2b8a4b"
STEEL = "#dbe5ee"
WOOD = "#8a5428"


def document(view: str, *elements: str) -> str:
    body = "\n".join(elements)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">\n{body}\n</svg>\n'


def inked(*elements: str, width: float = 1.5, colour: str = INK) -> str:
    """Elements whose shapes get an outline."""
    style = f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<g {style} stroke-linecap="round">' + "\n".join(elements) + "</g>"


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def wash(path: str, fill: str = "#000", opacity: float = 0.18) -> str:
    """Colour with no outline; by default, shade."""
    return f'<path d="{path}" fill="{fill}" fill-opacity="{opacity}" stroke="none"/>'


def line(path: str, width: float = 1.1, colour: str = INK, opacity: float = 1) -> str:
    faint = f' stroke-opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"{faint}/>'


def band(path: str, width: float, colour: str) -> str:
    """A thick line with an outline."""
    return line(path, width + 2.6) + line(path, width, colour)


def beads(path: str, size: float, gap: float, colour: str) -> str:
    return line(path, size, colour).replace("/>", f' stroke-dasharray=".1 {gap}"/>')


def dot(x: float, y: float, radius: float, fill: str, outline: bool = True) -> str:
    plain = "" if outline else ' stroke="none"'
    return f'<circle cx="{x:.4g}" cy="{y:.4g}" r="{radius}" fill="{fill}"{plain}/>'


def at(x: float, y: float, *elements: str, scale: float = 1, turn: float = 0) -> str:
    pose = f"translate({x:.4g} {y:.4g})"
    pose += f" rotate({turn:.4g})" if turn else ""
    pose += f" scale({scale:.4g})" if scale != 1 else ""
    return f'<g transform="{pose}">{"".join(elements)}</g>'


def mirrored(*elements: str) -> str:
    return f'<g transform="scale(-1 1)">{"".join(elements)}</g>'


def pair(*elements: str) -> str:
    return "".join(elements) + mirrored(*elements)


def around(count: int, *elements: str) -> str:
    return "".join(at(0, 0, *elements, turn=360 * step / count) for step in range(count))


def strewn(element: str, places: Iterable[tuple[float, float]]) -> str:
    return "".join(at(x, y, element) for x, y in places)


def pip(suit: str, size: float, fill: str) -> str:
    symbol = parts("suits")["french"][suit]
    return at(0, 0, f'<g fill="{fill}" stroke="none">{symbol}</g>', scale=size / 100)


def gradient(name: str, top: float, bottom: float, stops: dict[float, str]) -> str:
    """Defines the fill `url(#name)`, which changes from `top` to `bottom`."""
    colours = "".join(f'<stop offset="{part}" stop-color="{c}"/>' for part, c in stops.items())
    span = f'x1="0" y1="{top}" x2="0" y2="{bottom}"'
    span += ' gradientUnits="userSpaceOnUse"'
    return f'<linearGradient id="{name}" {span}>{colours}</linearGradient>'
