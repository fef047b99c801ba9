"""What the dial shows at a round's big moments, and the stars that a long chain lights."""

import math
from functools import lru_cache

from pygame import Rect, Surface

from game.engine.draw import paint
from game.engine.draw.canvas import Canvas, Stamp
from game.engine.draw.look import GILT, ON_GILT, Look
from game.engine.draw.pose import Pose
from game.engine.draw.sky import sparkle
from game.engine.input.intents import Point

_METALS = (
    ("#e6fff9", "#5fd8c0"),
    ("#2b2c7c", "#15164a"),
    ("#ffffff", "#aab4dc"),
    ("#fff3c8", GILT[1]),
)
"""The medals' colours: for the target, and then for each grade of chain."""


def _disc(side: int, points: int, fill: tuple[str, str]) -> Surface:
    """A medal's disc, with `points` spikes round its rim."""
    corners = (
        Pose(50, 50, 180 * n / points).shifted(0, -43 if n % 2 else -50) for n in range(2 * points)
    )
    edge = GILT[1] if fill is _METALS[1] else fill[1]
    rim = " ".join(f"{x:.1f},{y:.1f}" for x, y, *_ in corners)
    return paint.drawing(
        (side, side),
        '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="8" y2="92">'
        f"{paint.stop(0, fill[0])}{paint.stop(1, fill[1])}</linearGradient>"
        f'<g transform="scale({side / 100})"><polygon points="{rim}" fill="{edge}"/>'
        f'<circle cx="50" cy="50" r="41" fill="url(#g)" stroke="#fff6d8" stroke-width="2"/></g>',
    )


@lru_cache(maxsize=5)
def medal(side: int, stars: int, figure: str, words: str) -> Surface:
    """A chain's medal. With no stars it is the target's medal, with a tick in place of a figure."""
    canvas, middle = Canvas(), side / 2
    fill, ink = _METALS[stars], GILT[0] if stars == 1 else ON_GILT
    canvas.stamp(_disc(side, (24, 12, 16, 24)[stars], fill), (0, 0))
    for star in range(stars):
        at = middle + (star - (stars - 1) / 2) * side * 0.14, side * 0.24
        canvas.centre(sparkle(round(side * 0.075), ink), at)
    if not stars:
        canvas.centre(paint.icon("check", round(side * 0.42), ink), (middle, side * 0.39))
    for text, size, width, y in ((figure, 0.36, 0.66, 0.48), (words, 0.125, 0.58, 0.71)):
        room = round(side * width), round(side * max(size, 0.22))
        canvas.centre(paint.text(text, round(side * size), ink, room, "Black"), (middle, side * y))
    return canvas.flatten((side, side))


def _stars(grade: int) -> list[tuple[float, float, float]]:
    """Each star's angle, distance in dial widths and size, in the order in which they light up."""
    if grade == 1:
        return [(n * 15, 0.57, (7, 4)[n % 2]) for n in range(24)]
    if grade == 2:
        return [(n * 10, 1.43, (12, 6)[n % 2]) for n in range(36)]
    rays = ((ray, step) for step in range(4) for ray in range(18))
    return [(ray * 20, 1.66 + step * 0.22, 14 - 3 * step) for ray, step in rays]


@lru_cache(maxsize=3)
def _crown(grade: int, middle: Point, dial: int, colour: str) -> list[Stamp]:
    canvas = Canvas()
    for angle, distance, size in _stars(grade):
        at = Pose(*middle, angle).shifted(0, -distance * dial)
        canvas.centre(sparkle(max(1, round(size * dial / 160)), colour), at.centre)
    return canvas.stamps


def draw_crown(canvas: Canvas, dial: Rect, grade: float, look: Look) -> None:
    """Draws the stars of a long chain, which stay for as long as it lasts.

    Grade 1 is a ring round the dial, grade 2 adds one round the cards, and grade 3 adds rays.
    """
    for each in range(1, math.ceil(grade) + 1):
        stars = _crown(each, dial.center, dial.width, look.theme.gold)
        canvas.stamps += stars[: round(len(stars) * (grade - each + 1))]
