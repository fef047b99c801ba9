"""The operating system's window."""

import os
from contextlib import suppress

import pygame

from game.paths import ASSETS

TITLE = "Moonlit Patience"
SMALLEST = (480, 480)
_USUAL = (1440, 810)
_DECORATION = (16, 96)
"""Room left on the desktop for a frame, a title bar and a task bar."""


class Window:
    def __init__(self, size: tuple[int, int] | None, *, offscreen: bool = False) -> None:
        """An offscreen window needs no display, and may be any size."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        if offscreen:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        # Not pygame.init(), which would open the audio device and may stall there.
        pygame.display.init()
        pygame.font.init()
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise OSError("there is no display to open a window on; --screenshot needs none")
        if driver == "x11":
            # Without a GPU the accelerated path is sixty times slower. Wayland needs it, though.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        size = size or _USUAL
        if driver not in ("offscreen", "dummy"):
            size = _within(size, pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self._windowed_size = size
        self.fullscreen = self._pointing = False
        self._takes_text = self._shows_pointer = True

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the units that the window and the mouse are measured in."""
        return self.surface.width / self._window.size[0]

    @property
    def size(self) -> tuple[int, int]:
        """The size that the window has, or would go back to from full screen."""
        return self._windowed_size if self.fullscreen else self._window.size

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(True)
        elif self.fullscreen and not on:
            self._window.set_windowed()
        self.fullscreen = on

    def show_pointer(self, on: bool) -> None:
        if on != self._shows_pointer:
            pygame.mouse.set_visible(on)
        self._shows_pointer = on

    def point(self, *, at_something: bool) -> None:
        shape = pygame.SYSTEM_CURSOR_HAND if at_something else pygame.SYSTEM_CURSOR_ARROW
        if at_something != self._pointing:
            with suppress(pygame.error):  # Some displays have no shapes.
                pygame.mouse.set_cursor(shape)
        self._pointing = at_something

    def take_text(self, on: bool) -> None:
        """While it does, an input method may swallow the keys that are shortcuts."""
        if on != self._takes_text:
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()
        self._takes_text = on

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _within(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """A size that fits the desktop is kept; a larger one shrinks to leave room round it."""
    if size[0] <= desktop[0] and size[1] <= desktop[1]:
        return size
    return min(size[0], desktop[0] - _DECORATION[0]), min(size[1], desktop[1] - _DECORATION[1])
