"""Install Matador outside the checkout, from a wheel and from git, and try each.

    python -m tools.package.installs

It needs a package index. The install from git is of the last commit.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.bootstrap import ROOT, Environment
from tools.package import smoke


def main() -> int:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        os.environ["NUMBA_CACHE_DIR"] = str(folder / "numba")
        _pip(Path(sys.executable), "wheel", "--no-deps", "--wheel-dir", name, str(ROOT))
        (wheel,) = folder.glob("*.whl")
        sources = {"wheel": str(wheel), "git": f"git+{ROOT.as_uri()}"}
        passed = [_try(folder / kind, source) for kind, source in sources.items()]
    return not all(passed)


def _try(folder: Path, source: str) -> bool:
    print(f"From {source}:", flush=True)
    environment = Environment(folder)
    subprocess.run([sys.executable, "-m", "venv", environment.folder], check=True)
    _pip(environment.python, "install", "--prefer-binary", source)
    return smoke.passes([str(environment.python.with_name("matador"))])


def _pip(python: Path, verb: str, *arguments: str) -> None:
    quietly = ["--quiet", "--disable-pip-version-check"]
    subprocess.run([python, "-m", "pip", verb, *quietly, *arguments], check=True)


if __name__ == "__main__":
    sys.exit(main())
