"""Renders every screen at five sizes in three languages into contact sheets, and lists its faults.

python -m tools.shots.gallery --out gallery              # one sheet for each screen
python -m tools.shots.gallery menus --only setup --out gallery --sizes 800x480 --overview
"""

import argparse
import os
import pkgutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import TypeAlias

import pygame

from game.ui import art
from game.words import LANGUAGES
from tools import shots
from tools.drive.driver import Driver

Size: TypeAlias = tuple[int, int]
Tour: TypeAlias = Callable[[Driver], Iterator[str]]

SIZES = ((800, 480), (480, 800), (1280, 720), (1080, 1920), (3840, 2160))
_ROW = 480
_MARGIN = 8
_CAPTION = 22
_OVERVIEW_WIDTH = 2500


def tours(topics: Sequence[str] = ()) -> dict[str, Tour]:
    """The `shots_*` generators of `tools/shots/`, as `<topic>.<name>`."""
    found = {}
    for topic in topics or [module.name for module in pkgutil.iter_modules(shots.__path__)]:
        for name, tour in vars(import_module(f"tools.shots.{topic}")).items():
            if name.startswith("shots_"):
                found[f"{topic}.{name.removeprefix('shots_')}"] = tour
    return found


def variants(driver: Driver, looks: Sequence[tuple[Size, str]]) -> Iterator[str]:
    """Show the present screen at each size and language, and then put both back."""
    size, language = driver.display.surface.size, driver.ctx.settings.language
    driver.wait(0.3)
    try:
        for look in looks:
            _show(driver, *look)
            yield "{}×{} {}".format(*look[0], look[1])
    finally:
        _show(driver, size, language)


def _show(driver: Driver, size: Size, language: str) -> None:
    driver.speak(language)
    driver.resize(size)
    for tween in driver.scene.memory.tweens.values():
        tween.finish()


def _thumbnail(picture: pygame.Surface, caption: str, faulty: bool) -> pygame.Surface:
    share = _ROW / min(picture.size) * (0.6 if picture.height > picture.width else 1)
    small = pygame.transform.smoothscale_by(picture, share) if share != 1 else picture
    framed = pygame.Surface((small.width, small.height + _CAPTION))
    framed.fill((150, 20, 20) if faulty else (40, 40, 40))
    framed.blit(art.text(caption + " FAULT" * faulty, 15, (255, 255, 255)), (4, 1))
    framed.blit(small, (0, _CAPTION))
    return framed


def _sheet(rows: Sequence[Sequence[pygame.Surface]]) -> pygame.Surface:
    heights = [max(picture.height for picture in row) + _MARGIN for row in rows]
    width = max(sum(picture.width + _MARGIN for picture in row) for row in rows)
    sheet = pygame.Surface((width, sum(heights)))
    for number, row in enumerate(rows):
        x = 0
        for picture in row:
            sheet.blit(picture, (x, sum(heights[:number])))
            x += picture.width + _MARGIN
    return sheet


def _save_overviews(pictures: list[pygame.Surface], stem: Path) -> None:
    rows: list[list[pygame.Surface]] = [[]]
    for picture in pictures:
        if sum(other.width for other in rows[-1]) + picture.width > _OVERVIEW_WIDTH:
            rows.append([])
        rows[-1].append(picture)
    for page, first in enumerate(range(0, len(rows), 3), 1):
        pygame.image.save(_sheet(rows[first : first + 3]), f"{stem}-{page}.png")


def _visit(
    name: str, tour: Tour, args: argparse.Namespace
) -> tuple[list[pygame.Surface], list[int]]:
    """Save a sheet for each screen. Returns an overview's pictures, and each screen's faults."""
    looks = list(product(args.sizes, args.languages))
    overview, counts = [], []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MATADOR_HOME"] = folder
        with Driver() as driver:
            for shot in tour(driver):
                if args.only not in f"{name}.{shot}":
                    continue
                pictures = []
                counts.append(0)
                for look in variants(driver, looks):
                    faults = driver.faults()
                    counts[-1] += len(faults)
                    sys.stdout.writelines(f"{name} {shot} {look}: {f}\n" for f in faults)
                    if args.out:
                        picture = _thumbnail(driver.picture(), f"{shot} {look}", bool(faults))
                        pictures.append(picture)
                if args.overview:
                    overview += pictures
                elif pictures:
                    step = len(args.languages)
                    sheet = _sheet([pictures[row::step] for row in range(step)])
                    pygame.image.save(sheet, args.out / f"{name}.{shot}.jpg")
    return overview, counts


def _size(text: str) -> Size:
    width, height = map(int, text.split("x"))
    return width, height


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("topics", nargs="*", help="modules of tools/shots; default: all")
    parser.add_argument("--out", type=Path, help="without it, only the faults are listed")
    parser.add_argument("--only", default="", help="the screens whose names hold this")
    parser.add_argument("--sizes", type=_size, nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--overview", action="store_true", help="many screens to a sheet")
    args = parser.parse_args()
    if args.out:
        args.out.mkdir(parents=True, exist_ok=True)
    os.environ["MATADOR_LAN"] = "loopback"
    overview, total, screens = [], 0, 0
    for name, tour in tours(args.topics).items():
        pictures, faults = _visit(name, tour, args)
        overview += pictures
        total += sum(faults)
        screens += len(faults)
    if overview:
        _save_overviews(overview, args.out / "-".join(["overview", *args.topics]))
    print(f"{total} faults on {screens} screens")
    return int(total > 0)


if __name__ == "__main__":
    sys.exit(main())
