"""Moves that come due by themselves, one at a time, with pause and step."""

from collections import deque
from collections.abc import Iterable

from game.cards import DRAW, REDEAL, Move
from game.scenes.table.controls import PAUSE, PLAY_ON, STEP, Control

_PAUSES = {DRAW: 0.35, REDEAL: 1.3}
_USUAL_PAUSE = 0.7


class Autoplay:
    def __init__(self, moves: Iterable[Move], wait: float) -> None:
        self.to_come = deque(moves)
        self._wait, self._paused = wait, False

    def due(self, step: float) -> Move | None:
        """Lets time pass, and gives the next move once its moment has come."""
        if not self.to_come or self._paused:
            return None
        self._wait -= step
        if self._wait > 0:
            return None
        self._wait = _PAUSES.get(self.to_come[0], _USUAL_PAUSE)
        return self.to_come.popleft()

    def toggle(self) -> None:
        self._paused = not self._paused

    def step(self) -> Move:
        self._paused = True
        return self.to_come.popleft()

    def controls(self) -> list[Control]:
        toggle = PLAY_ON if self._paused else PAUSE
        return [control.only_if(bool(self.to_come)) for control in (toggle, STEP)]
