"""A crescent of upright fans: one deep in a wide window, and two deep in a tall one."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.cards import FOUNDATION, TABLEAU, Place
from game.engine.draw.pose import ASPECT
from game.engine.input.intents import Point
from game.engine.text import tr
from game.games.crescent.rules import Crescent
from game.view.design import Sheet
from game.view.layout import STRIP, Caption, Layout, Spot

_FAN = 5 * STRIP
_COLUMN, _PILE, _ROW = ASPECT + 0.035, 1 + _FAN + 0.07, 1.07
_FEWEST_COLUMNS, _MARGIN = 8, 0.08
_BLOCK, _BUTTONS, _VOICE = 2 * _ROW, 0.72, 1.3
"""The heights of the foundations, of a line of buttons under them, and of words over them."""


class _Shape(NamedTuple):
    """In card heights, from the top of the middle piles."""

    sheet: Sheet
    columns: int
    deep: int
    height: float

    @property
    def is_wide(self) -> bool:
        """Whether there is room beside the foundations, and for words over them."""
        return self.columns > 12

    def drop(self, x: float) -> float:
        """How far below the middle ones a pile so far to the side lies."""
        out = min(1.0, abs(x) / ((self.columns - 1) / 2 * _COLUMN))
        return (self.height - self.deep * _PILE) * math.pow(out, 3.2) * (1 if self.is_wide else 0.8)

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        return self.sheet.rect(x, y - self.height / 2, width, height)


def _shape(area: Rect, piles: int, buttons: bool) -> _Shape:
    def shaped(deep: int) -> _Shape:
        columns = max(math.ceil(piles / deep), _FEWEST_COLUMNS)
        more = _VOICE if columns > 12 else _BUTTONS if buttons else 0
        height = deep * _PILE + _BLOCK + more + 0.3
        sheet = Sheet(area, columns * _COLUMN + _MARGIN, height + 2 * _MARGIN)
        roomy = min(area.height / sheet.card - 2 * _MARGIN, height + 0.8)
        return _Shape(sheet, columns, deep, roomy)

    return max(map(shaped, (1, 2)), key=lambda shape: shape.sheet.card)


def _moon(shape: _Shape) -> tuple[Point, ...]:
    reach, foot = shape.columns * _COLUMN / 2, shape.height * 0.98

    def bow(top: float, power: float) -> list[Point]:
        angles = [math.pi * n / 72 for n in range(73)]
        ys = [foot - (foot - top) * abs(math.sin(a)) ** power - shape.height / 2 for a in angles]
        return [
            shape.sheet.pose(-reach * math.cos(a), y).centre
            for a, y in zip(angles, ys, strict=True)
        ]

    return (*bow(0.1, 0.6), *reversed(bow(shape.deep * _PILE + 0.05, 0.8)))


def _layout(shape: _Shape, piles: Sequence[Place], buttons: bool) -> tuple[Layout, float]:
    """Also the top of the foundations."""
    sheet, spots, used = shape.sheet, {}, math.ceil(len(piles) / shape.deep)
    for number, place in enumerate(piles):
        column, row = divmod(number, shape.deep)
        x = (column - (used - 1) / 2) * _COLUMN
        y = shape.drop(x) + row * _PILE
        base, below = sheet.pose(x, y + 0.5 - shape.height / 2), shape.height - y - 0.7
        spots[place] = Spot(base, _FAN, min(3.6, below), bottom_badge="moon")
    top = shape.height - _BLOCK - (_BUTTONS if buttons and not shape.is_wide else 0)
    for n in range(8):
        at = sheet.pose((n % 4 - 1.5) * _COLUMN, top + 0.53 + n // 4 * _ROW - shape.height / 2)
        spots[Place(FOUNDATION, n + 1)] = Spot(at, top_badge="up" if n < 4 else "down")
    hollow = shape.rect(0, top - _VOICE / 2, 4.6, _VOICE - 0.12) if shape.is_wide else None
    return Layout(sheet.card, spots, _moon(shape), hollow=hollow), top


def arrange(area: Rect, options: tuple[str, ...], left_handed: bool) -> Layout:
    shape, hand = _shape(area, 16, buttons=True), -1 if left_handed else 1
    layout, top = _layout(shape, Crescent.places(TABLEAU), buttons=True)
    if not shape.is_wide:
        y = top + _BLOCK + _BUTTONS / 2
        button, moons = shape.rect(0.8 * hand, y, 1.45, 0.6), shape.rect(-0.8 * hand, y, 1.5, 0.66)
        return layout._replace(redeal_button=button, moons=moons)
    words = tr("Aces up\nto King"), tr("Kings down\nto Ace")
    places = [shape.rect(-2.2 * hand, top + y, 1.2, 0.6) for y in (0.53, 1.6)]
    button, moons = (shape.rect(2.3 * hand, top + y, 1.36, 0.66) for y in (1.6, 0.8))
    return layout._replace(
        captions=[*map(Caption, places, words)], redeal_button=button, moons=moons
    )


def arrange_ending(
    piles: Sequence[Place], shuffles: bool, area: Rect, options: tuple[str, ...], left_handed: bool
) -> Layout:
    shape = _shape(area, len(piles), shuffles)
    layout, top = _layout(shape, piles, shuffles)
    x, y = ((-2.3 if left_handed else 2.3), 1.6) if shape.is_wide else (0, _BLOCK + _BUTTONS / 2)
    return layout._replace(redeal_button=shape.rect(x, top + y, 1.45, 0.6) if shuffles else None)
