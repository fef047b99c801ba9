import ctypes
import os
import sys

import pygame
import pytest

from game.cards import DRAW
from game.engine.input.devices import Devices
from game.engine.input.intents import DOWN, LEFT, RIGHT, Command
from tests.scenes.devices import Pad
from tests.scenes.kit import await_words, short_win

_GAME_CONTROLLER = 1


class VirtualPad(Pad):
    """A device inside SDL, which says nothing unless the game notices it and opens it."""

    def __init__(self, puppet):
        super().__init__(puppet)
        self._sdl = ctypes.CDLL(pygame.joystick.__file__)
        self._sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")

    def __enter__(self):
        self._index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, 6, 15, 0)
        self.puppet.frame()
        instance = self._sdl.SDL_JoystickGetDeviceInstanceID(self._index)
        self._opened = ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(instance))
        assert self._opened, "the game did not open the pad"
        return self

    def __exit__(self, *_):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self.puppet.frame()

    def press(self, button):
        for down in (1, 0):
            self._sdl.SDL_JoystickSetVirtualButton(self._opened, button, down)
            self.puppet.app.listen()


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL's functions as Linux does")
def test_a_pad_plugged_in_and_then_swapped_in_mid_game_wins(start):
    number, moves = short_win("trusty-twelve")
    puppet = start("trusty-twelve", number)
    for half in (moves[:20], moves[20:]):
        with VirtualPad(puppet) as pad:
            pad.play(half)
    await_words(puppet, "You won!")


def test_the_buttons_draw_undo_redo_hint_and_pause(start):
    pad = Pad(puppet := start("circle-eight", 7))
    for button, played in (
        (pygame.CONTROLLER_BUTTON_X, [DRAW]),
        (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, []),
        (pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, [DRAW]),
    ):
        pad.press(button)
        assert puppet.game.played == played
    pad.press(pygame.CONTROLLER_BUTTON_Y)
    await_words(puppet, "Play it")
    pad.press(pygame.CONTROLLER_BUTTON_START)
    assert "Paused" in puppet.words
    pad.press(pygame.CONTROLLER_BUTTON_B)
    assert puppet.scene is puppet.table


@pytest.fixture
def devices():
    return Devices()


def hear(devices, kind, **details):
    return devices.translate(pygame.Event(kind, instance_id=1, **details), 0, (800, 600), 1)


def test_a_stick_that_trembles_at_its_threshold_steps_once(devices):
    values = (0.2, 0.62, 0.58, 0.63, 0.5, 0.9, 0.1, -0.7)
    heard = [hear(devices, pygame.JOYAXISMOTION, axis=0, value=value) for value in values]
    assert heard == [[], [RIGHT], [], [], [], [], [], [LEFT]]


def test_a_held_direction_repeats_until_the_pad_is_unplugged(devices):
    assert hear(devices, pygame.JOYHATMOTION, value=(0, -1)) == [DOWN]
    assert [devices.repeat(now) for now in (0.2, 0.5, 0.55, 0.7)] == [None, DOWN, None, DOWN]
    hear(devices, pygame.JOYDEVICEREMOVED)
    assert devices.repeat(5) is None


def test_a_held_button_never_repeats(devices):
    assert hear(devices, pygame.JOYBUTTONDOWN, button=0) == [Command.CONFIRM]
    assert devices.repeat(5) is None


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL's functions as Linux does")
def test_a_cabinet_that_never_has_the_focus_plays_by_its_stick(start, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "0")
    (puppet := start(kiosk=True)).post(pygame.WINDOWFOCUSLOST)
    assert os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] == "1"
    with VirtualPad(puppet) as pad:
        pad.press(pygame.CONTROLLER_BUTTON_A)
        pad.push("circle-eight")
        pad.play([DRAW])
    puppet.idle(2)
    assert puppet.game.played == [DRAW]
    assert puppet.game.seconds > 1
