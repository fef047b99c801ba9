"""Where a card is and how it is held, and the easing between two such poses."""

import math
from typing import NamedTuple

from game.engine.input.intents import Point

ASPECT = 5 / 7
"""A card's width over its height."""
CORNER = 18 / 350
"""The radius of a card's corners, in card heights."""


class Pose(NamedTuple):
    """A card's middle, its angle, how far it is face up and how far it is lifted."""

    x: float
    y: float
    angle: float = 0.0
    """Degrees clockwise."""
    face: float = 1.0
    """1 is face up, 0 face down, and a half is on edge."""
    lift: float = 0.0
    scale: float = 1.0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def shifted(self, across: float, down: float) -> "Pose":
        """Slid along the card's own axes."""
        x, y, angle, face, lift, scale = self
        sin, cos = math.sin(turn := math.radians(angle)), math.cos(turn)
        x, y = x + across * cos - down * sin, y + across * sin + down * cos
        return Pose(x, y, angle, face, lift, scale)

    def covers(self, point: Point, height: float) -> bool:
        across, down = point[0] - self.x, point[1] - self.y
        if math.hypot(across, down) > height:
            return False
        local = Pose(0, 0, -self.angle).shifted(across, down)
        return abs(local.x) <= height * ASPECT / 2 and abs(local.y) <= height / 2

    def spread(self, height: float, steps: int) -> list[Point]:
        """A grid of points over the card, from corner to corner."""
        shares = [step / (steps - 1) - 0.5 for step in range(steps)]
        return [
            self.shifted(u * height * ASPECT, v * height).centre for u in shares for v in shares
        ]

    def towards(self, other: "Pose", share: float) -> "Pose":
        # Each field is written out for speed: this runs for a hundred cards on every frame.
        x, y, angle, face, lift, scale = self
        return Pose(
            x + (other.x - x) * share,
            y + (other.y - y) * share,
            angle + (other.angle - angle) * share,
            face + (other.face - face) * share,
            lift + (other.lift - lift) * share,
            scale + (other.scale - scale) * share,
        )


def clamp(share: float) -> float:
    return 0.0 if share < 0 else 1.0 if share > 1 else share


def ease_out(share: float) -> float:
    """Starts fast, so that a move responds at once, and slows towards the end."""
    return 1 - (1 - clamp(share)) ** 3


def ease(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


class EasedNumber:
    """A displayed number that eases towards its true value whenever that changes."""

    def __init__(self, value: float, seconds: float) -> None:
        self._from = self._to = value
        self._seconds, self.still_at = seconds, -math.inf

    def after(self, value: float, now: float) -> float:
        shown = self._from + (self._to - self._from) * ease_out(
            1 - (self.still_at - now) / self._seconds
        )
        if value != self._to:
            self._from, self._to, self.still_at = shown, value, now + self._seconds
        return shown
