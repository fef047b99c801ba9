"""What each event means, on both sides of every limit of time and distance."""

import pygame
import pytest

from game.cards import DRAW, REDEAL, Move, Place
from game.engine.input.devices import Devices
from game.engine.input.intents import (
    DOWN,
    LEFT,
    NOWHERE,
    RIGHT,
    UP,
    Aim,
    Command,
    Held,
    Press,
    Release,
    RightClick,
    Signal,
    StaffButton,
    Wheel,
)
from game.rules import deal
from game.table.repeats import RepeatFilter

HERE = (10, 20)


class Hands(Devices):
    def send(self, kind, now=0, density=1, **details):
        return self.translate(pygame.Event(kind, **details), now, (800, 600), density)

    def press(self, now=0, pos=HERE, button=1, **details):
        return self.send(pygame.MOUSEBUTTONDOWN, now, pos=pos, button=button, **details)

    def finger(self, kind, finger):
        return self.send(kind, finger_id=finger, x=0.5, y=0.25)

    def lean(self, value, axis=0, pad=1):
        return self.send(pygame.JOYAXISMOTION, instance_id=pad, axis=axis, value=value)


@pytest.fixture
def hands():
    pygame.display.init()
    return Hands()


@pytest.mark.parametrize(
    ("key", "mod", "scancode", "meant"),
    [
        (pygame.K_KP_ENTER, 0, 0, [Command.CONFIRM]),
        (pygame.K_TAB, pygame.KMOD_RSHIFT, 0, [Command.PREVIOUS]),
        (pygame.K_h, pygame.KMOD_LSHIFT, 0, [Command.HINT]),
        (pygame.K_n, pygame.KMOD_LCTRL, 0, []),
        (pygame.K_TAB, pygame.KMOD_LALT, 0, []),
        (pygame.K_v, pygame.KMOD_LGUI | pygame.KMOD_LSHIFT, 0, [Command.PASTE]),
        (pygame.K_KP8, 0, 0, [UP]),
        (pygame.K_KP2, 0, 0, [DOWN]),
        (pygame.K_KP4, 0, 0, [LEFT]),
        (pygame.K_KP6, pygame.KMOD_NUM, 0, []),
        (pygame.K_z, pygame.KMOD_LCTRL, pygame.KSCAN_Y, [Command.UNDO]),
        (ord("я"), pygame.KMOD_LCTRL, pygame.KSCAN_Z, [Command.UNDO]),
    ],
)
def test_a_key_means_what_its_modifiers_and_layout_make_it(hands, key, mod, scancode, meant):
    assert hands.send(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode) == meant


def test_an_arcade_sticks_buttons_are_as_the_manual_numbers_them(hands):
    heard = [hands.send(pygame.JOYBUTTONDOWN, instance_id=1, button=n) for n in range(9)]
    assert heard == [
        [Command.CONFIRM],
        [Command.BACK, StaffButton(held=True)],
        *([command] for command in (Command.DRAW, Command.HINT, Command.UNDO, Command.REDO)),
        [Command.BACK, StaffButton(held=True)],
        [StaffButton(held=True)],
        [],
    ]
    assert hands.send(pygame.JOYBUTTONUP, instance_id=1, button=1) == [StaffButton(held=False)]


@pytest.mark.parametrize(
    ("key", "mod", "repeated"),
    [
        (pygame.K_LEFT, 0, LEFT),
        (pygame.K_BACKSPACE, 0, Command.ERASE),
        (pygame.K_y, pygame.KMOD_LCTRL, Command.REDO),
        (pygame.K_SPACE, 0, None),
        (pygame.K_h, 0, None),
    ],
)
def test_a_held_key_repeats_for_eight_seconds_unless_it_plays_a_card(hands, key, mod, repeated):
    hands.send(pygame.KEYDOWN, key=key, mod=mod)
    heard = [hands.repeat(now) for now in (0.44, 0.45, 0.56, 0.58, 8, 8.2)]
    assert heard == [None, repeated, None, repeated, repeated, None]


@pytest.mark.parametrize(
    ("kind", "details", "repeated"),
    [
        (pygame.KEYUP, {"key": pygame.K_UP}, LEFT),
        (pygame.KEYUP, {"key": pygame.K_LEFT}, None),
        (pygame.KEYDOWN, {"key": pygame.K_RETURN}, None),
        (pygame.WINDOWFOCUSLOST, {}, None),
        (pygame.WINDOWMINIMIZED, {}, None),
    ],
)
def test_a_key_repeats_until_its_own_release_another_key_or_the_loss_of_focus(
    hands, kind, details, repeated
):
    hands.send(pygame.KEYDOWN, key=pygame.K_LEFT)
    hands.send(kind, **details)
    assert hands.repeat(1) == repeated


@pytest.mark.parametrize(
    ("kind", "details", "repeated"),
    [
        (pygame.MOUSEMOTION, {"pos": (5, 6), "buttons": (1, 0, 0)}, Held((5, 6))),
        (pygame.MOUSEMOTION, {"pos": HERE, "buttons": (0, 0, 1)}, None),
        (pygame.MOUSEBUTTONUP, {"pos": HERE, "button": 3}, Held(HERE)),
        (pygame.MOUSEBUTTONUP, {"pos": HERE, "button": 1}, None),
        (pygame.WINDOWFOCUSLOST, {}, None),
    ],
)
def test_a_press_is_held_until_its_button_is_up_or_the_focus_is_lost(
    hands, kind, details, repeated
):
    hands.press()
    hands.send(kind, **details)
    assert hands.repeat(1) == repeated


@pytest.mark.parametrize("density", [1, 2])
@pytest.mark.parametrize(
    ("after", "away", "again"), [(0.49, 24, True), (0.5, 0, False), (0.1, 25, False)]
)
def test_a_double_click_is_within_half_a_second_and_24_points(hands, density, after, away, again):
    assert hands.press(pos=(0, 0), density=density) == [Press((0, 0), again=False)]
    assert hands.press(after, (away, 0), density=density) == [Press((away * density, 0), again)]


@pytest.mark.parametrize(
    ("first", "second", "after", "heard"),
    [
        (True, False, 0.11, 0),
        (True, False, 0.12, 1),
        (True, True, 0.01, 1),
        (False, False, 0.01, 1),
    ],
)
def test_only_a_click_just_after_a_touch_is_an_echo(hands, first, second, after, heard):
    hands.press(touch=first)
    assert len(hands.press(after, touch=second)) == heard


@pytest.mark.parametrize(
    ("kind", "details", "meant"),
    [
        (pygame.MOUSEBUTTONUP, {"button": 1}, [Release(HERE)]),
        (pygame.MOUSEBUTTONUP, {"button": 1, "touch": True}, [Release(HERE), NOWHERE]),
        (pygame.MOUSEBUTTONDOWN, {"button": 3}, [RightClick(HERE)]),
        (pygame.MOUSEBUTTONUP, {"button": 3}, []),
        (pygame.MOUSEWHEEL, {"y": 3}, [Wheel(-1)]),
        (pygame.MOUSEWHEEL, {"x": 1, "y": 0}, []),
        (pygame.WINDOWLEAVE, {}, [NOWHERE]),
        (pygame.KEYUP, {"key": pygame.K_F10}, [StaffButton(held=False)]),
    ],
)
def test_releases_the_right_button_and_the_wheel(hands, kind, details, meant):
    assert hands.send(kind, pos=HERE, **details) == meant


def test_a_second_finger_takes_over_until_it_lifts(hands):
    assert hands.finger(pygame.FINGERDOWN, 0) == []
    assert hands.finger(pygame.FINGERDOWN, 1) == [Press((400, 150))]
    assert hands.finger(pygame.FINGERMOTION, 1) == [Aim((400, 150), held=True)]
    assert hands.finger(pygame.FINGERMOTION, 0) == hands.press(touch=True) == []
    assert hands.finger(pygame.FINGERUP, 0) == []
    assert hands.finger(pygame.FINGERUP, 1) == [Release((400, 150))]
    assert hands.finger(pygame.FINGERDOWN, 2) == []
    assert hands.press(touch=True) == [Press(HERE)]


def test_fingers_are_forgotten_with_the_focus(hands):
    hands.finger(pygame.FINGERDOWN, 0)
    hands.finger(pygame.FINGERDOWN, 1)
    hands.send(pygame.WINDOWFOCUSLOST)
    assert (hands.finger(pygame.FINGERDOWN, 2), hands.press()) == ([], [Press(HERE)])


def test_a_stick_steps_past_six_tenths_and_again_only_from_near_the_centre(hands):
    heard = [hands.lean(value) for value in (0.6, 0.61, 0.35, 0.9, 0.34, 0.9)]
    assert heard == [[], [RIGHT], [], [], [], [RIGHT]]


def test_a_stick_steps_the_way_that_it_leans_most_and_a_trigger_not_at_all(hands):
    assert [hands.lean(1, axis=2), hands.lean(0.5), hands.lean(-0.7, axis=1)] == [[], [], [UP]]


def test_a_jammed_axis_is_ignored_until_it_is_centred_and_the_other_still_works(hands):
    hands.lean(1)
    assert (hands.repeat(9), hands.lean(0.9)) == (None, [])
    assert [hands.lean(0.7, axis=1), hands.lean(0, axis=1)] == [[DOWN], []]
    assert [hands.lean(0), hands.lean(1)] == [[], [RIGHT]]


def test_a_resting_sticks_drift_does_not_let_go_of_a_held_button(hands):
    hands.send(pygame.JOYBUTTONDOWN, instance_id=1, button=4)
    hands.lean(0.1)
    assert hands.repeat(1) is Command.UNDO
    hands.send(pygame.JOYBUTTONUP, instance_id=1, button=4)
    assert hands.repeat(2) is None


def test_a_mapped_pad_is_heard_once_and_its_stick_has_the_same_threshold(hands):
    def lean(value):
        return hands.send(pygame.CONTROLLERAXISMOTION, instance_id=1, axis=0, value=value)

    assert [lean(-19_000), lean(-20_000)] == [[], [LEFT]]
    assert hands.send(pygame.JOYBUTTONDOWN, instance_id=1, button=0) == []


@pytest.mark.parametrize(
    ("since", "is_missed"),
    [
        (lambda hands: hands.send(pygame.MOUSEMOTION, pos=HERE, buttons=(0, 0, 0)), True),
        (lambda hands: hands.send(pygame.KEYDOWN, key=pygame.K_LSHIFT), True),
        (lambda hands: hands.lean(0.2, pad=2), True),
        (lambda hands: hands.lean(1, pad=2), False),
        (lambda hands: hands.send(pygame.KEYDOWN, key=pygame.K_UP), False),
        (Hands.press, False),
    ],
)
def test_an_unplugged_pad_is_missed_only_if_nothing_else_was_used_since(hands, since, is_missed):
    hands.lean(1)
    since(hands)
    heard = hands.send(pygame.JOYDEVICEREMOVED, instance_id=1)
    assert heard == [StaffButton(held=False), *[Signal.UNPLUGGED] * is_missed]


# Presses that repeat the last by accident

ACROSS, BACK = Move.parse("t1-t2"), Move.parse("t2-t1")


def after(move, by):
    (repeats := RepeatFilter()).press(0)
    if by != "press":
        repeats.release(dragged=by == "drag")
    repeats.moved(move)
    return repeats


@pytest.mark.parametrize(
    ("move", "by", "has_undo", "until"),
    [
        (ACROSS, "tap", True, 0.18),
        (ACROSS, "press", True, 0.18),
        (ACROSS, "tap", False, 0.4),
        (ACROSS, "drag", False, 0),
        (DRAW, "press", True, 0),
        (DRAW, "press", False, 0.4),
    ],
)
def test_how_long_a_second_click_is_ignored(move, by, has_undo, until):
    repeats, times = after(move, by), (0, 0.17, 0.18, 0.39, 0.4)
    ignored = [now for now in times if repeats.is_a_bounce(now, has_undo=has_undo)]
    assert ignored == [now for now in times if now < until]


@pytest.mark.parametrize(
    ("by", "now", "pile", "dragged", "is_the_same_move"),
    [
        ("tap", 1.49, 2, False, True),
        ("tap", 1.5, 2, False, False),
        ("tap", 1, 3, False, False),
        ("tap", 1, 2, True, False),
        ("drag", 1, 2, False, False),
        ("press", 1, 2, False, False),
    ],
)
def test_only_a_prompt_tap_where_a_tapped_card_went_is_part_of_its_move(
    by, now, pile, dragged, is_the_same_move
):
    (repeats := after(ACROSS, by)).press(now, on=Place("t", pile))
    repeats.release(dragged=dragged)
    assert repeats.would_send_back(BACK) == repeats.needs_no_refusal == is_the_same_move
    assert not repeats.would_send_back(Move.parse("t2-t3"))


def test_only_the_press_straight_after_a_move_is_excused():
    (repeats := after(ACROSS, "tap")).press(0.2, again=True)
    assert repeats.needs_no_refusal
    repeats.press(0.3, again=True, on=ACROSS.target)
    assert not repeats.needs_no_refusal
    assert not repeats.is_a_bounce(0.3, has_undo=False)


@pytest.mark.parametrize(
    ("game", "last", "move", "again", "is_spared"),
    [
        ("crescent", REDEAL, REDEAL, True, True),
        ("crescent", REDEAL, REDEAL, False, False),
        ("spider", DRAW, DRAW, True, True),
        ("klondike", DRAW, DRAW, True, False),
        ("klondike", DRAW, REDEAL, True, False),
    ],
)
def test_a_double_click_never_pays_twice(game, last, move, again, is_spared):
    (repeats := after(last, "press")).press(0.3, again=again)
    assert repeats.would_spend_twice(move, deal(game, 7)) == is_spared
