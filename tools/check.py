"""Run every check: ruff, mypy, import-linter, Biome, tsc and pytest. Arguments go to pytest.

What the page's checks need and the machine lacks is named at the end. With `MATADOR_ALL_CHECKS`
set, that is a failure. `--install` only installs.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = sys.executable
NODE_MODULES = ROOT / "node_modules"

LINTERS = {
    "ruff check": [PYTHON, "-m", "ruff", "check", "."],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "."],
    "import-linter": [str(Path(sysconfig.get_path("scripts"), "lint-imports"))],
    "mypy": [PYTHON, "-m", "mypy"],
}


def lint(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def page_linters() -> dict[str, list[str]]:
    """Installs them if need be. Empty if that cannot be done."""
    npm, stamp = shutil.which("npm"), NODE_MODULES / "installed-package.json"
    if npm is None:
        return {}
    wanted = (ROOT / "package.json").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        install = [npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--silent"]
        if subprocess.run(install, cwd=ROOT).returncode:
            return {}
        stamp.write_bytes(wanted)
    return {
        "page types": [PYTHON, "-m", "tools.page_types"],
        "tsc": [npm, "exec", "--no", "--", "tsc"],
        "biome": [npm, "exec", "--no", "--", "biome", "ci", "--error-on-warnings"],
    }


def lacking(has_page_linters: bool) -> list[str]:
    from tools.drive.browser import chromium_path

    lines = []
    if not has_page_linters:
        lines.append("Biome, tsc and axe, which need Node.js and a working `npm install`")
    if not chromium_path():
        lines.append("the browser tests, which need Chromium on the PATH or in MATADOR_CHROMIUM")
    return lines


def main(arguments: list[str]) -> int:
    started = time.monotonic()
    for_page = page_linters()
    if arguments == ["--install"]:
        return 0
    linters, workers = LINTERS | for_page, str(min(os.cpu_count() or 1, 4))
    pytest = [PYTHON, "-m", "pytest", "-q", "-n", workers, "--dist", "loadgroup", *arguments]
    with ThreadPoolExecutor(1) as beside:
        runs = beside.map(lint, linters.values())
        failed = ["pytest"] if subprocess.run(pytest, cwd=ROOT).returncode else []
        for name, run in zip(linters, runs, strict=True):
            print(f"{name}: {'FAILED' if run.returncode else 'passed'}", flush=True)
            if run.returncode:
                sys.stdout.buffer.write(run.stdout)
                failed.append(name)
    skipped = lacking(bool(for_page))
    for line in skipped:
        print(f"SKIPPED: {line}")
    if skipped and os.environ.get("MATADOR_ALL_CHECKS"):
        failed.append("checks that could not run")
    passed = "All other checks passed" if skipped else "All checks passed"
    verdict = f"Failed: {', '.join(failed)}" if failed else passed
    print(f"{verdict} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.path[0] = str(ROOT)
    from tools.bootstrap import ensure_dependencies

    ensure_dependencies(__file__, "check")
    sys.exit(main(sys.argv[1:]))
