import operator
import os
import time
from concurrent.futures import Future

import pytest

from game.ai import worker as workers
from game.ai.player import player
from game.ai.process import Process, WorkerError
from game.ai.worker import Inline, Worker, checked_move
from game.logic.actions import Call, objection
from game.logic.session import Session
from game.table.computers import Thinking
from tests.playouts import usual_terms

LONG = 120


@pytest.fixture
def view():
    position = Session(usual_terms("skat")).deal(3).position
    return position.view(position.deal.turn)


@pytest.fixture
def worker():
    worker = Worker(patience=LONG)
    yield worker
    worker.close()


def test_the_process_moves_as_the_player_does_beside_a_long_job(worker, view):
    long_job = worker.run(time.sleep, LONG)
    waiting = worker.run(os.getpid)
    assert worker.ask("easy", view, 1).result(LONG) == player("skat", "easy")(view, 1)
    assert not long_job.done()
    assert worker._process.busy_queues() == {"jobs"}
    assert waiting.cancel()


def test_the_worker_outlives_an_error_and_a_crash(worker):
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        worker.run(operator.truediv, 1, 0).result(LONG)
    with pytest.raises(WorkerError, match="has ended"):
        worker.run(os._exit, 1).result(LONG)
    assert worker.run(os.getpid).result(LONG) != os.getpid()


@pytest.fixture
def jobs(monkeypatch):
    """The jobs handed to a process that never answers by itself."""
    handed = []

    def submit(self, queue, job, *arguments):
        handed.append((arguments[0], Future()))
        return handed[-1][1]

    monkeypatch.setattr(Process, "__init__", lambda self: setattr(self, "alive", True))
    monkeypatch.setattr(Process, "stop_if_started", lambda self: None)
    monkeypatch.setattr(Process, "submit", submit)
    yield handed
    for _, future in handed:
        if not future.done():
            future.set_exception(WorkerError("the test is over"))


@pytest.mark.parametrize(("waits", "asked"), [(False, "medium"), (True, "strong")])
def test_medium_stands_in_while_strong_compiles_unless_told_to_wait(jobs, view, waits, asked):
    worker = Worker(wait_for_strong=waits)
    worker.ask("strong", view, 1)
    jobs[0][1].set_result(None)
    worker.ask("strong", view, 1)
    assert [name for name, _ in jobs] == ["skat", asked, "strong"]


@pytest.mark.parametrize(
    ("compiled", "busy", "replaced"),
    [
        (True, set(), True),
        (None, {"compiler"}, True),
        (False, set(), False),
        (True, {"jobs"}, False),
    ],
)
def test_an_idle_process_that_compiled_one_game_makes_way_for_the_other(
    jobs, monkeypatch, compiled, busy, replaced
):
    stopped = []
    monkeypatch.setattr(Process, "stop", lambda self: stopped.append(self))
    monkeypatch.setattr(Process, "busy_queues", lambda self: busy)
    worker = Worker()
    worker.warm_up("skat")
    if compiled is not None:
        jobs[0][1].set_result(compiled)
    for game in ("skat", "skruuvi", "skruuvi"):
        worker.warm_up(game)
    assert len(stopped) == replaced
    assert [name for name, _ in jobs] == ["skat", "skruuvi"]


def test_medium_moves_for_a_player_that_overruns(jobs, view, caplog):
    assert Worker(patience=0).ask("easy", view, 1).result(LONG) == checked_move("medium", view, 1)
    assert "took too long" in caplog.text


def test_medium_moves_for_a_process_that_dies(jobs, view):
    answer = Worker(patience=LONG).ask("easy", view, 1)
    jobs[0][1].set_exception(WorkerError("gone"))
    assert answer.result(0) == checked_move("medium", view, 1)


@pytest.mark.parametrize("broken", [lambda view, seed: 1 / 0, lambda view, seed: Call("nonsense")])
def test_a_broken_player_is_logged_and_the_move_is_still_legal(monkeypatch, view, caplog, broken):
    monkeypatch.setattr(workers, "player", lambda game, level: broken)
    answer = Inline().ask("easy", view, 1)
    assert objection(view.prompt, answer.result()) is None
    assert "easy failed" in caplog.text
    assert answer.excuse.key == "computers.failed"


def test_medium_moves_with_an_excuse_when_strong_cannot_be_compiled(jobs, view):
    worker = Worker()
    assert worker.ask("strong", view, 1).excuse.key == "computers.compiling"
    jobs[0][1].set_exception(WorkerError("no compiler"))
    answer = worker.ask("strong", view, 1)
    assert answer.result(0) == checked_move("medium", view, 1)
    assert answer.excuse.key == "computers.failed"


@pytest.mark.parametrize("game", ["skat", "skruuvi"])
@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_a_player_asked_out_of_turn_says_so(game, level):
    position = Session(usual_terms(game)).deal(1).position
    with pytest.raises(ValueError, match="not to act"):
        player(game, level)(position.view((position.deal.turn + 1) % 3), 1)


def test_a_table_hears_once_that_strong_is_warming_up_and_once_that_it_is_ready(jobs):
    position, thinking = Session(usual_terms("skat")).deal(3).position, Thinking(Worker())
    heard = []
    for state in range(4):
        if state == 2:
            jobs[0][1].set_result(True)
        seat = position.deal.turn
        thinking.ask(state, position, seat, position.deal.prompt(seat), "strong", 1)
        heard.append((excuse := thinking.take_excuse()) and excuse.key)
    assert heard == ["computers.compiling", None, "computers.ready", None]


def test_a_compiler_that_crashes_is_tried_twice_and_not_at_every_move(jobs, view):
    worker = Worker(wait_for_strong=True)
    for _ in range(5):
        answer = worker.ask("strong", view, 1)
        if not answer.done():
            worker._process.alive = False
            jobs[-1][1].set_exception(WorkerError("the worker process has ended"))
        assert answer.excuse.key == "computers.failed"
    assert [name for name, _ in jobs] == ["skat", "skat"]
