"""Run a script of this checkout with its dependencies, installing them into `.venv` if need be.

It uses the standard library alone, and must load on a Python that is too old in order to say so.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
_COMPILED = ("numba", "llvmlite", "numpy", "pygame-ce")


class SetUpError(Exception):
    """The environment cannot be made."""


def ensure_dependencies(script: str, extra: str | None = None) -> None:
    """Return if this Python has what the script needs. Otherwise run it in `.venv` and exit."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"matador: needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    environment = Environment(ROOT)
    needed = requirements(ROOT, extra)
    inside = environment.is_running
    if inside and environment.has(needed):
        return
    if not (inside and environment.cut_off) and all(map(is_installed, needed)):
        return
    try:
        if not environment.has(needed):
            environment.install(needed)
    except (SetUpError, OSError) as error:
        sys.exit(f"matador: cannot install into {environment.folder}: {error}")
    except KeyboardInterrupt:
        sys.exit("matador: the install was interrupted; the same command starts it again")
    _hand_over([str(environment.python), script, *sys.argv[1:]])


def requirements(root: Path, extra: str | None) -> list[str]:
    import tomllib

    try:
        project = tomllib.loads((root / "pyproject.toml").read_text("utf-8-sig"))["project"]
    except (OSError, ValueError) as error:
        sys.exit(f"matador: cannot read {root / 'pyproject.toml'}: {error}")
    return [*project["dependencies"], *(project["optional-dependencies"][extra] if extra else ())]


def is_installed(requirement: str) -> bool:
    """Whether this Python has a version within the `>=` and `<` limits of a requirement."""
    from importlib import metadata

    wanted, _, marker = requirement.partition(";")
    try:
        version = _numbers(metadata.version(_name(wanted)))
    except metadata.PackageNotFoundError:
        return bool(marker)  # it is for some platforms only, so nothing may depend on it
    limits = re.findall(r"([<>=!~]+)\s*([\w.*]+)", wanted)
    return all(
        {">=": version >= _numbers(limit), "<": version < _numbers(limit)}.get(sign, False)
        for sign, limit in limits
    )


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, [*re.findall(r"\d+", version), 0, 0][:3]))


class Environment:
    """The checkout's `.venv`.

    Its stamp lists the requirements that were installed in full. `_busy` marks an install
    under way, so one that is found later was cut off, and its files cannot be trusted.
    """

    def __init__(self, root: Path) -> None:
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._stamp = self.folder / "matador-installed.txt"
        self._busy = self.folder / "matador-installing"

    @property
    def is_running(self) -> bool:
        return Path(sys.prefix).resolve() == self.folder.resolve()

    @property
    def cut_off(self) -> bool:
        return self._busy.exists()

    def has(self, needed: list[str]) -> bool:
        whole = self.python.exists() and not self.cut_off and not self._python_has_changed()
        return whole and set(needed) <= set(self._installed())

    def install(self, needed: list[str]) -> None:
        _say(f"dependencies are missing; installing them into {self.folder}")
        with self._alone():
            if self.has(needed):  # another start has just done it
                return
            if self.cut_off or self._python_has_changed() or not self._works():
                self._create()
            self._busy.touch()
            self._pip(needed)
            names = {_name(requirement) for requirement in needed}
            kept = [line for line in self._installed() if _name(line) not in names]
            self._stamp.write_text("\n".join(kept + needed), "utf-8")
            self._busy.unlink()

    def _python_has_changed(self) -> bool:
        """An update may remove the Python that made the folder, or put another in its place."""
        try:
            text = (self.folder / "pyvenv.cfg").read_text("utf-8")
        except (OSError, ValueError):
            return True
        made = dict(re.findall(r"^(\w+) *= *(.*)", text, re.MULTILINE))
        version = made.get("version") or made.get("version_info", "")
        another = self.is_running and _numbers(version)[:2] != sys.version_info[:2]
        return another or not Path(made.get("home", "")).is_dir()

    def _installed(self) -> list[str]:
        try:
            return self._stamp.read_text("utf-8").splitlines()
        except (OSError, ValueError):
            return []

    def _works(self) -> bool:
        try:
            probe = subprocess.run([self.python, "-m", "pip", "--version"], capture_output=True)
        except OSError:
            return False
        return probe.returncode == 0

    def _create(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        base = getattr(sys, "_base_executable", sys.executable)  # this Python may have been in it
        if _run([base, "-m", "venv", str(self.folder)]):
            raise SetUpError("Python's venv module failed (on Debian, install python3-venv)")

    def _pip(self, needed: list[str]) -> None:
        flags = ["--disable-pip-version-check", "--no-input", "--no-user", "--no-compile"]
        quiet = [] if sys.stderr.isatty() else ["--quiet"]
        # An older release with a wheel beats compiling the newest, which few machines can.
        wheels = ["--prefer-binary", "--only-binary", ",".join(_COMPILED)]
        command = [str(self.python), "-m", "pip", "install", *flags, *wheels, *quiet, *needed]
        complaints = ""
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=sys.stderr, stderr=subprocess.PIPE
        ) as pip:
            for line in pip.stderr or ():
                complaints += (text := line.decode(errors="replace"))
                sys.stderr.write(text)
        if pip.returncode > 0:
            self._busy.unlink()  # pip gave up in good order, so what worked before still does
        if pip.returncode:
            raise SetUpError(f"pip failed; {_likely_cause(complaints)}")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Wait for any other install. SQLite's lock works everywhere and ends with its process."""
        import sqlite3
        import tempfile

        name = hashlib.sha256(os.fsencode(self.folder)).hexdigest()[:16]
        with suppress(sqlite3.Error):
            lock = sqlite3.connect(Path(tempfile.gettempdir(), f"matador-{name}"), timeout=3600)
            lock.execute("BEGIN EXCLUSIVE")
        yield


def _likely_cause(complaints: str) -> str:
    missing = re.search(r"No matching distribution found for ([\w.-]+)", complaints)
    if re.search(r"Retrying|Connection|HTTP error|SSL|timed out", complaints):
        return "check the network, then run the same command again"
    if not missing:
        return "its message above says why"
    bits = 64 if sys.maxsize > 2**32 else 32
    system = f"{bits}-bit Python {sys.version.split()[0]} on {sysconfig.get_platform()}"
    advice = "a 64-bit system and Python" if bits == 32 else "an older Python, from 3.11 on"
    return f"{missing[1]} has no build for {system}, so try {advice}"


def _name(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0].lower()


def _say(message: str) -> None:
    print(f"matador: {message}", file=sys.stderr, flush=True)


def _run(command: list[str]) -> int:
    # Standard input and output belong to the command that follows, such as `bot`.
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode


def _hand_over(command: list[str]) -> NoReturn:
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)  # Windows cannot replace a process
    while True:
        with suppress(KeyboardInterrupt):  # the child gets it too
            sys.exit(child.wait())
