"""Plays a list of moves on a timer, with pause and single step."""

from collections import deque
from collections.abc import Iterable

from game.cards import DRAW, REDEAL, Move
from game.table.controls import PAUSE, PLAY_ON, STEP, Control

_PAUSES = {DRAW: 0.35, REDEAL: 1.3}
_USUAL_PAUSE, _READING_PAUSE = 0.7, 1.3


class Autoplay:
    def __init__(self, moves: Iterable[Move], wait: float, *, explained: bool = False) -> None:
        self.to_come = deque(moves)
        self._explained, self._paused = explained, False
        self._wait = wait + self._time_to_read

    @property
    def _time_to_read(self) -> float:
        """Extra seconds for reading the next move's explanation.

        A draw gets none, since draws come many in a row and nobody reads about each.
        """
        worth_reading = self._explained and self.to_come and self.to_come[0] != DRAW
        return _READING_PAUSE if worth_reading else 0

    def due(self, step: float) -> Move | None:
        """Lets time pass, and gives the next move once its moment has come."""
        if not self.to_come or self._paused:
            return None
        self._wait -= step
        if self._wait > 0:
            return None
        move = self.to_come.popleft()
        self._wait = _PAUSES.get(move, _USUAL_PAUSE) + self._time_to_read
        return move

    def toggle(self) -> None:
        self._paused = not self._paused

    def step(self) -> Move:
        self._paused = True
        return self.to_come.popleft()

    def controls(self) -> list[Control]:
        toggle = PLAY_ON if self._paused else PAUSE
        return [control.only_if(bool(self.to_come)) for control in (toggle, STEP)]
