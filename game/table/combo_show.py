"""Draws a combo: its meter, its multiplier, and the aurora that grows with it."""

import math
from typing import NamedTuple

from pygame import Rect

from game.engine.draw import paint
from game.engine.draw.aurora import aurora
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Look
from game.engine.draw.pose import EasedNumber, clamp
from game.engine.input.intents import Point
from game.engine.text import tr
from game.engine.ui.spacing import centred, cut_left, cut_right
from game.engine.ui.widgets import Label, Pen
from game.table import meter

_POP_SECONDS = 0.3
_FULL_SKY = 8


class Gauge(NamedTuple):
    """The combo meter's reading, and the number of levels that fill it."""

    height: float
    levels: int

    @property
    def multiplier(self) -> int:
        return max(1, math.ceil(self.height))


class _Parts(NamedTuple):
    name: Rect
    glass: Rect
    number: Rect


def _parts(room: Rect, unit: float) -> _Parts:
    name, rest = cut_left(room, min(66 * unit, room.width / 4), 4 * unit)
    number, rest = cut_right(rest, 50 * unit, 6 * unit)
    return _Parts(name, centred(rest, rest.width, 28 * unit), number)


class ComboShow:
    def __init__(self, height: float) -> None:
        # The aurora follows slowly, so that a combo that comes and goes quickly causes no flash.
        self._level, self._sky = EasedNumber(height, 0.2), EasedNumber(height, 1.2)
        self._fed_at = -math.inf

    @property
    def still_at(self) -> float:
        return max(self._level.still_at, self._sky.still_at, self._fed_at + _POP_SECONDS)

    def feed(self, room: Rect, unit: float, gauge: Gauge, now: float) -> Point:
        """Makes the multiplier pop for a score, and returns the point that a spark flies to."""
        self._fed_at = now
        return meter.level_at(_parts(room, unit).glass, gauge.height / gauge.levels)

    def draw_sky(self, canvas: Canvas, look: Look, gauge: Gauge, now: float) -> None:
        height = self._sky.after(gauge.height, now)
        aurora(canvas, look.size, look.theme, (height - 1) / (_FULL_SKY - 1.5))

    def draw_meter(
        self, pen: Pen, room: Rect, gauge: Gauge, now: float, *, reduced_motion: bool
    ) -> None:
        name, glass, number = _parts(room, pen.unit)
        height = self._level.after(gauge.height, now)
        meter.draw(pen.canvas, glass, pen.theme, height, gauge.levels)
        pop = 0 if reduced_motion else round(clamp(1 - (now - self._fed_at) / _POP_SECONDS) * 3) / 3
        size = number.height / pen.unit * ((0.82 if gauge.multiplier > 4 else 0.62) + 0.2 * pop)
        words, tone = tr("×{number}", number=gauge.multiplier), gauge.multiplier > 1
        if tone:  # A dark patch keeps the number readable against the aurora.
            shade = paint.glow(round(number.height * 2.2), pen.theme.panel[1][:7])
            pen.canvas.centre(shade, number.center)
        Label(
            number.inflate(number.width / 2, 0),
            words,
            size,
            "gold" if tone else "soft",
            weight="Black",
        ).draw(pen)
        Label(name, tr("Combo"), 16, "soft").draw(pen)
