"""The keyboard."""

import pygame

from game.engine.input.intents import DOWN, LEFT, RIGHT, UP, Command, Intent, StaffButton

STAFF_KEY = pygame.K_F10

_PLAIN: dict[int, Intent] = {
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_TAB: Command.NEXT,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_SPACE: Command.DRAW,
    pygame.K_s: Command.SHUFFLE,
    pygame.K_u: Command.UNDO,
    pygame.K_h: Command.HINT,
    pygame.K_n: Command.NEW,
    pygame.K_m: Command.MUTE,
    pygame.K_r: Command.READ_SCREEN,
    pygame.K_p: Command.READ_PILE,
    pygame.K_t: Command.READ_TOPS,
    pygame.K_o: Command.READ_MOVES,
    pygame.K_F1: Command.HELP,
    pygame.K_F2: Command.SPEECH,
    pygame.K_F11: Command.FULLSCREEN,
    STAFF_KEY: StaffButton(held=True),
}
_WITH_CONTROL = {pygame.K_z: Command.UNDO, pygame.K_y: Command.REDO, pygame.K_v: Command.PASTE}
_KEYPAD = {pygame.K_KP4: LEFT, pygame.K_KP6: RIGHT, pygame.K_KP8: UP, pygame.K_KP2: DOWN}


def meaning(key: int, scancode: int, modifiers: int) -> Intent | None:
    if not 0 < key < 128 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        # On a non-Latin layout, use the letter that this key has on a US keyboard.
        key = pygame.K_a + scancode - pygame.KSCAN_A
    shift = modifiers & pygame.KMOD_SHIFT
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Command.REDO if shift and key == pygame.K_z else _WITH_CONTROL.get(key)
    if modifiers & pygame.KMOD_LALT:
        return None
    if key in _KEYPAD and not modifiers & pygame.KMOD_NUM:
        return _KEYPAD[key]
    return Command.PREVIOUS if shift and key == pygame.K_TAB else _PLAIN.get(key)
