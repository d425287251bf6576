"""The logo, the window's icon and the prizes."""

import pygame
from pygame import Surface

from game.ui.art.cache import PictureCache
from game.ui.art.fonts import lettering
from game.ui.art.palette import BLACK, WHITE, Colour, Look, mix, rgb
from game.ui.art.shapes import Size, panel
from game.ui.art.svg import blank, code, drawing, render

_emblems = PictureCache(megabytes=5)
_VELVET = rgb(0xA81D38)
_METALS = {1: rgb(0xF4B936), 2: rgb(0xC9D3DC), 3: rgb(0xD08A52)}


def _metal(rank: int) -> Colour:
    return _METALS.get(rank, rgb(0x7F9BA3))


@_emblems
def logo(width: int) -> Surface:
    return render(drawing("logo"), (width, round(width / 3.4)), (0, 0, 680, 200))


@_emblems
def window_icon(px: int = 128) -> Surface:
    return render(drawing("icon"), (px, px), (-64, -64, 128, 128))


@_emblems
def trophy(px: int) -> Surface:
    return render(drawing("trophy"), (px, px), (-50, -50, 100, 100))


@_emblems
def medal(rank: int, px: int) -> Surface:
    """A medal with the number of its rank."""
    metal = _metal(rank)
    dark, light = mix(metal, BLACK, 0.35), mix(metal, WHITE, 0.45)
    studs = "".join(
        f'<circle cy="-42" r="7" transform="rotate({step * 22.5})"/>' for step in range(16)
    )
    body = (
        f'<g fill="{code(dark)}">{studs}</g><circle r="43" fill="{code(metal)}"/>'
        f'<path d="M-30 30A43 43 0 0 1 30-30Z" fill="{code(light)}" fill-opacity=".6"/>'
        f'<circle r="35" fill="none" stroke="{code(dark)}" stroke-width="2.5"/>'
    )
    picture = render(body, (px, px), (-50, -50, 100, 100))
    number = lettering(str(rank), max(1, round(px * 0.4)), px // 2, mix(metal, BLACK, 0.75))
    picture.blit(number, number.get_rect(center=picture.get_rect().center))
    return picture


@_emblems
def podium(rank: int, size: Size, look: Look) -> Surface:
    """One step of a podium, hung with velvet, with the medal of its rank on the front."""
    width, height = max(8, size[0]), max(8, size[1])
    top, metal = max(3, min(height // 5, width // 12)), _metal(rank)
    foot, across = max(1, top // 2), width - top
    velvet = mix(_VELVET, BLACK, 0.6 if look.high_contrast else 0.12 * (rank > 1))
    shades = [0.45, *[0, 0.08, 0.26, 0.08] * 5, 0, 0.45]
    folds = blank((len(shades), 2))
    for x, shade in enumerate(shades):
        folds.set_at((x, 0), mix(velvet, BLACK, shade))
        folds.set_at((x, 1), mix(velvet, BLACK, shade + 0.35))
    step = blank((width, height))
    step.blit(pygame.transform.smoothscale(folds, (across, height - top)), (top // 2, top))
    step.fill(mix(velvet, BLACK, 0.7), (top // 2, top, across, top // 4))
    step.blit(panel((width, top), metal, top // 3, sheen=True))
    step.blit(panel((width, foot), mix(metal, BLACK, 0.3), foot // 3), (0, height - foot))
    room = height - top - foot
    badge = medal(rank, max(4, round(min(width * 0.42, room * 0.8))))
    gap = min((room - badge.height) // 2, badge.height // 3)
    step.blit(badge, badge.get_rect(midtop=(width // 2, top + gap)))
    return step


@_emblems
def rays(px: int, colour: Colour) -> Surface:
    """A sunburst that fades towards its edge, to put behind a winner."""
    fade = "".join(
        f'<stop offset="{part}" stop-color="{code(colour)}" stop-opacity="{opacity}"/>'
        for part, opacity in ((0, 0.5), (0.45, 0.17), (1, 0))
    )
    corners = [pygame.Vector2(50, 0).rotate(step * 11.25 + 5.6) for step in range(32)]
    beams = "".join(
        f"M0 0L{one.x:.2f} {one.y:.2f}L{other.x:.2f} {other.y:.2f}Z"
        for one, other in zip(corners[::2], corners[1::2], strict=True)
    )
    body = (
        '<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
        f'{fade}</radialGradient><path d="{beams}" fill="url(#fade)"/>'
    )
    return render(body, (px, px), (-50, -50, 100, 100))
