"""The first start, in a checkout of its own whose packages come from a local folder."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tools.bootstrap import ROOT, Environment, _likely_cause, is_installed

GAME = """
import sys, pebble
def main():
    print(pebble.VERSION, sys.argv[1:], sys.stdin.read())
    return 7
"""


def make_wheel(folder, version):
    info = f"pebble-{version}.dist-info"
    with zipfile.ZipFile(folder / f"pebble-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("pebble.py", f"VERSION = {version}")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: pebble\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my checkout"
    for name in ("main.py", "tools/__init__.py", "tools/bootstrap.py"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    (root / "game").mkdir()
    (root / "game/cli.py").write_text(GAME)
    for version in (1, 2):
        make_wheel(tmp_path, version)
    return root


def start(checkout, requirement):
    (checkout / "pyproject.toml").write_text(f'[project]\ndependencies = ["{requirement}"]')
    local = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": checkout.parent.as_uri(), "PYTHONPATH": ""}
    command = [sys.executable, checkout / "main.py", "a b"]
    return subprocess.run(
        command, input="in", capture_output=True, text=True, env=os.environ | local
    )


def test_it_installs_once_then_follows_the_project_file_and_survives_a_failure(checkout):
    first = start(checkout, "pebble<2")
    assert (first.returncode, first.stdout) == (7, "1 ['a b'] in\n")
    assert "dependencies are missing" in first.stderr
    assert not is_installed("pebble")

    failed = start(checkout, "pebble>=3")
    assert failed.returncode == 1
    assert "pebble has no build for" in failed.stderr.splitlines()[-1]
    assert start(checkout, "pebble<2").stderr == ""
    assert start(checkout, "pebble>=2").stdout.startswith("2 ")


def test_an_install_that_was_cut_off_starts_afresh(checkout):
    (checkout / ".venv").mkdir()
    for name in ("matador-installing", "half-written"):
        (checkout / ".venv" / name).touch()
    assert start(checkout, "pebble>=2").returncode == 7
    assert not (checkout / ".venv/half-written").exists()


@pytest.mark.parametrize(
    ("requirement", "met"),
    [("pytest", True), ("pytest>=1.0,<999", True), ("pytest>=999", False), ("pytest<1", False)],
)
def test_versions_are_compared_as_numbers(requirement, met):
    assert is_installed(requirement) == met


def test_the_network_is_blamed_only_when_pip_could_not_reach_it():
    missing = "ERROR: No matching distribution found for numba>=0.62"
    assert "network" in _likely_cause(f"WARNING: Retrying after connection broken\n{missing}")
    assert "numba has no build" in _likely_cause(missing)
    assert "above" in _likely_cause("OSError: [Errno 28] No space left on device")


@pytest.mark.parametrize(
    ("version", "base", "trusted"),
    [
        (sys.version.split()[0], "", True),
        ("3.1.0", "", False),
        (sys.version.split()[0], "x", False),
    ],
)
def test_a_folder_made_by_another_python_is_not_trusted(
    tmp_path, monkeypatch, version, base, trusted
):
    environment = Environment(tmp_path)
    environment.python.parent.mkdir(parents=True)
    environment.python.touch()
    settings = f"home = {tmp_path / base}\nversion = {version}\n"
    (environment.folder / "pyvenv.cfg").write_text(settings, "utf-8")
    monkeypatch.setattr(sys, "prefix", str(environment.folder))
    assert environment.has([]) == trusted
