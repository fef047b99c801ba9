"""The fixed-timestep loop.

Time moves only in whole steps, so the same input gives the same game at any frame rate. Drawing
is told how far into the next step the real clock has run, and shows motion at that very instant.
"""

import time
from collections.abc import Callable
from typing import Protocol

STEP = 1 / 60
MOST_CATCH_UP = 0.25
"""Seconds. A longer stall, or a night's sleep, is forgotten rather than replayed in a burst."""
REST_NAP = 0.044
"""Seconds between looks at the input while nothing moves. SDL's own wait polls far more often."""
_NAPS_TO_A_FRAME = 5


class Program(Protocol):
    @property
    def running(self) -> bool: ...
    @property
    def resting(self) -> bool: ...
    @property
    def has_input(self) -> bool: ...
    def listen(self) -> None: ...
    def update(self, step: float) -> None: ...
    def draw(self, ahead: float) -> None: ...


class Loop:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._owed = 0.0

    def frame(self, elapsed: float) -> None:
        self._owed += min(elapsed, MOST_CATCH_UP)
        while self._owed >= STEP:
            self._owed -= STEP
            self._program.update(STEP)
        # Input comes after the catching up, so that it shows in this very frame.
        self._program.listen()
        self._program.draw(self._owed)

    def run(self, on_error: Callable[[], None]) -> None:
        before = time.perf_counter()
        while self._program.running:
            began = time.perf_counter()
            try:
                self.frame(began - before)
            except Exception:
                on_error()
            before = began
            if self._program.resting:
                self._doze(began)
            else:
                _sleep_until(began + STEP)

    def _doze(self, began: float) -> None:
        """Looking for input costs far less than a frame, even one in which nothing happens."""
        for nap in range(1, _NAPS_TO_A_FRAME + 1):
            _sleep_until(began + nap * REST_NAP)
            if self._program.has_input:
                return


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.perf_counter()))
