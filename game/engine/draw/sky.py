"""The table itself: a glow, faint stars, far hills, and the moon that a game is laid out on."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Color, Surface

from game.engine.draw import paint
from game.engine.draw.look import Ornament, Theme
from game.engine.input.intents import Point

_SOFT_SIDE = 220
"""Everything soft is drawn this small and stretched, which is quick and blurs it for free."""
_HALF_PINE = ((0.26, 0), (0.1, 0.3), (0.19, 0.28), (0.05, 0.62), (0.12, 0.6))
PINE = (*((-x, y) for x, y in _HALF_PINE), (0, 1), *reversed(_HALF_PINE))


class _SharedSurface:
    """One surface that every sky reuses.

    Allocating a window-sized surface for each new scene or size would fragment the heap.
    """

    def __init__(self) -> None:
        self._whole = Surface((0, 0))

    def cut(self, size: tuple[int, int], like: Surface) -> Surface:
        width, height = self._whole.size
        if size[0] > width or size[1] > height or width * height > 2 * size[0] * size[1]:
            self._whole = Surface(size, 0, like)
        return self._whole.subsurface((0, 0), size)


_CLOTH = _SharedSurface()


@lru_cache(maxsize=1)
def sky(
    size: tuple[int, int],
    theme: Theme,
    moon: tuple[Point, ...] = (),
    ornaments: tuple[Ornament, ...] = (),
) -> Surface:
    """Paints the backdrop. All skies share their pixels, so only the latest one is valid."""
    glow = _glow(size, theme, moon)
    picture = pygame.transform.smoothscale(glow, size, _CLOTH.cut(size, like=glow))
    _stars(picture, theme)
    for ornament in ornaments:
        ornament(picture, theme)
    _hills(picture, theme)
    _grain(picture)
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


def _hills(picture: Surface, theme: Theme) -> None:
    """Two ridges that rise to either side, and leave the middle to the cards."""
    width, height = picture.width, round(min(picture.size) * 0.34)
    scatter, band = random.Random(3), Surface((width, height), pygame.SRCALPHA)
    shades = ("#6f669c24", "#6f669c42") if theme.light else (theme.rim + "68", theme.rim + "b0")
    for rise, phase, tree, shade in ((0.8, 0.6, 0.13, shades[0]), (0.56, 2.9, 0.24, shades[1])):
        outline, steps = [(0.0, float(height))], round(width / height / tree * 3)
        for step in range(steps + 1):
            across, aside = step / steps, abs(2 * step / steps - 1)
            swell = 0.3 + 0.7 * aside**1.6 + 0.1 * math.sin(across * 15 + phase)
            x, y = across * width, height * (1 - rise * swell * 0.9)
            tall = height * tree * aside * scatter.uniform(0.7, 1.4)
            outline += [(x + u * tall, y - v * tall) for u, v in PINE] if theme.pines else [(x, y)]
        pygame.draw.polygon(band, shade, [*outline, (width, height)])
    picture.blit(band, (0, picture.height - height))


def _grain(picture: Surface) -> None:
    """Adds a little noise, which hides the banding in a dark gradient and looks like cloth."""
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
        x, y = scatter.random(), scatter.uniform(0.02, 0.66)
        # A star behind text looks like a smudge, so keep the middle, titles and counters clear.
        aside = abs(x - 0.5)
        between_titles = 0.22 < aside < 0.3 and picture.width > picture.height
        behind_words = (y < 0.15 and not between_titles) or (aside > 0.39 and y < 0.3)
        if behind_words or (aside < 0.3 and y > 0.3):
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
