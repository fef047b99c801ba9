"""The single entry point for the events of every input device."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame.event import Event

from game.engine.input import keys
from game.engine.input.intents import (
    NOWHERE,
    Composing,
    FileDropped,
    Held,
    Intent,
    Point,
    Press,
    Signal,
    StaffButton,
    Typed,
    Wheel,
    repeats,
)
from game.engine.input.pads import Pads
from game.engine.input.pointer import Pointer

REPEAT_AFTER, REPEAT_EVERY = 0.45, 0.12
STUCK_AFTER = 8.0
"""Seconds after which a held key, stick or press is taken to be jammed, and stops repeating."""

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
    pygame.WINDOWRESTORED: Signal.CHANGED,
}
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_FINGER_EVENTS = (pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP)


class Devices:
    """Turns pygame's events into intents, and repeats whatever is held down."""

    def __init__(self) -> None:
        self.pads, self.pointer = Pads(), Pointer()
        self._held_key: tuple[int, Intent] | None = None
        self._repeat_at = self._stuck_at = 0.0

    def translate(self, event: Event, now: float, size: Point, density: float) -> list[Intent]:
        """Returns an event's intents. `density` is the number of pixels per window unit."""
        intents = list(self._intents(event, now, size, density))
        if any(repeats(intent) or isinstance(intent, Press) for intent in intents):
            self._repeat_at, self._stuck_at = now + REPEAT_AFTER, now + STUCK_AFTER
        if intents and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.pads.in_use = None
        if Signal.BLURRED in intents:
            self._held_key = None
            self.pointer.lose()
        return intents

    def repeat(self, now: float) -> Intent | None:
        """The intent to repeat for a held key, button or press, if a repeat is due.

        Commands that play a card never repeat.
        """
        intent = self._held_key[1] if self._held_key else self.pads.held
        intent = intent or (Held(self.pointer.at) if self.pointer.is_down else None)
        if not intent or now < self._repeat_at:
            return None
        if now > self._stuck_at:
            self._held_key, self.pointer.is_down = None, False
            self.pads.give_up_on_held()
            return None
        self._repeat_at = now + REPEAT_EVERY
        return intent

    def _intents(self, event: Event, now: float, size: Point, density: float) -> Iterator[Intent]:
        if event.type in _SIGNALS:
            yield _SIGNALS[event.type]
        elif event.type in _MOUSE_EVENTS:
            yield from self.pointer.mouse(event, now, density)
        elif event.type in _FINGER_EVENTS:
            yield from self.pointer.finger(event, now, size, density)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            yield Wheel(-1 if event.y > 0 else 1)
        elif event.type == pygame.WINDOWLEAVE and not pygame.mouse.get_pressed()[0]:
            yield NOWHERE
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._key(event)
        elif event.type == pygame.TEXTINPUT:
            yield Typed(event.text)
        elif event.type == pygame.TEXTEDITING:
            yield Composing(event.text)
        elif event.type == pygame.DROPFILE:
            yield FileDropped(Path(event.file))
        else:
            yield from self.pads.translate(event)

    def _key(self, event: Event) -> Iterator[Intent]:
        if event.type == pygame.KEYUP:
            if self._held_key and self._held_key[0] == event.key:
                self._held_key = None
            if event.key == keys.STAFF_KEY:
                yield StaffButton(held=False)
        elif intent := keys.meaning(
            event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0)
        ):
            self._held_key = (event.key, intent) if repeats(intent) else None
            yield intent
