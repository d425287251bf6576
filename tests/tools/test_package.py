"""The parts of a build. `python -m tools.package.smoke` tries the whole."""

import os
import re

import pytest
from PIL import Image

from game import __version__
from game.ai.search import processors
from tools.bootstrap import ROOT
from tools.package import icons, licences


def test_every_library_and_font_brings_its_licence(tmp_path):
    licences.write(tmp_path)
    listed = (tmp_path / "README.txt").read_text("utf-8")
    assert {"llvmlite", "wsproto", "pillow"} <= licences.libraries().keys()
    assert "pytest" not in listed
    for name in (*licences.libraries(), "fonts"):
        assert any((tmp_path / name).iterdir()), name


def test_every_c_library_of_pygame_has_a_licence(tmp_path):
    licences.write(tmp_path)
    texts = [path.stem for path in (tmp_path / "native").iterdir()]
    covered = (*texts, "brotli", "harfbuzz", "sharpyuv", "vorbis")  # by Pillow's, WebP's and Ogg's
    for file in licences.libraries()["pygame-ce"].files:
        if file.parts[0] == "pygame_ce.libs" or file.suffix in (".dll", ".dylib"):
            name = re.split(r"[-.]", file.name.lower().removeprefix("lib"))[0]
            assert name.startswith(covered), file.name
    assert {"sdl2", "sdl2_image", "sdl2_mixer", "sdl2_ttf"} <= set(texts)


def test_the_icon_has_the_sizes_that_windows_asks_for(tmp_path):
    icons.write(tmp_path)
    with Image.open(tmp_path / "icon.ico") as icon:
        assert {(16, 16), (32, 32), (48, 48), (256, 256)} <= icon.info["sizes"]


@pytest.mark.parametrize(("has_avx2", "aim"), [(True, "x86-64-v3"), (False, None)])
def test_a_build_uses_its_compiled_code_only_on_a_processor_that_can_run_it(
    monkeypatch, has_avx2, aim
):
    monkeypatch.setattr(os, "environ", {"HOME": "home", "USERPROFILE": "home"})
    monkeypatch.setattr(processors.config, "reload_config", lambda: None)
    monkeypatch.setattr("platform.machine", lambda: "AMD64")
    features = dict.fromkeys(processors.common().needs, True) | {"avx2": has_avx2}
    monkeypatch.setattr(processors, "get_host_cpu_features", lambda: features)
    processors.prepare_build()
    assert os.environ.get("NUMBA_CPU_NAME") == aim
    assert "Matador" in os.environ["NUMBA_CACHE_DIR"]


def test_the_changelog_starts_with_this_version():
    assert (ROOT / "CHANGELOG.md").read_text("utf-8").split("\n## ")[1].startswith(__version__)
