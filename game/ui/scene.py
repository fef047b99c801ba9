"""A scene, and the stage that scenes are stacked on."""

import math
from collections.abc import Hashable, Iterable

from pygame import Rect, Surface

from game.input.intents import Aim, Command, Intent, Point, Press, Release, Signal, Step
from game.ui.focus import in_turn, next_stop
from game.ui.lull import Lull
from game.ui.widgets import Button, Pen, Widget, focus_ring
from game.view import paint
from game.view.canvas import Canvas
from game.view.look import Look
from game.view.sky import sky
from game.view.sound import Sound


class Scene:
    """Lists its widgets; pointer, keys and pad then all work on them with nothing more said."""

    see_through = False
    takes_text = False
    cuts_in = False
    """Whether it interrupts quick play, and so must not take a press meant for the cards."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.focus: Hashable = None
        self._hovered: Hashable = None
        self._pressed: Hashable = None

    @property
    def look(self) -> Look:
        return self.stage.look

    @property
    def unit(self) -> float:
        return self.look.unit

    @property
    def still_at(self) -> float:
        """When the last thing now moving will have stopped."""
        return -math.inf

    def widgets(self) -> Iterable[Widget]:
        return ()

    def enter(self) -> None:
        """The scene has come to the top of the stage."""

    def refresh(self) -> None:
        """Another process has changed what is stored, while this scene is on top."""

    def leave(self) -> None:
        """The scene is being covered or taken away."""
        self._hovered = self._pressed = None

    def update(self, step: float) -> None:
        """One fixed step of time, for the top scene only."""

    def back(self) -> None:
        self.stage.close()

    def buttons(self) -> dict[Hashable, Button]:
        return {w.key: w for w in self.widgets() if isinstance(w, Button) and w.enabled}

    def button_at(self, point: Point) -> Button | None:
        under = [button for button in self.buttons().values() if button.rect.collidepoint(point)]
        return under[-1] if under else None

    def stops(self) -> dict[Hashable, Rect]:
        """Everywhere that the cursor can go."""
        return {key: button.rect for key, button in self.buttons().items() if button.stop}

    def cursor(self) -> Hashable:
        stops = self.stops()
        return self.focus if self.focus in stops else next(iter(stops), None)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Aim(at):
                self._hovered = button.key if (button := self.button_at(at)) else None
            case Press(at):
                self._pressed = button.key if (button := self.button_at(at)) else None
            case Release(at):
                pressed, self._pressed = self._pressed, None
                if (button := self.button_at(at)) and button.key == pressed:
                    self._activate(button)
            case Signal.BLURRED:
                self._pressed = None
            case Step() if stops := self.stops():
                self.focus = next_stop(stops, self.cursor(), intent)
            case Command.NEXT | Command.PREVIOUS if stops := self.stops():
                by = 1 if intent is Command.NEXT else -1
                self.focus = in_turn(list(stops), self.cursor(), by)
            case Command.CONFIRM | Command.DRAW if button := self.buttons().get(self.cursor()):
                self.focus = button.key
                self._activate(button)
            case Command.BACK:
                self.back()

    def _activate(self, button: Button) -> None:
        self.stage.sound.play("tap")
        button.action()

    def backdrop(self) -> Surface:
        return sky(self.look.size, self.look.theme)

    def draw(self, canvas: Canvas, now: float) -> None:
        pen, ring = Pen(canvas, self.look.theme, self.unit), None
        cursor = self.cursor() if self.stage.by_cursor and self is self.stage.top else None
        for widget in self.widgets():
            if isinstance(widget, Button):
                key = widget.key
                widget.draw(pen, hovered=key == self._hovered, pressed=key == self._pressed)
                ring = widget.rect if key == cursor else ring
            else:
                widget.draw(pen)
        if ring:
            focus_ring(pen, ring)


class Stage:
    """A stack of scenes, of which only the top one hears anything.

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
        self.stale = True
        """Set by whatever changes the picture without input or motion."""
        self._changed_since_press = True
        self._lull: Lull | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def go(self, scene: Scene) -> None:
        self._restack([scene])

    def open(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def close(self) -> None:
        if len(self.scenes) > 1:
            self._restack(self.scenes[:-1])

    def abandon(self) -> None:
        """Drops every scene unasked, as one has failed."""
        self.scenes = []

    def _restack(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.top.leave()
        self._lull = (
            Lull(self.now) if scenes[-1].cuts_in and scenes[-1] not in self.scenes else None
        )
        self.scenes, self.stale, self._changed_since_press = scenes, True, True
        self.top.enter()

    def handle(self, intent: Intent) -> None:
        if self._lull and self._lull.swallows(intent, self.now):
            return
        if isinstance(intent, Press):
            # The rest of a double-click must not land on whatever its first half opened.
            if intent.again and self._changed_since_press:
                return
            self._changed_since_press = self.by_cursor = False
        elif isinstance(intent, Step) or intent in (Command.CONFIRM, Command.NEXT):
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
        return self.scenes[first:]


def veil(canvas: Canvas, size: tuple[int, int], colour: str) -> None:
    """Dims all that is stamped so far. One band, repeated, saves a window's worth of memory."""
    band = paint.wash((size[0], 64), colour)
    for top in range(0, size[1], band.height):
        canvas.stamp(band, (0, top))
