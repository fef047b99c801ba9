"""Answering the coach's questions in a separate process."""

import os
import sys
from contextlib import suppress
from queue import Empty
from typing import Protocol, cast

from game.engine.helper import Channel, Helper
from game.solver.question import Question, answer
from game.solver.verdict import Finding, Verdict

_ATTEMPTS = 3
"""A question that kills this many processes in a row is left unanswered."""
LINGER_SECONDS = 30.0
"""How long the process waits for another question, before it gives its memory back."""
_IDLE_PRIORITY_CLASS = 0x40


class Worker(Protocol):
    def ask(self, question: Question | None) -> None:
        """Cancels any earlier question and starts on this one. None only cancels."""

    def reply(self) -> Finding | None:
        """The answer to the latest question, once; None until it is ready."""

    def close(self) -> None: ...


class ProcessWorker:
    """Answers in one low-priority process, which lives only while there are questions."""

    def __init__(self) -> None:
        self._question: Question | None = None
        self._helper: Helper | None = None
        self._number = self._deaths = 0
        """Each answer carries its question's number, so that a stale one can be dropped."""

    def ask(self, question: Question | None) -> None:
        if question or self._question:
            self._question, self._number, self._deaths = question, self._number + 1, 0
            self._send()

    def reply(self) -> Finding | None:
        if not (self._question and self._helper):
            return None
        try:
            number, finding = self._helper.receive(0)
        except Empty:
            return None
        except EOFError:
            self._deaths += 1
            if self._deaths < _ATTEMPTS:
                self._send()
                return None
            number, finding = self._number, Finding(Verdict.UNKNOWN)
        if number != self._number:
            return None
        self._question = None
        return cast(Finding, finding)

    def close(self) -> None:
        helper, self._helper, self._question = self._helper, None, None
        if helper:
            helper.kill()

    def _send(self) -> None:
        if self._question and (not self._helper or self._helper.ended):
            self._helper = Helper(_serve, LINGER_SECONDS)
        if self._helper:
            self._helper.send((self._number, self._question))


def _serve(game: Channel, linger: float) -> None:
    """The worker's main loop. A new message, or the game's exit, cancels the current search."""
    _lower_priority()
    with suppress(Empty):
        while True:
            number, question = game.receive(linger)
            if question and not game.has_news():
                game.send((number, answer(question, cancelled=game.has_news)))


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _IDLE_PRIORITY_CLASS)
    else:
        os.nice(10)
