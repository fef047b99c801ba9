"""A scene: one screen of the game."""

import math
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.engine.audio.music import Cue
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
from game.engine.ui.scrolling import Scroller
from game.engine.ui.widgets import Button, Pen, Widget, focus_ring

if TYPE_CHECKING:
    from game.engine.ui.stage import Stage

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
        self.load()

    def load(self) -> None:
        """Reads what the scene shows from the store.

        It is called on entering, and again if another process changes the store.
        """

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
