"""How long a search may go on."""

from collections.abc import Callable
from math import inf
from time import perf_counter

_STATES_BETWEEN_CLOCK_CHECKS = 8
# A search stops this early, to leave time for freeing its memory and replaying its win.
_SHARE_KEPT_BACK, _SECONDS_KEPT_BACK = 0.02, 0.04


class Budget:
    """Limits on a search's time and states, and a way to cancel it. None means no limit."""

    def __init__(
        self,
        seconds: float | None = None,
        states: int | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> None:
        self.spent = 0
        self._began = perf_counter()
        self._states = inf if states is None else states
        self._cancelled = cancelled or (lambda: False)
        self._search_seconds = self._tidy_seconds = inf
        if seconds is not None:
            kept_back = min(seconds / 2, _SECONDS_KEPT_BACK + seconds * _SHARE_KEPT_BACK)
            self._search_seconds = seconds - kept_back
            self._tidy_seconds = seconds - kept_back / 2

    @property
    def elapsed(self) -> float:
        return perf_counter() - self._began

    @property
    def exhausted(self) -> bool:
        """Whether the states are used up, or `spend` has found the search late or cancelled."""
        return self.spent >= self._states

    def spend(self) -> bool:
        """Asks to expand one more state. Once the answer is no, it stays no."""
        if self.exhausted:
            return False
        if not self.spent % _STATES_BETWEEN_CLOCK_CHECKS and (
            self.elapsed >= self._search_seconds or self._cancelled()
        ):
            self._states = self.spent
            return False
        self.spent += 1
        return True

    def overdue(self) -> bool:
        """Whether the search is cancelled, or even the extra time for shortening a win is over."""
        return self.elapsed >= self._tidy_seconds or self._cancelled()
