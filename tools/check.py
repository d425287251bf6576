"""Run every check: ruff, mypy, import-linter and pytest. Further arguments go to pytest."""

import os
import subprocess
import sys
import sysconfig
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = sys.executable

LINTERS = {
    "ruff check": [PYTHON, "-m", "ruff", "check", "."],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "."],
    "import-linter": [str(Path(sysconfig.get_path("scripts"), "lint-imports"))],
    "mypy": [PYTHON, "-m", "mypy"],
}


def lint(name: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(LINTERS[name], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def main(arguments: list[str]) -> int:
    started = time.monotonic()
    workers = str(min(os.cpu_count() or 1, 4))
    pytest = [PYTHON, "-m", "pytest", "-q", "-n", workers, "--dist", "loadgroup", *arguments]
    with ThreadPoolExecutor(1) as beside:
        runs = beside.map(lint, LINTERS)
        failed = ["pytest"] if subprocess.run(pytest, cwd=ROOT).returncode else []
        for name, run in zip(LINTERS, runs, strict=True):
            print(f"{name}: {'FAILED' if run.returncode else 'passed'}", flush=True)
            if run.returncode:
                sys.stdout.buffer.write(run.stdout)
                failed.append(name)
    verdict = f"Failed: {', '.join(failed)}" if failed else "All checks passed"
    print(f"{verdict} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.path[0] = str(ROOT)
    from tools.bootstrap import ensure_dependencies

    ensure_dependencies(__file__, "check")
    sys.exit(main(sys.argv[1:]))
