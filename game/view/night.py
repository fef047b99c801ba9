"""What moves in the sky: the northern lights that a combo raises, and a moon that can set."""

import math
import random
from collections.abc import Iterable
from functools import lru_cache

from pygame import BLEND_RGBA_MULT, Rect, Surface
from pygame.transform import smoothscale

from game.view import marks, paint
from game.view.cache import cached
from game.view.canvas import Canvas
from game.view.look import GILT, Theme
from game.view.paint import Size
from game.view.pose import clamp

EMBER = "#ff7a59"
"""The colour of time running out."""
_RAYS, _SHADES = 22, 4
_LIGHTS = ("#6f8dff", "#b478ff", "#ff7fc0")
_DAYLIGHTS = ("#ffffff", "#fff2c4", "#ffd9e4")


@cached
def _ray(size: Size, colour: str, strength: float) -> Surface:
    """Bright at its foot, and fading upward and to both sides."""
    down = (0, "00"), (0.4, "30"), (0.7, "88"), (0.8, "68"), (0.9, "28"), (1, "00")
    across = [
        (n / 8, f"{round(255 * strength * math.sin(n * math.pi / 8) ** 2):02x}") for n in range(9)
    ]
    ray = _fade(size, colour, 'x2="0" y2="64"', down)
    ray.blit(_fade(size, "#ffffff", 'x2="64" y2="0"', across), special_flags=BLEND_RGBA_MULT)
    return ray


def _fade(size: Size, colour: str, end: str, alphas: Iterable[tuple[float, str]]) -> Surface:
    stops = "".join(paint.stop(at, colour + alpha) for at, alpha in alphas)
    # Drawn small and stretched, which is quick, and softens it.
    small = paint.drawing(
        (64, 64),
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" {end}>{stops}'
        '</linearGradient><rect width="64" height="64" fill="url(#g)"/>',
    )
    return smoothscale(small, size)


@lru_cache(maxsize=1)
def _curtain() -> list[tuple[float, float, float]]:
    """For each ray: how far across it hangs, how low, and the strength that lights it."""
    chance = random.Random(4)
    turns = chance.sample(range(_RAYS), _RAYS)
    places = [(ray + chance.random() * 0.6) / (_RAYS - 0.4) for ray in range(_RAYS)]
    return [
        (x, 0.5 + 0.1 * math.sin(x * 9 + 0.4) + chance.uniform(-0.025, 0.025), turn / _RAYS)
        for x, turn in zip(places, turns, strict=True)
    ]


def aurora(canvas: Canvas, size: Size, theme: Theme, strength: float) -> None:
    """Ray after ray lights up as the strength goes from 0 to 1, and the last are the warmest."""
    shape = round(size[0] / 11), round(min(size) * 0.42)
    colours = _DAYLIGHTS if theme.light else _LIGHTS
    for x, y, turn in _curtain():
        if shade := round(clamp((strength - turn * 0.7) / 0.3) * _SHADES):
            ray = _ray(shape, colours[int(turn * len(colours))], shade / _SHADES)
            canvas.stamp(ray, (x * size[0] - shape[0] / 2, y * min(size) - shape[1]))


@cached
def phase(side: int, lit: float, theme: Theme) -> Surface:
    """The moon with a share of its width lit from the right. At 0 it is eclipsed."""
    bulge = 46.5 * (2 * lit - 1)
    shade = f"M50 3.5A46.5 46.5 0 0 0 50 96.5A{abs(bulge):.1f} 46.5 0 0 {int(bulge > 0)} 50 3.5Z"
    dark = paint.ink("fill", "#23245cd8" if lit else "#7a1418b8")
    edge = paint.ink("stroke", GILT[0] + "b0")
    rim = f'<circle cx="50" cy="50" r="46" fill="none" {edge} stroke-width="{1.5 if lit else 3}"/>'
    canvas = Canvas()
    canvas.stamp(marks.moon(side, True, theme), (0, 0))
    if lit < 1:
        shapes = f'<g transform="scale({side / 100})"><path d="{shade}" {dark}/>{rim}</g>'
        canvas.stamp(paint.drawing((side, side), shapes), (0, 0))
    return canvas.flatten((side, side))


@cached
def hill(size: Size, theme: Theme) -> Surface:
    """Level at the left, where the moon goes down, and falling away to the right."""
    ridge = "M0 14C12 6 24 4 38 9S58 14 68 34S88 90 100 100"
    near, far = ("#6c6296", "#5a5084") if theme.light else (theme.panel[0][:7], theme.rim)
    moonlight = paint.ink("stroke", theme.gold + "50")
    return paint.drawing(
        size,
        '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="100">'
        f"{paint.stop(0, near)}{paint.stop(0.7, far)}</linearGradient>"
        f'<g transform="scale({size[0] / 100} {size[1] / 100})">'
        f'<path d="{ridge}H0Z" fill="url(#g)"/>'
        f'<path d="{ridge}" fill="none" {moonlight} stroke-width="0.6"/></g>',
    )


def setting_moon(
    canvas: Canvas, lane: Rect, ground: Rect, moon: Surface, height: float, halos: list[Surface]
) -> None:
    """At a height of 1 it tops its lane, and at 0 it has just gone behind the ground."""
    top, gone = lane.top + moon.height * 0.55, ground.top + ground.height * 0.12 + moon.height / 2
    at = lane.centerx, gone + (top - gone) * height
    for picture in (*halos, moon):
        canvas.centre(picture, at)
