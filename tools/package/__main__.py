"""Make a build for this system: a folder that starts with no Python, and an archive of it.

python -m pip install ".[package]"
python -m tools.package
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from game import __version__
from tools.bootstrap import ROOT
from tools.package import icons, licences

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
SPEC = Path(__file__).with_name("matador.spec")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="default: build")
    args = parser.parse_args()
    if not find_spec("PyInstaller"):
        sys.exit('PyInstaller is missing: python -m pip install ".[package]"')
    out, work = args.out.resolve(), args.work.resolve()
    parts = _make_parts(work)
    places = ["--distpath", str(out), "--workpath", str(work)]
    _python("PyInstaller", "--noconfirm", "--log-level=WARN", *places, str(SPEC), "--", str(parts))
    built = out / ("Matador.app" if SYSTEM == "macos" else "Matador")
    if SYSTEM != "macos":  # there they are in the bundle's Resources
        shutil.move(built / "_internal" / "licences", built / "licences")
    archive = _archive(built)
    size = sum(path.lstat().st_size for path in built.rglob("*") if path.is_file())
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB, {size / 1e6:.0f} MB unpacked")


def _make_parts(work: Path) -> Path:
    """What a build holds besides the checkout's own files."""
    parts = work / "parts"
    shutil.rmtree(parts, ignore_errors=True)
    parts.mkdir(parents=True)
    icons.write(parts)
    licences.write(parts / "licences")
    os.environ["NUMBA_CACHE_DIR"] = str(work / "numba")  # the next build finds it compiled
    _python("tools.package.precompile", str(parts / "compiled"))
    return parts


def _python(module: str, *arguments: str) -> None:
    if subprocess.run([sys.executable, "-m", module, *arguments], cwd=ROOT).returncode:
        sys.exit(f"{module} failed")


def _archive(built: Path) -> Path:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    stem = str(built.with_name(f"Matador-{__version__}-{SYSTEM}-{machine}"))
    if SYSTEM == "macos":  # zipfile would break the bundle's links, and with them its signature
        subprocess.run(["ditto", "-c", "-k", "--keepParent", built, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(stem, kind, built.parent, built.name))


if __name__ == "__main__":
    main()
