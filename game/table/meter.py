"""The combo meter: a tube that fills with colour, with a star for each level."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import GILT, Theme
from game.engine.draw.paint import Size
from game.engine.draw.sky import sparkle
from game.engine.input.intents import Point

_LIGHT = ("#5a6cf0", "#b06cf5", "#ff7fae", "#ffb45e", GILT[0])


@cached
def _glass(size: Size, theme: Theme, full: bool) -> Surface:
    """The tube, empty or full. It is drawn upright, wider at the top, and then rotated."""
    thick, long = sorted(size)
    top, foot = thick / 2 - 1.5, thick * 0.22
    outline = (
        f"M{thick / 2 - foot} {long - foot - 1.5}a{foot} {foot} 0 0 0 {2 * foot} 0"
        f"L{thick - 1.5} {top + 1.5}a{top} {top} 0 0 0 {-2 * top} 0Z"
    )
    stops = "".join(paint.stop(n / (len(_LIGHT) - 1), colour) for n, colour in enumerate(_LIGHT))
    inside = 'fill="url(#g)"' if full else paint.ink("fill", theme.panel[1])
    picture = paint.drawing(
        (thick, long),
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{long}" y2="0">'
        f'{stops}</linearGradient><path d="{outline}" {inside} '
        f'{paint.ink("stroke", theme.gold + "b0")} stroke-width="{max(1.2, thick / 26)}"/>',
    )
    return pygame.transform.rotate(picture, -90)


@lru_cache(maxsize=2)
def _part(picture: Surface, part: tuple[int, int, int, int]) -> Surface:
    return picture.subsurface(part)


def level_at(glass: Rect, share: float) -> Point:
    return glass.left + glass.width * share, glass.centery


def draw(canvas: Canvas, glass: Rect, theme: Theme, height: float, levels: int) -> None:
    share, thick = min(height / levels, 1), glass.height
    if height > 0:
        canvas.centre(paint.glow(thick * 3, GILT[0]), level_at(glass, share))
    canvas.stamp(_glass(glass.size, theme, full=False), glass.topleft)
    if filled := round(glass.width * share):
        light = _part(_glass(glass.size, theme, full=True), (0, 0, filled, thick))
        canvas.stamp(light, glass.topleft)
    for level in range(levels):
        radius = round(thick * (0.17 + 0.19 * level / levels))
        star = sparkle(radius, "#ffffff" if height > level + 0.3 else theme.soft + "60")
        canvas.centre(star, level_at(glass, (level + 0.5) / levels))
