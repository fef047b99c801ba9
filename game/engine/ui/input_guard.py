"""Ignoring input on a screen that interrupts fast play, as it was meant for the cards."""

from game.engine.input.intents import Command, Intent, Press, Typed

_QUIET = 0.45


class InputGuard:
    def __init__(self, now: float) -> None:
        self._last: float | None = now

    def swallows(self, intent: Intent, now: float) -> bool:
        """Whether to ignore this intent.

        Presses are ignored until one comes after a short pause.
        """
        if self._last is None or not isinstance(intent, Press | Command | Typed):
            return False
        self._last = now if now < self._last + _QUIET else None
        return self._last is not None
