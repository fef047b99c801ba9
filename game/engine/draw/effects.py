"""Sparks, glows and floating numbers. Like a sprite's motion, each is a function of time."""

import math
import random
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Surface

from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import GILT, Look
from game.engine.draw.pose import Pose, clamp, ease_out
from game.engine.draw.sky import sparkle
from game.engine.input.intents import Point

_SPARK_SECONDS, _GLOW_SECONDS, _SIGN_SECONDS = 0.9, 0.45, 0.8
_TAIL, _ROCKETS, _BETWEEN_ROCKETS = 9, 16, 0.375
_GAUDY = ("#ff7fc0", "#8fa8ff")
"""The colours that a large burst gains."""


class _Burst(NamedTuple):
    at: Point
    reach: float
    sparks: tuple[tuple[float, float], ...]
    """Each one's heading, and its share of the reach."""
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        colours = (look.theme.gold, _bright(look), *_GAUDY[: len(self.sparks) // 12])
        for number, (heading, speed) in enumerate(self.sparks):
            flown = self.reach * speed * ease_out(share)
            x = self.at[0] + math.cos(heading) * flown
            y = self.at[1] + math.sin(heading) * flown + self.reach * 0.25 * share * share
            radius = round((1.25 - speed / 2) * (1 - share) * 6) * max(1, round(look.unit * 1.5))
            if radius:
                canvas.centre(sparkle(radius, colours[number % len(colours)]), (x, y))


class _Glow(NamedTuple):
    at: Point
    side: int
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        for _ in range(math.ceil((1 - share) * 3)):
            canvas.centre(paint.glow(self.side, GILT[0], 0.5), self.at)


class _Flight(NamedTuple):
    """A star with a tail, on a bowed path."""

    start: Point
    end: Point
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        start, end = Pose(*self.start), Pose(*self.end)
        bow = math.dist(self.start, self.end) * 0.14
        for piece in range(_TAIL):
            if 0 < (along := share * 1.2 - piece * 0.2 / _TAIL) < 1:
                x, y = start.towards(end, along).centre
                radius = round(look.unit * 13 * (1 - piece / _TAIL) ** 1.5) + 1
                at = x, y - bow * math.sin(along * math.pi)
                canvas.centre(sparkle(radius, look.theme.gold if piece else _bright(look)), at)


class _Sign(NamedTuple):
    """Rises a little, and fades."""

    at: Point
    picture: Surface
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        picture = paint.faded(self.picture, round(clamp(3 - 3 * share) * 5) / 5)
        rise = 0 if look.calm else self.picture.height * (0.8 * ease_out(share) - 0.4)
        canvas.centre(picture, (self.at[0], self.at[1] - rise))


def _bright(look: Look) -> str:
    return GILT[1] if look.theme.light else "#ffffff"


class Effects:
    """Draw `lights` before the cards and `signs` after, so that no spark covers a rank."""

    def __init__(self) -> None:
        self._lights: list[_Burst | _Glow | _Flight] = []
        self._signs: list[_Sign] = []
        self._chance = random.Random(0)

    @property
    def still_at(self) -> float:
        return max((effect.ends for effect in (*self._lights, *self._signs)), default=-math.inf)

    def burst(self, at: Point, reach: float, count: int, begins: float) -> None:
        chance = self._chance
        sparks = tuple(
            ((n + chance.random()) * math.tau / count, chance.uniform(0.5, 1)) for n in range(count)
        )
        self._lights.append(_Burst(at, reach, sparks, begins, begins + _SPARK_SECONDS))

    def glow(self, at: Point, side: float, begins: float) -> None:
        self._lights.append(_Glow(at, round(side), begins, begins + _GLOW_SECONDS))

    def flight(self, start: Point, end: Point, begins: float, seconds: float) -> None:
        self._lights.append(_Flight(start, end, begins, begins + seconds))

    def fireworks(self, look: Look, begins: float) -> None:
        """In the open sky: to both sides, or in a tall window above and below."""
        chance, (width, height) = self._chance, look.size
        for turn in range(_ROCKETS):
            edge, along = abs(turn % 2 - chance.uniform(0.03, 0.12)), chance.uniform(0.1, 0.8)
            x, y = (along, edge * 0.9) if look.portrait else (edge, along * 0.8)
            at, launched = (width * x, height * y), begins + turn * _BETWEEN_ROCKETS
            self.flight((at[0], height), at, launched, 0.45)
            self.glow(at, 240 * look.unit, launched + 0.4)
            self.burst(at, 190 * look.unit, 36, launched + 0.4)
            self.burst(at, 100 * look.unit, 14, launched + 0.5)

    def sign(self, at: Point, picture: Surface, begins: float) -> None:
        """It takes over from any sign that is there already."""
        self._signs = [sign for sign in self._signs if math.dist(sign.at, at) > picture.height]
        self._signs.append(_Sign(at, picture, begins, begins + _SIGN_SECONDS))

    def lights(self, canvas: Canvas, now: float, look: Look) -> None:
        self._lights = [light for light in self._lights if light.ends > now]
        _draw(() if look.calm else self._lights, canvas, now, look)

    def signs(self, canvas: Canvas, now: float, look: Look) -> None:
        self._signs = [sign for sign in self._signs if sign.ends > now]
        _draw(self._signs, canvas, now, look)


def _draw(
    effects: Iterable[_Burst | _Glow | _Flight | _Sign], canvas: Canvas, now: float, look: Look
) -> None:
    for effect in effects:
        if effect.begins <= now:
            effect.draw(canvas, (now - effect.begins) / (effect.ends - effect.begins), look)
