"""Cards in motion. A sprite owns no game state: it only finds its way to the pose it is given.

Every motion is a function of time, so a frame can be drawn for any instant between two steps.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

import pygame
from pygame import Surface

from game.rules import Card
from game.view.cache import cached
from game.view.canvas import Canvas
from game.view.deck import Deck, shadow
from game.view.pose import Pose, clamp, ease, ease_out

IN_THE_AIR = 1000
"""Added to a card's depth in its pile to draw it over every card on the table."""
_LIFTED_SCALE = 0.07


class Motion(Protocol):
    @property
    def end(self) -> Pose: ...
    @property
    def ends(self) -> float: ...
    def at(self, now: float) -> tuple[Pose, int]:
        """The pose, and the layer to draw it in."""


@dataclass(frozen=True)
class Rest:
    end: Pose
    layer: int
    ends: float = -math.inf

    def at(self, now: float) -> tuple[Pose, int]:
        return self.end, self.layer


@dataclass(frozen=True)
class Glide:
    start: Pose
    end: Pose
    begins: float
    ends: float
    layers: tuple[int, int, int]
    """Before, during and after."""
    turns_from: float = 0.0
    """The share of the way at which a card starts to turn over."""

    def at(self, now: float) -> tuple[Pose, int]:
        if now >= self.ends:
            return self.end, self.layers[2]
        if now < self.begins:
            return self.start, self.layers[0]
        share = (now - self.begins) / (self.ends - self.begins)
        turned = ease((share - self.turns_from) / (1 - self.turns_from))
        face = self.start.face + (self.end.face - self.start.face) * turned
        return self.start.towards(self.end, ease_out(share))._replace(face=face), self.layers[1]


@dataclass(frozen=True)
class Swing(Glide):
    """Out from one end of a pile, clear of it, and back in at the other."""

    clear: Pose = field(kw_only=True)

    def at(self, now: float) -> tuple[Pose, int]:
        share = clamp((now - self.begins) / (self.ends - self.begins))
        if share < 0.5:
            return self.start.towards(self.clear, ease(share * 2)), self.layers[0]
        pose = self.clear.towards(self.end, ease(share * 2 - 1)) if share < 1 else self.end
        return pose, self.layers[2]


class Sprite:
    def __init__(self, card: Card, motion: Motion) -> None:
        self.card, self.motion = card, motion
        self._drawn: tuple[object, Surface] | None = None
        self._resized: tuple[object, Surface] | None = None

    def picture(self, deck: Deck, pose: Pose, now: float) -> Surface:
        # Smooth turning costs five times as much, and only shows on a card that is steady.
        steady = now >= self.motion.ends or pose.angle == self.motion.end.angle
        width = round(abs(math.cos(pose.face * math.pi)) * 12) / 12
        angle = round(pose.angle) if steady else 2 * round(pose.angle / 2)
        scale = round(pose.scale + _LIFTED_SCALE * pose.lift, 2)
        plain = deck.picture(self.card if pose.face > 0.5 else None)
        if (angle, width, scale) == (0, 1, 1):
            self._drawn = self._resized = None
            return plain
        if pose.face == 0 and scale == 1:
            return _turned_back(plain, angle if steady else 6 * round(angle / 6))
        key = plain, angle, width, scale, steady and width == 1
        if not self._drawn or self._drawn[0] != key:
            self._drawn = key, self._transformed(*key)
        return self._drawn[1]

    def _transformed(
        self, picture: Surface, angle: int, width: float, scale: float, smooth: bool
    ) -> Surface:
        if scale != 1:
            if not self._resized or self._resized[0] != (picture, scale):
                settled = smooth or scale == round(self.motion.end.scale, 2)
                resize = pygame.transform.smoothscale_by if settled else pygame.transform.scale_by
                self._resized = ((picture, scale) if settled else None), resize(picture, scale)
            picture = self._resized[1]
        if width < 1:
            picture = pygame.transform.scale_by(picture, (max(width, 0.04), 1))
        if not angle:
            return picture
        if smooth:
            return pygame.transform.rotozoom(picture, -angle, 1)
        return pygame.transform.rotate(picture, -angle)


@cached
def _turned_back(back: Surface, angle: int) -> Surface:
    """Backs are all alike, so a whole deal's worth in flight share a few pictures."""
    return pygame.transform.rotate(back, -angle)


@cached
def _lifted_shadow(height: int, angle: int) -> Surface:
    return pygame.transform.rotate(shadow(height, max(3, height // 9), 0.4), -angle)


def draw_sprites(
    canvas: Canvas, deck: Deck, sprites: Iterable[Sprite], now: float
) -> list[tuple[Surface, Pose]]:
    """Stamps the cards on the table, and returns those in the air to be stamped over its marks."""
    placed = sorted(((*sprite.motion.at(now), sprite) for sprite in sprites), key=lambda p: p[1])
    # Of several cards in exactly one pose, only the last can be seen.
    visible = {pose: (layer, sprite) for pose, layer, sprite in placed}
    aloft = []
    for pose, (layer, sprite) in sorted(visible.items(), key=lambda item: item[1][0]):
        picture = sprite.picture(deck, pose, now)
        if layer < IN_THE_AIR:
            canvas.centre(picture, pose.centre)
            continue
        if pose.lift > 0.3:
            drop = deck.height * 0.06 * pose.lift
            under = _lifted_shadow(deck.height, 4 * round(pose.angle / 4))
            aloft.append((under, Pose(pose.x + drop / 2, pose.y + drop)))
        aloft.append((picture, pose))
    return aloft
