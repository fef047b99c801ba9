"""Sparks and floating numbers. Like a sprite's motion, each is a function of time."""

import math
import random
from typing import NamedTuple

from game.input.intents import Point
from game.text import Text
from game.view import marks, paint
from game.view.canvas import Canvas
from game.view.look import GILT, Look
from game.view.pose import clamp, ease_out
from game.view.sky import sparkle

_SPARK_SECONDS, _FLOAT_SECONDS = 0.9, 1.1


class _Burst(NamedTuple):
    at: Point
    reach: float
    sparks: tuple[tuple[float, float], ...]
    """Each one's heading, and its share of the reach."""
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        colours = (look.theme.gold, GILT[1] if look.theme.light else "#ffffff")
        for number, (heading, speed) in enumerate(self.sparks):
            flown = self.reach * speed * ease_out(share)
            x = self.at[0] + math.cos(heading) * flown
            y = self.at[1] + math.sin(heading) * flown + self.reach * 0.25 * share * share
            radius = round((1.25 - speed / 2) * (1 - share) * 6) * max(1, round(look.unit * 1.5))
            if radius:
                canvas.centre(sparkle(radius, colours[number % 2]), (x, y))


class _Points(NamedTuple):
    at: Point
    words: str
    size: int
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        picture = paint.faded(
            marks.plaque(self.words, self.size), round(clamp(3 - 3 * share) * 5) / 5
        )
        rise = 0 if look.calm else self.size * 2 * ease_out(share)
        canvas.centre(picture, (self.at[0], max(self.size, self.at[1] - rise)))


class Effects:
    def __init__(self) -> None:
        self._live: list[_Burst | _Points] = []
        self._chance = random.Random(0)

    @property
    def still_at(self) -> float:
        return max((effect.ends for effect in self._live), default=-math.inf)

    def burst(self, at: Point, reach: float, count: int, begins: float) -> None:
        chance = self._chance
        sparks = tuple(
            ((n + chance.random()) * math.tau / count, chance.uniform(0.5, 1)) for n in range(count)
        )
        self._live.append(_Burst(at, reach, sparks, begins, begins + _SPARK_SECONDS))

    def points(self, at: Point, words: Text, size: float, begins: float) -> None:
        self._live.append(
            _Points(at, words.translated(), round(size), begins, begins + _FLOAT_SECONDS)
        )

    def draw(self, canvas: Canvas, now: float, look: Look) -> None:
        self._live = [effect for effect in self._live if effect.ends > now]
        for effect in self._live:
            if effect.begins <= now and not (look.calm and isinstance(effect, _Burst)):
                effect.draw(canvas, (now - effect.begins) / (effect.ends - effect.begins), look)
