"""The mouse and fingers, as one pointer."""

import math
from collections.abc import Iterator

import pygame
from pygame.event import Event

from game.engine.input.intents import NOWHERE, Aim, Intent, Point, Press, Release, RightClick

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.5, 24
_ECHO_SECONDS = 0.12
"""Some screens follow each touch with a click of their own."""


class Pointer:
    """Follows presses and drags, and tells a double-click from two clicks."""

    def __init__(self) -> None:
        self.at: Point = NOWHERE.at
        self.is_down = self.touched = False
        """`touched` is whether a finger, rather than a mouse, last moved the pointer."""
        self._last_press: tuple[Point, float] = ((0, 0), -math.inf)
        self._touched_at = -math.inf
        self._fingers: set[int] = set()
        self._second_finger: int | None = None

    def mouse(self, event: Event, now: float, density: float) -> Iterator[Intent]:
        """Handles the mouse, and also the first finger, which SDL reports as a mouse."""
        touch, at = getattr(event, "touch", False), (event.pos[0] * density, event.pos[1] * density)
        echo = not touch and now < self._touched_at + _ECHO_SECONDS
        if echo or self._second_finger is not None:
            return
        self.touched, self._touched_at = touch, now if touch else -math.inf
        if event.type == pygame.MOUSEMOTION:
            yield self._aim(at, bool(event.buttons[0]))
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            yield self._press(at, now, density)
        elif event.button == pygame.BUTTON_LEFT:
            yield from self._release(at)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            yield RightClick(at)

    def finger(self, event: Event, now: float, size: Point, density: float) -> Iterator[Intent]:
        """A finger that comes down while another rests on the screen takes over from it."""
        at = event.x * size[0], event.y * size[1]
        if event.type == pygame.FINGERDOWN:
            if self._fingers - {event.finger_id}:
                self._second_finger = event.finger_id
                yield self._press(at, now, density)
            self._fingers.add(event.finger_id)
        elif event.type == pygame.FINGERUP:
            self._fingers.discard(event.finger_id)
            if event.finger_id == self._second_finger:
                self._second_finger = None
                yield from self._release(at)
        elif event.finger_id == self._second_finger:
            yield self._aim(at, held=True)

    def lose(self) -> None:
        """Forgets all presses.

        Call it on losing the focus, since their releases will not arrive.
        """
        self.is_down, self._fingers, self._second_finger = False, set(), None

    def _aim(self, at: Point, held: bool) -> Aim:
        self.at, self.is_down = at, self.is_down and held
        return Aim(at, held)

    def _press(self, at: Point, now: float, density: float) -> Press:
        (where, when), self._last_press = self._last_press, (at, now)
        self.at, self.is_down = at, True
        near = math.dist(where, at) <= DOUBLE_CLICK_PIXELS * density
        return Press(at, again=near and now - when < DOUBLE_CLICK_SECONDS)

    def _release(self, at: Point) -> Iterator[Intent]:
        self.is_down = False
        yield Release(at)
        if self.touched:
            yield NOWHERE  # A lifted finger hovers over nothing.
