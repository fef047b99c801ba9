"""The table itself: a soft glow, faint stars, and the moon that a game is laid out on."""

import random
from functools import lru_cache

import pygame
from pygame import Color, Surface

from game.input.intents import Point
from game.view import paint
from game.view.look import Theme

_SOFT_SIDE = 220
"""Everything soft is drawn this small and stretched, which is quick and blurs it for free."""


class _Cloth:
    """Every sky's pixels. Freeing so many at each new scene or size would fragment the heap."""

    def __init__(self) -> None:
        self._whole = Surface((0, 0))

    def cut(self, size: tuple[int, int]) -> Surface:
        if size[0] > self._whole.width or size[1] > self._whole.height:
            self._whole = Surface(size).convert()
        return self._whole.subsurface((0, 0), size)


_CLOTH = _Cloth()


@lru_cache(maxsize=1)
def sky(size: tuple[int, int], theme: Theme, moon: tuple[Point, ...] = ()) -> Surface:
    """Each new sky paints over the last, so use only the latest."""
    picture = _CLOTH.cut(size)
    pygame.transform.smoothscale(_glow(size, theme, moon), size, picture)
    _grain(picture)
    _stars(picture, theme)
    if moon:
        line = Color(theme.table).lerp(theme.gold, 0.62)
        for shift in range(max(1, round(min(size) / 900))):
            pygame.draw.aalines(picture, line, True, [(x + shift, y + shift) for x, y in moon])
    return picture


def _glow(size: tuple[int, int], theme: Theme, moon: tuple[Point, ...]) -> Surface:
    shrink = _SOFT_SIDE / max(size)
    width, height = round(size[0] * shrink), round(size[1] * shrink)
    outline = " ".join(f"{x * width / size[0]:.1f},{y * height / size[1]:.1f}" for x, y in moon)
    shine = "#ffffff" if theme.light else "#dfe3ff"
    halo = "".join(
        f'<polygon points="{outline}" {paint.ink("fill", shine + "09")} stroke-linejoin="round" '
        f'{paint.ink("stroke", shine + "05")} stroke-width="{spread}"/>'
        for spread in ((2, 5, 9, 14) if moon else ())
    )
    return paint.drawing(
        (width, height),
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{width / 2}" '
        f'cy="{height * 0.42}" r="{_SOFT_SIDE * 0.66}">{paint.stop(0, theme.glow)}'
        f"{paint.stop(0.5, theme.table)}{paint.stop(1, theme.rim)}</radialGradient>"
        f'<rect width="{width}" height="{height}" fill="url(#g)"/>{halo}',
    ).convert()


def _grain(picture: Surface) -> None:
    """A little noise hides the bands in a dark gradient, and reads as cloth."""
    side = 128
    levels = random.Random(1).randbytes(side * side)
    tile = pygame.image.frombytes(levels, (side, side), "P")
    tile.set_palette([(level % 5,) * 3 for level in range(256)])
    tile = tile.convert()
    corners = [
        (x, y) for x in range(0, picture.width, side) for y in range(0, picture.height, side)
    ]
    picture.fblits([(tile, corner) for corner in corners], pygame.BLEND_RGB_ADD)


def _stars(picture: Surface, theme: Theme) -> None:
    scatter, scale = random.Random(8), max(1.0, min(picture.size) / 700)
    colour = "#ffffff" if theme.light else "#fff3d0"
    for number in range(260):
        x, y = scatter.random(), scatter.uniform(0.02, 0.76)
        # Behind words a star reads as a smudge, so the middle, titles and counters stay clear.
        aside = abs(x - 0.5)
        if (aside < 0.3 and y > 0.3) or (not 0.22 < aside < 0.36 and y < 0.15):
            continue
        at = x * picture.width, y * picture.height
        radius = scatter.choice((5, 7)) if number % 12 == 0 else scatter.choice((1.5, 2, 2.5))
        star = sparkle(round(radius * scale), colour + scatter.choice(("40", "70", "a0")))
        picture.blit(star, at, special_flags=pygame.BLEND_PREMULTIPLIED)


@lru_cache(maxsize=128)
def sparkle(radius: int, colour: str) -> Surface:
    """A four-pointed star."""
    r, d = radius, radius * 2
    path = f"M{r} 0Q{r} {r} {d} {r}Q{r} {r} {r} {d}Q{r} {r} 0 {r}Q{r} {r} {r} 0Z"
    return paint.drawing((d, d), f'<path d="{path}" {paint.ink("fill", colour)}/>')
