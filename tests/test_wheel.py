import os
import subprocess
import sys

from game.resources import ASSETS

OPEN_AND_CLOSE = """
import sys, pygame, game.cli, game.resources
assert game.resources.ASSETS.name == "_assets"
pygame.init()
pygame.time.set_timer(pygame.QUIT, 500)
sys.exit(game.cli.main(["play", "--game", "skruuvi", "--level", "easy"]))
"""


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_the_wheel_runs_outside_the_checkout_with_all_its_assets(tmp_path, home):
    site = tmp_path / "site"
    flags = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]
    install = [sys.executable, "-m", "pip", "install", *flags, "--target", site, ASSETS.parent]
    subprocess.run(install, check=True)
    assert files(site / "game/_assets") == files(ASSETS)

    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}, "timeout": 120}
    (matador,) = site.glob("*/matador*")
    match = [matador, "match", "--game", "skat", "--seats", "easy,easy,medium", "--json"]
    assert len(subprocess.check_output(match, **away).splitlines()) == 9
    subprocess.run([sys.executable, "-c", OPEN_AND_CLOSE], check=True, **away)
    assert not any("Traceback" in log.read_text("utf-8") for log in home.glob("*.log"))
