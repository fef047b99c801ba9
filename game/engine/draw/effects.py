"""Sparks, glows and floating numbers. Like a sprite's motion, each is a function of time."""

import math
import random
from collections.abc import Callable, Iterable
from itertools import cycle
from typing import NamedTuple

from pygame import Surface
from pygame.transform import smoothscale_by

from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import GILT, Look
from game.engine.draw.pose import Pose, clamp, ease_out
from game.engine.draw.sky import sparkle
from game.engine.input.intents import Point

_SPARK_SECONDS, _GLOW_SECONDS, _SIGN_SECONDS = 0.9, 0.45, 0.8
_TAIL, _BETWEEN_ROCKETS = 9, 0.375
_SPRING = 0.5, 0.85, 1.08
_GAUDY = ("#ff7fc0", "#8fa8ff")
"""Extra colours, used only in large bursts."""


Painter = Callable[[], Surface]
"""Returns a cached picture.

It is not called until the effect shows, which keeps the painting out of the busy frame in which a
move is made.
"""


class _Burst(NamedTuple):
    at: Point
    reach: float
    sparks: tuple[tuple[float, float, float], ...]
    """For each spark: its final x and y, as fractions of `reach`, and its relative size."""
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        colours = (look.theme.gold, _bright(look), *_GAUDY[: len(self.sparks) // 12])
        flown, size, pixel = (
            self.reach * ease_out(share),
            (1 - share) * 7,
            max(1, round(look.unit * 1.5)),
        )
        x, y = self.at[0], self.at[1] + self.reach * 0.25 * share * share
        for (across, down, weight), colour in zip(self.sparks, cycle(colours)):
            if radius := round(weight * size) * pixel:
                corner = x + across * flown - radius, y + down * flown - radius
                canvas.stamp(sparkle(radius, colour), corner)


class _Ripple(NamedTuple):
    """A ring of stars that spreads and thins."""

    at: Point
    start: float
    reach: float
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        spread = self.start + (self.reach - self.start) * ease_out(share)
        count = round(math.sqrt(self.reach / look.unit) * 1.8)
        if radius := round((1 - share * share) * 6) * max(1, round(look.unit * 2.3)):
            star, x, y = sparkle(radius, _bright(look)), self.at[0] - radius, self.at[1] - radius
            for number in range(count):
                turn = math.tau * number / count + share * 0.4
                canvas.stamp(star, (x + math.cos(turn) * spread, y + math.sin(turn) * spread))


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
    picture: Painter
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        picture = paint.faded(self.picture(), round(clamp(3 - 3 * share) * 5) / 5)
        rise = 0 if look.reduced_motion else picture.height * (0.8 * ease_out(share) - 0.4)
        canvas.centre(picture, (self.at[0], self.at[1] - rise))


class _Medal(NamedTuple):
    """Springs up on the spot, stays to be read, and shrinks away."""

    at: Point
    picture: Painter
    begins: float
    ends: float

    def draw(self, canvas: Canvas, share: float, look: Look) -> None:
        step = int(min(share, (1 - share) * 1.5) * (self.ends - self.begins) / 0.05)
        picture = self.picture()
        if step < len(_SPRING) and not look.reduced_motion:
            picture = smoothscale_by(picture, _SPRING[step])
        canvas.centre(picture, self.at)


_Light = _Burst | _Ripple | _Glow | _Flight


def _bright(look: Look) -> str:
    return GILT[1] if look.theme.light else "#ffffff"


class Effects:
    """Draw `lights` before the cards and `signs` after, so that no spark covers a rank."""

    def __init__(self) -> None:
        self._lights: list[_Light] = []
        self._signs: list[_Sign | _Medal] = []
        self._chance = random.Random(0)

    @property
    def still_at(self) -> float:
        return max((effect.ends for effect in (*self._lights, *self._signs)), default=-math.inf)

    def burst(self, at: Point, reach: float, count: int, begins: float) -> None:
        chance, sparks = self._chance, []
        for spark in range(count):
            heading, speed = (spark + chance.random()) * math.tau / count, chance.uniform(0.5, 1)
            sparks.append((math.cos(heading) * speed, math.sin(heading) * speed, 1.25 - speed / 2))
        self._lights.append(_Burst(at, reach, tuple(sparks), begins, begins + _SPARK_SECONDS))

    def ripple(self, at: Point, start: float, reach: float, begins: float) -> None:
        self._lights.append(_Ripple(at, start, reach, begins, begins + _SPARK_SECONDS))

    def glow(self, at: Point, side: float, begins: float) -> None:
        self._lights.append(_Glow(at, round(side), begins, begins + _GLOW_SECONDS))

    def flight(self, start: Point, end: Point, begins: float, seconds: float) -> None:
        self._lights.append(_Flight(start, end, begins, begins + seconds))

    def shooting_stars(self, look: Look, begins: float) -> None:
        width, height = look.size
        for star, x in enumerate((0.98, 0.36, 0.8, 0.22, 0.6)):
            self.flight(
                (width * x, 0), (width * (x - 0.24), height * 0.42), begins + star * 0.16, 0.7
            )

    def fireworks(self, look: Look, begins: float, rockets: int = 16) -> None:
        """Launches rockets at the sides of the window, or in a tall one at the top and bottom."""
        chance, (width, height) = self._chance, look.size
        for turn in range(rockets):
            edge, along = abs(turn % 2 - chance.uniform(0.05, 0.14)), chance.uniform(0.1, 0.9)
            x, y = (along, 0.13 + edge * 0.72) if look.portrait else (edge, 0.28 + along * 0.45)
            at, launched = (width * x, height * y), begins + turn * _BETWEEN_ROCKETS
            self.flight((at[0], height), at, launched, 0.45)
            self.burst(at, 190 * look.unit, 36, launched + 0.4)
            self.burst(at, 100 * look.unit, 14, launched + 0.5)

    def sign(self, at: Point, picture: Painter, begins: float) -> None:
        self._put_up(_Sign(at, picture, begins, begins + _SIGN_SECONDS))

    def medal(self, at: Point, picture: Painter, begins: float, seconds: float) -> None:
        self._put_up(_Medal(at, picture, begins, begins + seconds))

    def _put_up(self, new: _Sign | _Medal) -> None:
        """Adds a sign, replacing any that is at the same point."""
        self._signs = [*(old for old in self._signs if old.at != new.at), new]

    def lights(self, canvas: Canvas, now: float, look: Look) -> None:
        self._lights = [light for light in self._lights if light.ends > now]
        _draw(() if look.reduced_motion or canvas.skip_effects else self._lights, canvas, now, look)

    def signs(self, canvas: Canvas, now: float, look: Look) -> None:
        self._signs = [sign for sign in self._signs if sign.ends > now]
        _draw(self._signs, canvas, now, look)


def _draw(
    effects: Iterable[_Light | _Sign | _Medal], canvas: Canvas, now: float, look: Look
) -> None:
    for effect in effects:
        if effect.begins <= now:
            effect.draw(canvas, (now - effect.begins) / (effect.ends - effect.begins), look)
