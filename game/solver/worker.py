"""Answering the coach's questions away from the game's own process."""

import atexit
import os
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Protocol

from game.solver.question import Question, answer
from game.solver.verdict import Finding, Verdict

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_ATTEMPTS = 3
"""A question that kills this many processes in a row is left unanswered."""
_LOOK_SECONDS = 0.005
_IDLE_PRIORITY_CLASS = 0x40


class Worker(Protocol):
    def ask(self, question: Question | None) -> None:
        """Drops any earlier question, and starts on this one. None only drops."""

    def reply(self) -> Finding | None:
        """The answer to the latest question, once; None until it is ready."""

    def close(self) -> None: ...


class InlineWorker:
    """Answers in the caller's process, within a number of states, so that tests repeat exactly."""

    def __init__(self, states: int = 500) -> None:
        self._states = states
        self._question: Question | None = None

    def ask(self, question: Question | None) -> None:
        self._question = question

    def reply(self) -> Finding | None:
        question, self._question = self._question, None
        return question and answer(question, states=self._states)

    def close(self) -> None:
        self._question = None


class ProcessWorker:
    """Answers in one low-priority process, started by the first question.

    Whatever could keep the caller waiting (the start, the pipe, a restart) is left to a thread.
    """

    def __init__(self) -> None:
        self._latest: Question | None = None
        self._answered: tuple[Question, Finding] | None = None
        self._errands: SimpleQueue[bool] = SimpleQueue()
        """True when there is a new question, False when it is time to stop."""
        self._thread: Thread | None = None
        self._child: tuple[BaseProcess, Connection] | None = None

    def ask(self, question: Question | None) -> None:
        self._latest = question
        if question:
            self._errands.put(True)
            if not self._thread:
                self._thread = Thread(target=self._run_errands, name="solver", daemon=True)
                self._thread.start()

    def reply(self) -> Finding | None:
        answered = self._answered
        if answered is None or answered[0] is not self._latest:
            return None
        self._latest = None
        return answered[1]

    def close(self) -> None:
        thread, self._thread, self._latest = self._thread, None, None
        if thread:
            self._errands.put(False)
            thread.join()

    def _run_errands(self) -> None:
        while self._errands.get():
            if self._errands.empty() and (question := self._latest):
                self._answered = question, self._consult(question)
        self._stop_child()

    def _consult(self, question: Question) -> Finding:
        for _ in range(_ATTEMPTS):
            try:
                return self._exchange(self._pipe(), question)
            except (EOFError, OSError):
                self._stop_child()
        return Finding(Verdict.UNKNOWN)

    def _exchange(self, pipe: "Connection", question: Question) -> Finding:
        """Each question gets one answer, even if it is called off, so the two never cross."""
        pipe.send(question)
        called_off = False
        while not pipe.poll(_LOOK_SECONDS):
            if not self._thread:
                return Finding(Verdict.UNKNOWN)
            if question is not self._latest and not called_off:
                pipe.send(None)
                called_off = True
        finding: Finding = pipe.recv()
        return finding

    def _pipe(self) -> "Connection":
        if not self._child:
            from multiprocessing import get_context

            # A forked child would inherit pygame and the window.
            context = get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="solver", daemon=True)
            with theirs:
                process.start()
            self._child = process, ours
            # Otherwise a child ended by the game's exit would be started again.
            atexit.register(self.close)
        return self._child[1]

    def _stop_child(self) -> None:
        if self._child:
            (process, pipe), self._child = self._child, None
            pipe.close()
            process.kill()
            process.join()


def _serve(pipe: "Connection") -> None:
    """The child's whole life. Any message calls a search off, and so does the game's death."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way()
    with suppress(EOFError, OSError):
        while True:
            if question := pipe.recv():
                pipe.send(answer(question, cancelled=pipe.poll))


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _IDLE_PRIORITY_CLASS)
    else:
        os.nice(10)
