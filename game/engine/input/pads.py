"""Game pads and arcade sticks, plugged in at any time."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.engine.input.intents import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Command,
    Intent,
    Signal,
    StaffButton,
    repeats,
)

_PAD_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.DRAW,
    pygame.CONTROLLER_BUTTON_Y: Command.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.REDO,
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_BACK: StaffButton(held=True),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
}
# A joystick that SDL has no mapping for has only numbered buttons. They get the meanings of the
# first eight pad buttons, in order.
_STICK_BUTTONS = dict(enumerate(list(_PAD_BUTTONS.values())[:8]))
_JOY_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
# A stick must return well towards the centre before it steps again, or it would jitter.
_PUSHED, _CENTRED = 0.6, 0.35


class Pads:
    """Keeps every pad open, and turns its buttons and sticks into intents."""

    def __init__(self) -> None:
        self.in_use: int | None = None
        """The pad that was used last, or None if a key or the pointer has been used since."""
        self._open: dict[int, object] = {}
        self._mapped: set[int] = set()
        self._pads = defaultdict[int | None, _Pad](_Pad)

    @staticmethod
    def listen(*, unfocused: bool) -> None:
        """Starts SDL's joystick support.

        SDL then reports every pad, even one already plugged in.
        """
        if unfocused:  # With no keyboard a window may never have the focus.
            os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    @property
    def present(self) -> bool:
        return bool(self._open)

    @property
    def held(self) -> Intent | None:
        """The direction, or the button that repeats, which is being held."""
        return self._pads[self.in_use].held

    def give_up_on_held(self) -> None:
        self._pads[self.in_use].give_up_on_held()

    def translate(self, event: Event) -> Iterator[Intent]:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._pads.pop(event.instance_id, None)
            yield StaffButton(held=False)
            if event.instance_id == self.in_use:
                yield Signal.UNPLUGGED
        elif event.type in _PAD_EVENTS:
            self._mapped.add(event.instance_id)
            yield from self._hear(event)
        elif event.type in _JOY_EVENTS and event.instance_id not in self._mapped:
            # A mapped pad sends each input as a joystick event too, which is ignored.
            yield from self._hear(event)

    def _hear(self, event: Event) -> Iterator[Intent]:
        for intent in self._pads[event.instance_id].translate(event):
            self.in_use = event.instance_id
            yield intent

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # It may be gone again already.
            stick = pygame.joystick.Joystick(index)
            self._open[stick.get_instance_id()] = stick
            if controller.is_controller(index):
                self._open[stick.get_instance_id()] = (stick, controller.Controller(index))
                self._mapped.add(stick.get_instance_id())


class _Pad:
    """One pad's state.

    It is kept per pad, so that another pad's drifting stick cannot affect it.
    """

    def __init__(self) -> None:
        self.held: Intent | None = None
        self._axes = [0.0, 0.0]
        self._jammed: set[int] = set()
        """Stuck axes, which are ignored until they return to the centre."""

    def give_up_on_held(self) -> None:
        """Releases what is held and ignores any stuck axis, so that the other axis still works."""
        self._jammed |= {axis for axis, value in enumerate(self._axes) if abs(value) >= _CENTRED}
        self.held, self._axes = None, [0.0, 0.0]

    def translate(self, event: Event) -> Iterator[Intent]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                yield from self._button(_PAD_BUTTONS.get(event.button), down)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                down = event.type == pygame.JOYBUTTONDOWN
                yield from self._button(_STICK_BUTTONS.get(event.button), down)
            case pygame.CONTROLLERAXISMOTION:
                yield from self._axis(event.axis, event.value / 32767)
            case pygame.JOYAXISMOTION:
                yield from self._axis(event.axis, event.value)
            case pygame.JOYHATMOTION:
                yield from self._lean(event.value[0], -event.value[1])

    def _button(self, intent: Intent | None, down: bool) -> Iterator[Intent]:
        if repeats(intent):
            self.held = intent if down else None
        if intent and down and not isinstance(intent, StaffButton):
            yield intent
        if isinstance(intent, StaffButton) or intent is Command.BACK:
            yield StaffButton(down)  # A cabinet with few buttons has no Select.

    def _axis(self, axis: int, value: float) -> Iterator[Intent]:
        if abs(value) < _CENTRED:
            self._jammed.discard(axis)
        if axis > 1 or axis in self._jammed:
            return
        was_off_centre = max(map(abs, self._axes)) >= _CENTRED
        self._axes[axis] = value
        x, y = self._axes
        if max(abs(x), abs(y)) > _PUSHED and not self.held:
            yield from self._lean(x, y)
        elif max(abs(x), abs(y)) < _CENTRED and was_off_centre:
            self.held = None

    def _lean(self, x: float, y: float) -> Iterator[Intent]:
        if not x and not y:
            self.held = None
        elif not self.held:
            across, along = (RIGHT if x > 0 else LEFT), (DOWN if y > 0 else UP)
            self.held = across if abs(x) >= abs(y) else along
            yield self.held
