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
_STEP, _BACK_STEP = 4, 6
"""Degrees between the pictures of a turning card."""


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
    """Keeps its last picture, since turning one costs far more than stamping it."""

    def __init__(self, card: Card, motion: Motion) -> None:
        self.card, self.motion = card, motion
        self._resized: tuple[object, Surface] | None = None
        self._turned: tuple[object, Surface] | None = None

    def picture(self, deck: Deck, pose: Pose, now: float) -> Surface:
        end, steady = self.motion.end, now >= self.motion.ends
        picture = deck.picture(self.card if pose.face > 0.5 else None)
        picture = self._resize(picture, pose.scale + _LIFTED_SCALE * pose.lift)
        if pose.face <= 0.5 and not pose.lift and pose.angle:
            picture = _turned_back(picture, _BACK_STEP * round(pose.angle / _BACK_STEP))
        elif steady or pose.angle == end.angle or (pose.face < 1 and end.face):
            picture = self._turn(picture, round(end.angle), smoothly=True)
        else:
            picture = self._turn(picture, _STEP * round(pose.angle / _STEP), smoothly=False)
        if 0 < pose.face < 1:
            width = max(0.04, abs(math.cos(pose.face * math.pi)))
            return pygame.transform.scale_by(picture, (width, 1))
        return picture

    def _resize(self, picture: Surface, scale: float) -> Surface:
        key = picture, round(scale, 2)
        if key[1] == 1:
            self._resized = None
            return picture
        if not self._resized or self._resized[0] != key:
            self._resized = key, pygame.transform.smoothscale_by(*key)
        return self._resized[1]

    def _turn(self, picture: Surface, angle: int, smoothly: bool) -> Surface:
        """Smooth turning costs several times as much, and shows only on a steady card."""
        key = picture, angle, smoothly
        if not angle:
            self._turned = None
            return picture
        if not self._turned or self._turned[0] != key:
            rotozoom, rotate = pygame.transform.rotozoom, pygame.transform.rotate
            self._turned = (
                key,
                rotozoom(picture, -angle, 1) if smoothly else rotate(picture, -angle),
            )
        return self._turned[1]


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
