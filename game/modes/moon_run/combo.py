"""The combo meter: each card adds a level, and the higher it stands the faster it drains."""

from game.modes.moon_run.charms import Powers

_LEVEL = 60_000
_DRAIN, _DRAIN_A_LEVEL = 110, 75
"""For each tick. So a level lasts over five seconds at the bottom, and 1.4 at the eighth."""


class Combo:
    def __init__(self) -> None:
        self._heat = 0

    @property
    def height(self) -> float:
        """In levels."""
        return self._heat / _LEVEL

    @property
    def multiplier(self) -> int:
        return -(-self._heat // _LEVEL)

    def feed(self, powers: Powers) -> None:
        self._heat = min(self._heat + _LEVEL, powers.highest_combo * _LEVEL)

    def drain(self, powers: Powers) -> None:
        rate = _DRAIN + _DRAIN_A_LEVEL * min(self.multiplier, 8)
        self._heat = max(0, self._heat - rate * powers.drain // 100)

    def snap(self) -> None:
        self._heat = 0
