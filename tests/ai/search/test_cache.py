import importlib.util
import sys

import pytest

from game.ai.search import cache, progress

SOURCE = """from game.ai.search.compiler import compiled

@compiled
def scaled(number):
    return number * {factor}
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Imports a compiled function afresh, as a new process would."""
    monkeypatch.setattr("numba.config.CACHE_DIR", "")

    def start(factor=2):
        path, source = tmp_path / "sample.py", SOURCE.format(factor=factor)
        if not path.exists() or path.read_text() != source:
            path.write_text(source)
        module = importlib.util.module_from_spec(importlib.util.spec_from_file_location("s", path))
        monkeypatch.setitem(sys.modules, "s", module)
        exec(compile(source, path, "exec"), vars(module))
        cache._fingerprint.cache_clear()
        assert module.scaled(21) == 21 * factor
        return module.scaled

    return start


def was_loaded(function):
    return bool(function.stats.cache_hits)


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-60] + bytes(50) + data[-10:],
    ],
    ids=["empty", "cut short", "zeroed"],
)
def test_a_damaged_cache_is_rebuilt(start, tmp_path, pattern, damage):
    start()
    (path,) = tmp_path.rglob(pattern)
    path.write_bytes(damage(path.read_bytes()))
    assert not was_loaded(start())
    assert was_loaded(start())


def test_an_index_that_points_at_older_code_is_not_believed(start, tmp_path):
    start(2)
    (path,) = tmp_path.rglob("*.nbc")
    older = path.read_bytes()
    start(30)
    path.write_bytes(older)
    assert not was_loaded(start(30))


def test_code_that_a_build_carries_is_loaded(start, tmp_path, monkeypatch):
    function = start()
    function._cache.export(function.signatures[0], function.targetctx.codegen(), tmp_path)
    for path in tmp_path.rglob("*.nb?"):
        path.unlink()
    monkeypatch.setattr(cache, "SHIPPED", tmp_path)
    assert was_loaded(start())
    assert not was_loaded(start(30))


def test_progress_is_the_share_of_a_family_s_functions_that_have_been_compiled(start, monkeypatch):
    start()
    assert ("s", "scaled") in progress.declared & progress.finished
    declared = {("game.ai.skat.a", name) for name in "abcd"} | {("game.ai.skruuvi.a", "a")}
    monkeypatch.setattr(progress, "declared", declared)
    monkeypatch.setattr(progress, "finished", {("game.ai.skat.a", "a")})
    assert (progress.share_compiled("skat"), progress.share_compiled("skruuvi")) == (0.25, None)
