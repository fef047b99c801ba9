import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game import rules
from game.solver import Verdict
from game.solver.detours import replay
from game.solver.question import Question
from game.solver.worker import ProcessWorker

ROOT = Path(__file__).resolve().parents[2]
QUICK = Question(rules.deal("trusty-twelve", 2), seconds=60)
ENDLESS = Question(rules.deal("klondike", 3), seconds=600)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def worker(helpers):
    worker = ProcessWorker()
    yield worker
    worker.close()
    eventually(lambda: not helpers())


def eventually(look):
    deadline = time.monotonic() + 20
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def answered(worker, question):
    worker.ask(question)
    return eventually(worker.reply)


def state(pid):
    """R running, S asleep, Z dead."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


def test_no_process_starts_before_a_question(worker, helpers):
    worker.ask(None)
    assert worker.reply() is None
    assert not helpers()


def test_one_process_drops_stale_work_and_answers_only_the_latest_question_once(worker, helpers):
    answered(worker, QUICK)
    first = helpers()
    worker.ask(ENDLESS)
    time.sleep(0.05)
    finding = answered(worker, QUICK)
    assert replay(QUICK.position, finding.line)[-1].is_won
    assert worker.reply() is None
    assert helpers() == first


def test_a_process_that_dies_is_replaced_and_the_question_asked_again(worker, helpers):
    worker.ask(QUICK)
    (first,) = eventually(helpers)
    first.kill()
    assert eventually(worker.reply).verdict is Verdict.WINNABLE
    for resting in helpers():
        resting.kill()
    assert answered(worker, QUICK._replace(seconds=59)).verdict is Verdict.WINNABLE


def test_a_process_that_cannot_start_gives_no_verdict(worker, monkeypatch):
    def refuse(*_, **__):
        raise OSError("too many processes")

    monkeypatch.setattr(subprocess, "Popen", refuse)
    assert answered(worker, QUICK).verdict is Verdict.UNKNOWN


def test_a_process_that_dies_as_it_starts_gives_no_verdict_and_a_later_one_does(
    worker, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr("game.engine.helper._START", "raise SystemExit(1)")
        assert answered(worker, QUICK).verdict is Verdict.UNKNOWN
    assert answered(worker, QUICK).verdict is Verdict.WINNABLE


def test_the_process_leaves_when_idle_and_comes_back_for_a_question(worker, helpers, monkeypatch):
    monkeypatch.setattr("game.solver.worker.LINGER_SECONDS", 0.2)
    for _ in range(2):
        assert answered(worker, QUICK).verdict is Verdict.WINNABLE
        eventually(lambda: not helpers())


@on_linux
def test_the_process_gives_way_has_no_pygame_and_rests_when_called_off(worker, helpers):
    answered(worker, QUICK)
    pid = helpers()[0].pid
    assert os.getpriority(os.PRIO_PROCESS, pid) == min(os.nice(0) + 10, 19)
    assert "pygame" not in Path(f"/proc/{pid}/maps").read_text()
    eventually(lambda: state(pid) == "S")
    worker.ask(ENDLESS)
    eventually(lambda: state(pid) == "R")
    worker.ask(None)
    eventually(lambda: state(pid) == "S")
    assert worker.reply() is None


GAME = """
import os, sys, time
from tools.processes import family
from game import rules
from game.solver.question import Question
from game.solver.worker import ProcessWorker
worker = ProcessWorker()
worker.ask(Question(rules.deal("trusty-twelve", 2), 60))
while not worker.reply():
    time.sleep(0.005)
worker.ask(Question(rules.deal("klondike", 3), 600))
print(family(os.getpid())[1], flush=True)
sys.stdin.read()
"""


@on_linux
@pytest.mark.parametrize("end", [subprocess.Popen.kill, lambda game: game.stdin.close()])
def test_the_process_ends_quietly_with_a_game_that_never_closed_it(end):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", GAME], cwd=ROOT, **pipes) as game:
        pid = int(game.stdout.readline())
        eventually(lambda: state(pid) == "R")
        end(game)
        eventually(lambda: state(pid) == "Z")
        assert game.stderr.read() == b""
