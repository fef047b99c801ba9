"""Moves that play themselves, one at a time, with pause and step."""

from collections import deque
from collections.abc import Callable, Iterable

from game.cards import DRAW, REDEAL, Move
from game.scenes.parts.dialog import Action
from game.scenes.parts.hud import Control

_PAUSES = {DRAW: 0.35, REDEAL: 1.3}
_USUAL_PAUSE = 0.7


class Autoplay:
    def __init__(self, moves: Iterable[Move], play: Callable[[Move], None], wait: float) -> None:
        self.to_come = deque(moves)
        self._play, self._wait, self._paused = play, wait, False

    def update(self, step: float) -> None:
        if self.to_come and not self._paused:
            self._wait -= step
            if self._wait <= 0:
                self._advance()

    def _advance(self) -> None:
        move = self.to_come.popleft()
        self._wait = _PAUSES.get(move, _USUAL_PAUSE)
        self._play(move)

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _step(self) -> None:
        self._paused = True
        self._advance()

    def controls(self) -> list[Control]:
        toggle = Action("Play", "play") if self._paused else Action("Pause", "pause")
        return [
            Control(toggle._replace(do=self._toggle), bool(self.to_come), name="Pause"),
            Control(Action("Step", "step", self._step), bool(self.to_come)),
        ]
