"""Asking a kiosk's quiet visitor whether they are still there."""

import math
from collections.abc import Callable

from game.engine.input.intents import Command, Intent, Press, Step
from game.engine.text import NOTHING, Text, tr
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.stage import Stage

SECONDS, _LAST_CALL = 30, 10
_WARNING = tr("The table will be cleared in {seconds} s.")


class Countdown(Dialog):
    def __init__(self, stage: Stage, reset: Callable[[], None]) -> None:
        super().__init__(
            stage, tr("Still playing?"), NOTHING, [Action(tr("Yes, carry on"), "play")]
        )
        self._reset, self._left = reset, float(SECONDS)
        self.update(0)

    def update(self, step: float) -> None:
        self._left -= step
        words = _WARNING.format(seconds=math.ceil(self._left))
        if self._left <= 0:
            self._reset()
        elif words != self.words:
            self.words, self.stage.stale = words, True

    def news(self) -> list[Text]:
        """Speaks the time left only twice, since a sentence every second would queue up."""
        seconds = SECONDS if self._left > _LAST_CALL else _LAST_CALL
        return [self.title, _WARNING.format(seconds=seconds)]

    def whole(self) -> list[Text]:
        return [self.title, self.words]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press | Step | Command):
            self.stage.close()
