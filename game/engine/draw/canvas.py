"""Redrawing only what changed, without any scene having to know what that is.

A scene stamps all of its pictures on every frame. Pictures are cached, so an unchanged thing is
the same picture at the same spot, and comparing two frames' lists gives the dirty rectangles.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import zip_longest

import pygame
from pygame import Rect, Surface

from game.engine.input.intents import Point

Stamp = tuple[Surface, tuple[int, int]]

_TILE = 32
"""The window is repainted in strips this tall, each of which stays in the processor's cache."""


class Canvas:
    """A list of pictures and their places, which is compared with the last frame's."""

    def __init__(self) -> None:
        self.skip_effects = False
        """True when the machine cannot keep up, so purely decorative effects are skipped."""
        self.stamps: list[Stamp] = []
        self._shown: list[Stamp] = []
        self._backdrop: Surface | None = None

    def stamp(self, picture: Surface, corner: Point) -> None:
        self.stamps.append((picture, (round(corner[0]), round(corner[1]))))

    def centre(self, picture: Surface, at: Point) -> None:
        self.stamp(picture, (at[0] - picture.width / 2, at[1] - picture.height / 2))

    def centre_part(self, part: Surface, at: Point) -> None:
        """Stamps a subsurface just where it would be if its whole picture were centred."""
        (width, height), (x, y) = part.get_abs_parent().size, part.get_abs_offset()
        self.stamps.append((part, (round(at[0] - width / 2) + x, round(at[1] - height / 2) + y)))

    def forget(self) -> None:
        """The window's pixels can no longer be trusted, so the next frame paints all of them."""
        self._backdrop, self.stamps, self._shown = None, [], []

    def present(self, surface: Surface, backdrop: Surface) -> bool:
        """Paints what was stamped since the last call, and says whether any pixel changed."""
        window = surface.get_rect()
        patches = _strips(self._changes() if backdrop is self._backdrop else [window], window)
        stamps = self.stamps
        covers = [Rect(corner, picture.size) for picture, corner in stamps] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(backdrop, patch, patch)
            over = [stamps[number] for number in patch.collidelistall(covers)]
            surface.fblits(over, pygame.BLEND_PREMULTIPLIED)
        surface.set_clip(None)
        self._shown, self.stamps, self._backdrop = self.stamps, [], backdrop
        return bool(patches)

    def flatten(self, size: tuple[int, int], corner: tuple[int, int] = (0, 0)) -> Surface:
        """What was stamped, as one transparent picture."""
        picture = Surface(size, pygame.SRCALPHA)
        moved = [(each, (x - corner[0], y - corner[1])) for each, (x, y) in self.stamps]
        picture.fblits(moved, pygame.BLEND_PREMULTIPLIED)
        return picture

    def _changes(self) -> list[Rect]:
        if self.stamps == self._shown:
            return []
        changed = set(self.stamps) ^ set(self._shown)
        # A stamp that is in both frames may still have changed its drawing order, or its count.
        before = (stamp for stamp in self._shown if stamp not in changed)
        after = (stamp for stamp in self.stamps if stamp not in changed)
        moved = (pair for pair in zip_longest(before, after) if pair[0] != pair[1])
        changed |= {stamp for pair in moved for stamp in pair if stamp}
        return [Rect(corner, picture.size) for picture, corner in changed]


def _strips(changes: Iterable[Rect], window: Rect) -> list[Rect]:
    """Horizontal runs of tiles that cover all the changes without overlapping each other.

    >>> _strips([Rect(40, 28, 8, 8), Rect(70, 40, 8, 8)], Rect(0, 0, 800, 600))
    [Rect(32, 0, 32, 32), Rect(32, 32, 64, 32)]
    """
    rows: dict[int, int] = defaultdict(int)  # A bit for each tile.
    for change in filter(None, map(window.clip, changes)):
        tiles = (2 << (change.right - 1) // _TILE) - (1 << change.left // _TILE)
        for row in range(change.top // _TILE, (change.bottom - 1) // _TILE + 1):
            rows[row] |= tiles
    return [
        Rect(run.start() * _TILE, row * _TILE, len(run[0]) * _TILE, _TILE)
        for row, tiles in rows.items()
        for run in re.finditer("1+", f"{tiles:b}"[::-1])
    ]
