"""The licences of all that a build carries."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from game.resources import ASSETS
from tools.bootstrap import ROOT, requirements

_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|L?GPL)[^/]*$", re.IGNORECASE)
_PREFACE = """Matador carries these libraries unchanged, as files that can be replaced.
Each one's source is on https://pypi.org under its name and version. The folder "native" has the
licences of the C libraries that Python and pygame-ce bring, such as SDL. Those that Pillow and
NumPy bring as well are in their folders.
"""
NATIVE = Path(__file__).with_name("native_licences")
"""Licence texts that no wheel includes, from pygame-ce's source and from Debian's packages."""


def libraries() -> dict[str, metadata.Distribution]:
    """The project's dependencies, and theirs."""
    found: dict[str, metadata.Distribution] = {}
    waiting = [(Requirement(line), {""}) for line in requirements(ROOT, None)]
    seen = set()
    while waiting:
        wanted, extras = waiting.pop()
        needed = not wanted.marker or any(wanted.marker.evaluate({"extra": e}) for e in extras)
        if needed and str(wanted) not in seen:
            seen.add(str(wanted))
            library = found[canonicalize_name(wanted.name)] = metadata.distribution(wanted.name)
            waiting += [
                (Requirement(line), {"", *wanted.extras}) for line in library.requires or ()
            ]
    return dict(sorted(found.items()))


def write(folder: Path) -> None:
    lines = [_PREFACE]
    for name, library in libraries().items():
        facts = library.metadata.json
        stated = facts.get("license_expression") or facts.get("license") or "see its folder"
        lines.append(f"{name} {library.version}: {str(stated).strip().splitlines()[0]}")
        for file in library.files or ():
            if _LICENCE.match(file.name) and file.suffix not in (".py", ".pyc"):
                _copy(
                    Path(str(file.locate())), folder / name / "-".join(file.parts[1:] or file.parts)
                )
    shutil.copytree(NATIVE, folder / "native")
    for text in (ASSETS / "fonts").glob("*LICENSE*"):
        _copy(text, folder / "fonts" / text.name)
    for place in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for text in Path(place).glob("LICENSE*.txt"):
            _copy(text, folder / "python" / text.name)
    (folder / "README.txt").write_text("\n".join([*lines, ""]), "utf-8")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
