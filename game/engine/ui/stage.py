"""The stage that scenes are stacked on."""

import math

from pygame import Surface

from game.engine.audio.music import Cue
from game.engine.audio.sound import Sound
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Look
from game.engine.input.intents import Command, Intent, Press, Signal, Step
from game.engine.text import Text
from game.engine.ui.input_guard import InputGuard
from game.engine.ui.scene import Scene

_FOCUSING = 0.2
"""A press within this many seconds of gaining the focus is taken to be the click that gave it."""


class Stage:
    """A stack of scenes. Only the top one receives input.

    It holds what every scene needs: the time, the look and the sound. Whatever else a scene uses
    is handed to it when it is made.
    """

    def __init__(self, look: Look, sound: Sound) -> None:
        self.look, self.sound = look, sound
        self.scenes: list[Scene] = []
        self.now = 0.0
        self.attended = True
        """False while another window has the focus."""
        self.by_cursor = False
        """Whether keys or a pad, rather than a pointer, were used last."""
        self.has_pad = False
        self.to_say: list[Text] | None = None
        """While speech is on: what has happened, and has yet to be spoken."""
        self.stale = True
        """Whether a redraw is needed.

        Set it when the picture changes without input or animation.
        """
        self._changed_since_press = True
        self._input_guard: InputGuard | None = None
        self._focused_at = -math.inf

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def music(self) -> Cue | None:
        return next(filter(None, (scene.music for scene in reversed(self.scenes))), None)

    def say(self, *words: Text) -> None:
        if self.to_say is not None:
            self.to_say += words

    def go(self, scene: Scene) -> None:
        self._restack([scene])

    def open(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def close(self) -> None:
        if len(self.scenes) > 1:
            self._restack(self.scenes[:-1])

    def renew(self) -> None:
        """Call when the top scene shows a new question, so that a double-click cannot answer it."""
        self._changed_since_press = True

    def abandon(self) -> None:
        """Drops every scene without calling `leave`, after one of them has raised an error."""
        self.scenes = []

    def _restack(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.top.leave()
        self._input_guard = (
            InputGuard(self.now) if scenes[-1].cuts_in and scenes[-1] not in self.scenes else None
        )
        self.scenes, self.stale, self._changed_since_press = scenes, True, True
        self.top.enter()

    def handle(self, intent: Intent) -> None:
        if self._input_guard and self._input_guard.swallows(intent, self.now):
            return
        if intent is Signal.FOCUSED:
            self._focused_at = self.now
        elif isinstance(intent, Press):
            if self.now < self._focused_at + _FOCUSING and not self.top.takes_first_click:
                return
            # The rest of a double-click must not land on whatever its first half opened.
            if intent.again and self._changed_since_press:
                return
            self._changed_since_press = self.by_cursor = False
        elif isinstance(intent, Step) or intent in (
            Command.CONFIRM,
            Command.NEXT,
            Command.PREVIOUS,
        ):
            self.by_cursor = True
        self.top.handle(intent)

    def draw(self, canvas: Canvas, now: float) -> Surface:
        """Stamps every scene that can be seen, and returns the backdrop for them."""
        ground, *over = self._visible()
        ground.draw(canvas, now)
        for scene in over:
            veil(canvas, self.look.size, self.look.theme.rim + "b0")
            scene.draw(canvas, now)
        return ground.backdrop()

    @property
    def still_at(self) -> float:
        return max(scene.still_at for scene in self._visible())

    def _visible(self) -> list[Scene]:
        first = max(n for n, scene in enumerate(self.scenes) if not (n and scene.see_through))
        # A dialog hides any other that it was opened from.
        return [self.scenes[first], *self.scenes[first + 1 :][-1:]]


def veil(canvas: Canvas, size: tuple[int, int], colour: str) -> None:
    """Dims all that is stamped so far. One band, repeated, saves a window's worth of memory."""
    band = paint.wash((size[0], 64), colour)
    for top in range(0, size[1], band.height):
        canvas.stamp(band, (0, top))
