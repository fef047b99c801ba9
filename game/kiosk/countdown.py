"""Asking a kiosk's quiet visitor whether they are still there."""

import math
from collections.abc import Callable

from game.engine.input.intents import Command, Intent, Press, Step
from game.engine.text import NOTHING, tr
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.scene import Stage

SECONDS = 30


class Countdown(Dialog):
    def __init__(self, stage: Stage, reset: Callable[[], None]) -> None:
        super().__init__(
            stage, tr("Still playing?"), NOTHING, [Action(tr("Yes, carry on"), "play")]
        )
        self._reset, self._left = reset, float(SECONDS)
        self.update(0)

    def update(self, step: float) -> None:
        self._left -= step
        words = tr("The table will be cleared in {seconds} s.", seconds=math.ceil(self._left))
        if self._left <= 0:
            self._reset()
        elif words != self.words:
            self.words, self.stage.stale = words, True

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press | Step | Command):
            self.stage.close()
