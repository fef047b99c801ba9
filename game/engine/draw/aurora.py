"""The northern lights, which rise with a combo."""

import math
import random
from collections.abc import Iterable
from functools import lru_cache

from pygame import BLEND_RGBA_MULT, Surface
from pygame.transform import smoothscale

from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Theme
from game.engine.draw.paint import Size
from game.engine.draw.pose import clamp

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
    """For each ray: its x, the y of its foot, and how late it lights up, all as fractions."""
    chance = random.Random(4)
    turns = chance.sample(range(_RAYS), _RAYS)
    places = [(ray + chance.random() * 0.6) / (_RAYS - 0.4) for ray in range(_RAYS)]
    return [
        (x, 0.5 + 0.1 * math.sin(x * 9 + 0.4) + chance.uniform(-0.025, 0.025), turn / _RAYS)
        for x, turn in zip(places, turns, strict=True)
    ]


def aurora(canvas: Canvas, size: Size, theme: Theme, strength: float) -> None:
    """Ray after ray lights up as the strength goes from 0 to 1, and the last are the warmest."""
    if canvas.skip_effects:
        return
    shape = round(size[0] / 11), round(min(size) * 0.42)
    colours = _DAYLIGHTS if theme.light else _LIGHTS
    for x, y, turn in _curtain():
        if shade := round(clamp((strength - turn * 0.7) / 0.3) * _SHADES):
            ray = _ray(shape, colours[int(turn * len(colours))], shade / _SHADES)
            canvas.stamp(ray, (x * size[0] - shape[0] / 2, y * min(size) - shape[1]))
