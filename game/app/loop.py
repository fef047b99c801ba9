"""The fixed-timestep loop.

Time moves only in whole steps, so the same input gives the same game at any frame rate. Drawing
is told how far into the next step the real clock has run, and shows motion at that very instant.
"""

import time
from collections.abc import Callable
from typing import Protocol

STEP = 1 / 60
MOST_CATCH_UP = 0.25
"""The most seconds to catch up on in one frame.

The rest of a longer stall, such as the computer's sleep, is skipped and not replayed in a burst.
"""
REST_NAP, DEEP_NAP, HIDDEN_NAP = 0.048, 0.1, 0.24
"""Seconds between checks for input: when idle, when idle for long, and while minimised.

The loop sleeps by itself, because SDL's own wait polls far more often and so uses more power.
"""
_LOOKS_A_FRAME, _LOOKS_A_DEEP_FRAME = 5, 10
"""While idle, a frame runs after this many checks for input.

After a long idle time that makes one frame a second, which is enough to keep a clock up to date.
"""
_LATE, _MOST_LATE, _RESPITE = 1.4 * STEP, 20, 60
"""A frame that takes longer than _LATE seconds is late.

When late frames outnumber punctual ones by _MOST_LATE, effects are off for _RESPITE seconds.
"""


class Program(Protocol):
    @property
    def running(self) -> bool: ...
    @property
    def nap(self) -> float:
        """The seconds to sleep between checks for input, or 0 to run at the full frame rate."""

    @property
    def has_input(self) -> bool: ...
    def listen(self) -> None: ...
    def update(self, step: float) -> None: ...
    def draw(self, ahead: float, *, skip_effects: bool) -> None:
        """`ahead` is the time since the last step. Only decorative effects are ever skipped."""


class Loop:
    """Steps a program, draws it, and sleeps until there is more to do."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._owed = self._dozed = self._skip_effects_for = 0.0
        self._late = 0

    def frame(self, elapsed: float) -> None:
        self._owed += min(elapsed, self._dozed + MOST_CATCH_UP)
        self._dozed = 0
        while self._owed >= STEP:
            self._owed -= STEP
            self._program.update(STEP)
        # Read input after the updates, so that its effect is drawn in this same frame.
        self._program.listen()
        self._skip_effects_for -= elapsed
        self._program.draw(self._owed, skip_effects=self._skip_effects_for > 0)

    def _note_pace(self, seconds: float) -> None:
        """A machine that cannot keep up drops effects, so that input is still answered quickly."""
        self._late = max(0, self._late + (1 if seconds > _LATE else -1))
        if self._late > _MOST_LATE:
            self._late, self._skip_effects_for = 0, _RESPITE

    def run(
        self, on_error: Callable[[], None], on_frame: Callable[[], None] = lambda: None
    ) -> None:
        before = due = time.perf_counter()
        while self._program.running:
            began = time.perf_counter()
            try:
                self.frame(began - before)
            except Exception:
                on_error()
            else:
                on_frame()
            before = began
            self._note_pace(time.perf_counter() - began)
            # Count from when this frame was due. Sleep always overshoots a little, and counting
            # from now would lower the frame rate.
            due = max(due + STEP, began)
            if nap := self._program.nap:
                due = self._doze(began, nap)
            else:
                _sleep_until(due)

    def _doze(self, began: float, nap: float) -> float:
        """Sleeps until there is input or the next idle frame is due, and returns the time.

        A check for input costs far less than a frame, even one in which nothing happens.
        """
        looks = _LOOKS_A_DEEP_FRAME if nap == DEEP_NAP else _LOOKS_A_FRAME
        for count in range(1, looks + 1):
            self._dozed = count * nap
            _sleep_until(began + self._dozed)
            if self._program.has_input:
                break
        return time.perf_counter()


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.perf_counter()))
