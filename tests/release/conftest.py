"""Release 0.1.0 itself, taken from git. Without that commit these tests are skipped."""

import io
import os
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

COMMIT = "6f0da3c"
ROOT = Path(__file__).parents[2]
PATIENCE = 180


@pytest.fixture(scope="session")
def released_tree(tmp_path_factory):
    parts = ["game", "assets/words", "assets/weights", "tests/table", "docs"]
    archive = b""
    with suppress(OSError):
        command = ["git", "archive", "--format=zip", "-0", COMMIT, *parts]
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False).stdout
    if not archive:
        pytest.skip(f"release 0.1.0 (commit {COMMIT}) is not in this clone")
    folder = tmp_path_factory.mktemp("release")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


class Release:
    def __init__(self, tree):
        self.tree, self.processes = tree, []

    def start(self, *arguments):
        """A command of the release, or a job in `as_released.py`."""
        script = Path(__file__).with_name("as_released.py")
        process = subprocess.Popen(
            [sys.executable, script, *map(str, arguments)],
            env={**os.environ, "PYTHONPATH": str(self.tree), "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.processes.append(process)
        return process

    def finish(self, process):
        output, errors = process.communicate(timeout=PATIENCE)
        assert process.returncode == 0, errors
        return output

    def run(self, *arguments):
        return self.finish(self.start(*arguments))


@pytest.fixture
def release(released_tree):
    release = Release(released_tree)
    yield release
    for process in release.processes:
        process.kill()
        process.wait()
