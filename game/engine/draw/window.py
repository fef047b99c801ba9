"""The operating system's window."""

import os
from contextlib import suppress

import pygame
from pygame import Rect

from game.engine.draw import desktop
from game.engine.paths import ASSETS

TITLE = "Moonlit Patience"
SMALLEST = (480, 480)
_USUAL = (1440, 810)
_SETTLED = 0.5
"""Seconds before a new size or position is trusted as the one to restore.

A window reports its larger size just before it reports that it was maximised.
"""
_STATES = (
    *(pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED),
    *(pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED),
)
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # Sizes are in points, and the picture is still sharp.
    "SDL_IME_SHOW_UI": "1",  # Or Windows hides an input method's candidates.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_RENDER_VSYNC": "1",  # Where SDL shows a surface through a texture: macOS and Wayland.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}


class Window:
    """The window and its surface, with the size and place to restore it to."""

    def __init__(
        self,
        size: tuple[int, int] | None,
        corner: tuple[int, int] | None = None,
        *,
        maximised: bool = False,
        offscreen: bool = False,
    ) -> None:
        """An offscreen window needs no display, and may be any size."""
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        if os.getenv("SDL_VIDEODRIVER") == "wayland" and not os.getenv("XDG_CURRENT_DESKTOP"):
            # With no desktop this is likely Cage, where a window that libdecor frames never opens.
            # A desktop keeps libdecor, as GNOME draws no title bars itself.
            os.environ.setdefault("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", "0")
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
        place = Rect(corner or (0, 0), size or _USUAL)
        if driver not in ("offscreen", "dummy"):
            place = desktop.placed(place.size, corner, desktop.screens())
        self._window = pygame.Window(
            TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        if maximised:
            self._window.maximize()
        self.maximised, self.minimised = maximised, False
        self._settled, self._latest, self._changed_at = place, place, 0.0
        self._needs_repositioning = driver == "x11"
        """Whether the position needs correcting.

        X11 puts a new window's frame, and not its contents, at the position that was asked for.
        """
        self.fullscreen = self._pointing = False
        self._takes_text = self._shows_pointer = True

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels per window unit, in which mouse positions are given.

        Above 1 on high-DPI screens.
        """
        return self.surface.width / self._window.size[0]

    @property
    def place(self) -> Rect:
        """The window's rectangle, ignoring any full-screen, maximised or minimised state."""
        if self._is_plain and not self._needs_repositioning:
            return Rect(self._window.position, self._window.size)
        return self._settled

    @property
    def _is_plain(self) -> bool:
        return not (self.fullscreen or self.maximised or self.minimised)

    def follow(self, event: pygame.Event, now: float) -> None:
        """Keeps up with what the player and the desktop do to the window."""
        if event.type == pygame.WINDOWEXPOSED and self._needs_repositioning and self._is_plain:
            self._window.position, self._needs_repositioning = self._settled.topleft, False
        if event.type not in _STATES:
            return
        if now > self._changed_at + _SETTLED:
            self._settled = self._latest
        if event.type == pygame.WINDOWRESTORED and not self.minimised:
            self.maximised = False
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        self.maximised |= event.type == pygame.WINDOWMAXIMIZED and not self.fullscreen
        self._latest, self._changed_at = self.place, now

    @property
    def size(self) -> tuple[int, int]:
        return self.place.size

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self._settled = self._latest = self.place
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
        """Turns text input on or off. While it is on, an input method may swallow shortcut keys."""
        if on != self._takes_text:
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()
        self._takes_text = on

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
