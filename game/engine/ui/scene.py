"""A scene, and the stage that scenes are stacked on."""

import math
from collections.abc import Hashable, Iterable

from pygame import Rect, Surface

from game.engine.audio.music import Cue
from game.engine.audio.sound import Sound
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Look, scaled_to_fit
from game.engine.draw.sky import sky
from game.engine.input.intents import (
    Aim,
    Command,
    Held,
    Intent,
    Point,
    Press,
    Release,
    Signal,
    Step,
    Wheel,
)
from game.engine.text import Text
from game.engine.ui import spoken
from game.engine.ui.focus import in_turn, next_stop
from game.engine.ui.input_guard import InputGuard
from game.engine.ui.scrolling import Scroller
from game.engine.ui.widgets import Button, Pen, Widget, focus_ring

_FOCUSING = 0.2
"""A press within this many seconds of gaining the focus is taken to be the click that gave it."""
_PAGE_TURN = 0.2
"""The least seconds between page turns, as a touchpad sends one flick as many wheel events."""


class Scene:
    """One screen. A subclass lists its widgets, and this class handles their input and drawing."""

    see_through = False
    takes_text = False
    cuts_in = False
    """Whether it interrupts quick play, and so must not take a press meant for the cards."""
    length: float | None = 940
    """Its height in points in the tall layout.

    None means that it always fits, and never scrolls.
    """

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.focus: Hashable = None
        self._hovered: Hashable = None
        self._pressed: Hashable = None
        self._repeated = False
        self._turned_at = -math.inf
        self.scroller = Scroller()

    @property
    def look(self) -> Look:
        look = self.stage.look
        return scaled_to_fit(look, self.unscrolled) if self.unscrolled and look.scale > 1 else look

    @property
    def unscrolled(self) -> float:
        """The height in points that should show without scrolling, such as a result's."""
        return 0

    @property
    def unit(self) -> float:
        return self.look.unit

    @property
    def page(self) -> Rect:
        return self.look.page(self.length) if self.length else self.look.screenful

    @property
    def still_at(self) -> float:
        """When the last thing now moving will have stopped."""
        return -math.inf

    @property
    def music(self) -> Cue | None:
        """The music to play. With None, the music of the scene beneath continues."""
        return None

    @property
    def takes_first_click(self) -> bool:
        """Whether the click that focuses the window also acts.

        Not where a stray click could harm.
        """
        return not (self.see_through or self.cuts_in)

    def widgets(self) -> Iterable[Widget]:
        return ()

    def shown(self) -> list[Widget]:
        """The widgets at their positions in the window, after scrolling."""
        widgets = list(self.widgets())
        return self.scroller.arranged(widgets, self.look) if self.length else widgets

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
        return {w.key: w for w in self.shown() if isinstance(w, Button) and w.enabled}

    def button_at(self, point: Point) -> Button | None:
        under = [w for w in self.shown() if isinstance(w, Button) and w.rect.collidepoint(point)]
        return under[-1] if under and under[-1].enabled else None

    def invites(self, point: Point) -> bool:
        """Whether there is something there to press or to pick up."""
        return self.button_at(point) is not None

    def stops(self) -> dict[Hashable, Rect]:
        """Everywhere that the cursor can go."""
        return {key: button.rect for key, button in self.buttons().items() if button.stop}

    def cursor(self) -> Hashable:
        stops = self.stops()
        return self.focus if self.focus in stops else next(iter(stops), None)

    @property
    def pointed_at(self) -> Hashable:
        """The key of the button that the pointer or the cursor is on."""
        return self.focus if self.stage.by_cursor else self._hovered

    def handle(self, intent: Intent) -> None:
        match intent:
            case Aim(at):
                self._hovered = button.key if (button := self.button_at(at)) else None
            case Press(at):
                self._pressed = button.key if (button := self.button_at(at)) else None
                self._repeated = False
            case Held(at) if (button := self._pressed_at(at)) and button.repeats:
                self._repeated = True
                self._activate(button)
            case Release(at):
                button, self._pressed = self._pressed_at(at), None
                if button and not self._repeated:
                    self._activate(button)
            case Signal.BLURRED:
                self._pressed = None
            case Signal.FOCUSED if not self.takes_first_click:
                self._pressed = None
            case Wheel(by):
                self._wheel(by)
            case Step() | Command.NEXT | Command.PREVIOUS if stops := self.stops():
                self._move_cursor(stops, intent)
            case Command.CONFIRM | Command.DRAW if button := self.buttons().get(self.cursor()):
                self.focus = button.key
                self._activate(button)
            case Command.BACK:
                self.back()

    def _pressed_at(self, point: Point) -> Button | None:
        button = self.button_at(point)
        return button if button and button.key == self._pressed else None

    def _move_cursor(self, stops: dict[Hashable, Rect], how: Intent) -> None:
        here = self.cursor()
        if isinstance(how, Step):
            self.focus = next_stop(stops, here, how, in_a_row=here in self.buttons())
        else:
            self.focus = in_turn(list(stops), here, 1 if how is Command.NEXT else -1)
        if isinstance(how, Step) and self.focus == here:
            self.scroller.turn(how.dy, self.look)  # There may be more to read beyond the last stop.
        else:
            self.scroller.reveal(stops[self.focus], self.look)

    def _wheel(self, by: int) -> None:
        pager, now = self.buttons().get(("page", by)), self.stage.now
        if self.scroller.turn(by / 4, self.look):
            self._turned_at = now
        elif pager and now >= self._turned_at + _PAGE_TURN:
            self._turned_at = now
            pager.action()

    def _activate(self, button: Button) -> None:
        self.stage.sound.play("tap")
        button.action()

    # For speech

    def news(self) -> list[Text]:
        """The sentences to speak when the scene comes to the top.

        Any that change are spoken again.
        """
        return spoken.labels(self.shown())

    def whole(self) -> list[Text]:
        return self.news()

    def describe(self, stop: Hashable) -> Text:
        return spoken.button(self.buttons()[stop], self.shown())

    # Drawing

    def backdrop(self) -> Surface:
        return sky(self.look.size, self.look.theme)

    def draw(self, canvas: Canvas, now: float) -> None:
        pen, ring = Pen(canvas, self.look.theme, self.unit), None
        cursor = self.cursor() if self.stage.by_cursor and self is self.stage.top else None
        for widget in self.shown():
            if isinstance(widget, Button):
                key = widget.key
                widget.draw(pen, hovered=key == self._hovered, pressed=key == self._pressed)
                ring = widget.rect if key == cursor else ring
            else:
                widget.draw(pen)
        if ring:
            focus_ring(pen, ring)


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
