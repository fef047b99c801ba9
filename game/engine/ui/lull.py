"""A screen that cuts in on quick play must not take a tap that was meant for the cards."""

from game.engine.input.intents import Command, Intent, Press, Typed

_QUIET = 0.45


class Lull:
    def __init__(self, now: float) -> None:
        self._last: float | None = now

    def swallows(self, intent: Intent, now: float) -> bool:
        """True for each press until there has been a pause between two."""
        if self._last is None or not isinstance(intent, Press | Command | Typed):
            return False
        self._last = now if now < self._last + _QUIET else None
        return self._last is not None
