"""The computer's screens, and where on them a window may open."""

import pygame
from pygame import Rect

_DECORATION = (16, 96)
"""Room left on a screen for a frame, a title bar and a task bar."""


def screens() -> list[Rect]:
    """Each screen's rectangle.

    pygame gives only their sizes, so each position is found by centring a hidden window on that
    screen.
    """
    sizes = pygame.display.get_desktop_sizes()
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]
    found = []
    for number, size in enumerate(sizes):
        middle = pygame.WINDOWPOS_CENTERED | number
        probe = pygame.Window(size=(2, 2), position=(middle, middle), hidden=True)
        found.append(Rect((0, 0), size).move_to(center=Rect(probe.position, (2, 2)).center))
        probe.destroy()
    return found


def placed(size: tuple[int, int], corner: tuple[int, int] | None, screens: list[Rect]) -> Rect:
    """Where to open the window: on its old screen if that still exists, or else on the first.

    >>> two = [Rect(0, 0, 1920, 1080), Rect(1920, 0, 1280, 720)]
    >>> placed((800, 600), (2600, 50), two), placed((800, 600), (2600, 50), two[:1])
    (Rect(2400, 50, 800, 600), Rect(560, 240, 800, 600))
    """
    was = Rect(corner or (0, 0), size)
    own = next((each for each in screens if corner and each.collidepoint(was.center)), None)
    screen = own or screens[0]
    if size[0] > screen.width or size[1] > screen.height:
        was.width = min(was.width, screen.width - _DECORATION[0])
        was.height = min(was.height, screen.height - _DECORATION[1])
        own = None
    return was.clamp(screen) if own else was.move_to(center=screen.center)
