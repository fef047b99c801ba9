"""One door for every device's events."""

import math
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame.event import Event

from game.input import keys
from game.input.intents import (
    NOWHERE,
    Aim,
    Command,
    FileDropped,
    Intent,
    Point,
    Press,
    Release,
    Signal,
    StaffButton,
    Step,
    Typed,
)
from game.input.pads import Pads

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.4, 24
REPEAT_AFTER, REPEAT_EVERY = 0.45, 0.12
STUCK_AFTER = 8.0
"""Seconds. Nobody holds a direction for so long, but a jammed stick or key does."""

_SIGNALS = {
    pygame.QUIT: Signal.CLOSED,
    pygame.WINDOWCLOSE: Signal.CLOSED,
    pygame.WINDOWFOCUSGAINED: Signal.FOCUSED,
    pygame.WINDOWFOCUSLOST: Signal.BLURRED,
    pygame.WINDOWMINIMIZED: Signal.BLURRED,
    pygame.WINDOWSIZECHANGED: Signal.CHANGED,
    pygame.WINDOWRESIZED: Signal.CHANGED,
    pygame.WINDOWDISPLAYCHANGED: Signal.CHANGED,
    pygame.WINDOWEXPOSED: Signal.CHANGED,
}
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Devices:
    def __init__(self) -> None:
        self.pads = Pads()
        self.touched = False
        """Whether a finger, rather than a mouse, last moved the pointer."""
        self._last_press: tuple[Point, float] = ((0, 0), -math.inf)
        self._held_key: tuple[int, Intent] | None = None
        self._repeat_at = self._stuck_at = 0.0

    def translate(self, event: Event, now: float, density: float) -> list[Intent]:
        """`density` is the surface's pixels to each of the window's own units."""
        intents = list(self._intents(event, now, density))
        if any(isinstance(intent, Step) or intent is Command.ERASE for intent in intents):
            self._repeat_at, self._stuck_at = now + REPEAT_AFTER, now + STUCK_AFTER
        return intents

    def repeat(self, now: float) -> Intent | None:
        """What a held arrow or stick says again. Nothing that moves a card ever repeats."""
        if self._held_key and not pygame.key.get_pressed()[self._held_key[0]]:
            self._held_key = None
        intent = self._held_key[1] if self._held_key else self.pads.leaning
        if not intent or now < self._repeat_at:
            return None
        if now > self._stuck_at:
            self._held_key = None
            self.pads.give_up_on_lean()
            return None
        self._repeat_at = now + REPEAT_EVERY
        return intent

    def _intents(self, event: Event, now: float, density: float) -> Iterator[Intent]:
        if event.type in _SIGNALS:
            yield _SIGNALS[event.type]
        elif event.type in _POINTER_EVENTS:
            yield from self._pointer(event, now, density)
        elif event.type == pygame.WINDOWLEAVE and not pygame.mouse.get_pressed()[0]:
            yield NOWHERE
        elif event.type == pygame.KEYDOWN:
            if intent := keys.meaning(event.key, getattr(event, "mod", 0)):
                if isinstance(intent, Step) or intent is Command.ERASE:
                    self._held_key = event.key, intent
                yield intent
        elif event.type == pygame.KEYUP and event.key == keys.STAFF_KEY:
            yield StaffButton(held=False)
        elif event.type == pygame.TEXTINPUT:
            yield Typed(event.text)
        elif event.type == pygame.DROPFILE:
            yield FileDropped(Path(event.file))
        else:
            yield from self.pads.translate(event)

    def _pointer(self, event: Event, now: float, density: float) -> Iterator[Intent]:
        # SDL reports a touch as a finger and again as a mouse. Hearing only the mouse makes one
        # touch one action, and leaves no second code path.
        self.touched = getattr(event, "touch", False)
        at = event.pos[0] * density, event.pos[1] * density
        if event.type == pygame.MOUSEMOTION:
            yield Aim(at, held=bool(event.buttons[0]))
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            where, when = self._last_press
            near = math.dist(where, event.pos) <= DOUBLE_CLICK_PIXELS
            self._last_press = event.pos, now
            yield Press(at, again=near and now - when < DOUBLE_CLICK_SECONDS)
        else:
            yield Release(at)
            if self.touched:
                yield NOWHERE  # A lifted finger hovers over nothing.
