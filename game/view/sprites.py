"""Cards in motion. A sprite owns no game state: it only finds its way to the pose it is given.

Every motion is a function of time, so a frame can be drawn for any instant between two steps.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect, Surface

from game.cards import Card
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.pose import CORNER, Pose, clamp, ease, ease_out
from game.view.deck import Deck, shadow

IN_THE_AIR = 1000
"""Added to a card's depth in its pile to draw it over every card on the table."""
_LIFTED_SCALE = 0.07
_STEP, _BACK_STEP = 4, 6
"""Degrees between the pictures of a turning card."""
_FANNED = 0.27
"""The most of a card's height that shows in a fan."""


class Motion(Protocol):
    @property
    def end(self) -> Pose: ...
    @property
    def ends(self) -> float: ...
    def at(self, now: float) -> tuple[Pose, int]:
        """The pose, and the layer to draw it in."""


class Rest(NamedTuple):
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
    """The layers to draw it in before, during and after the glide."""
    turns_from: float = 0.0
    """The share of the way at which a card starts to turn over."""

    def at(self, now: float) -> tuple[Pose, int]:
        if now >= self.ends:
            return self.end, self.layers[2]
        if now < self.begins:
            return self.start, self.layers[0]
        share = (now - self.begins) / (self.ends - self.begins)
        pose = self.start.towards(self.end, ease_out(share))
        if self.start.face != self.end.face:
            turned = ease((share - self.turns_from) / (1 - self.turns_from))
            pose = pose._replace(face=self.start.face + (self.end.face - self.start.face) * turned)
        return pose, self.layers[1]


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


class Soar(Glide):
    """A slow-motion glide: the card rises towards the viewer, hangs, and drops into place."""

    def at(self, now: float) -> tuple[Pose, int]:
        if not self.begins <= now < self.ends:
            return super().at(now)
        share = (now - self.begins) / (self.ends - self.begins)
        along = 0.75 * ease_out(share * 3) + 0.25 * share**3
        height = round(math.sin(share * math.pi) ** 0.5, 1)
        pose = self.start.towards(self.end, along)._replace(lift=height, scale=1 + 0.3 * height)
        return pose, self.layers[1] + IN_THE_AIR


class Queued(NamedTuple):
    """One motion, and from a given moment another."""

    first: Motion
    then: Motion
    moment: float

    @property
    def end(self) -> Pose:
        return self.then.end

    @property
    def ends(self) -> float:
        return self.then.ends

    def at(self, now: float) -> tuple[Pose, int]:
        return (self.first if now < self.moment else self.then).at(now)


class Sprite:
    """A card and its motion. It caches its last picture, as rotating costs far more than a blit."""

    def __init__(self, card: Card, motion: Motion) -> None:
        self.card, self.motion = card, motion
        self.forget()

    def forget(self) -> None:
        self._drawn: tuple[object, Surface] | None = None
        self._resized: tuple[object, Surface] | None = None
        self._turned: tuple[object, Surface] | None = None
        self._top: Surface | None = None

    def picture(self, deck: Deck, pose: Pose, now: float) -> Surface:
        """The card's picture in this pose. It is reused while only the position changes."""
        look = deck, pose[2:], now >= self.motion.ends
        if not self._drawn or self._drawn[0] != look:
            self._drawn = look, self._draw(deck, pose, steady=look[2])
        return self._drawn[1]

    def _draw(self, deck: Deck, pose: Pose, steady: bool) -> Surface:
        end = self.motion.end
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

    def top_of(self, picture: Surface, deck: Deck, angle: float) -> Surface:
        """The part of the picture that holds the card's top strip."""
        if not self._top or self._top.get_parent() is not picture:
            middle, reach = Pose(*picture.get_rect().center, angle), deck.height * 0.04
            sides = (-deck.width / 2 - reach, deck.width / 2 + reach)
            ends = (-deck.height / 2 - reach, deck.height * (_FANNED + CORNER - 0.5))
            first, *rest = (Rect(middle.shifted(x, y).centre, (1, 1)) for x in sides for y in ends)
            self._top = picture.subsurface(first.unionall(rest).clip(picture.get_rect()))
        return self._top

    def _resize(self, picture: Surface, scale: float) -> Surface:
        key = picture, round(scale, 2)
        if key[1] == 1:
            self._resized = None
            return picture
        if not self._resized or self._resized[0] != key:
            self._resized = key, pygame.transform.smoothscale_by(*key)
        return self._resized[1]

    def _turn(self, picture: Surface, angle: int, smoothly: bool) -> Surface:
        """Smooth rotation is much slower, and only shows on a card whose angle is steady."""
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
    return pygame.transform.rotozoom(back, -angle, 1)


@cached
def _lifted_shadow(height: int, angle: int) -> Surface:
    return pygame.transform.rotate(shadow(height, max(3, height // 9), 0.4), -angle)


def draw_sprites(
    canvas: Canvas, deck: Deck, sprites: Iterable[Sprite], now: float
) -> list[tuple[Surface, Pose]]:
    """Draws the cards that lie on the table, and returns those in flight for drawing later."""
    placed = sorted([(*sprite.motion.at(now), sprite) for sprite in sprites], key=itemgetter(1))
    aloft = []
    for (pose, layer, sprite), showing in zip(placed, _showing(placed), strict=True):
        if not showing:
            sprite.forget()
            continue
        picture = sprite.picture(deck, pose, now)
        if layer >= IN_THE_AIR:
            if pose.lift > 0.3:
                drop = deck.height * 0.06 * pose.lift
                under = _lifted_shadow(deck.height, 4 * round(pose.angle / 4))
                aloft.append((under, Pose(pose.x + drop / 2, pose.y + drop)))
            aloft.append((picture, pose))
        elif showing < deck.height * _FANNED:
            canvas.centre_part(sprite.top_of(picture, deck, pose.angle), pose.centre)
        else:
            canvas.centre(picture, pose.centre)
    return aloft


def _showing(placed: list[tuple[Pose, int, Sprite]]) -> list[float]:
    """How many pixels of each card's length show from under the next card in its fan.

    Most cards on a table are mostly hidden, and those parts need not be painted.
    """
    fans: dict[tuple[float, int], set[float]] = defaultdict(set)
    lengths = []
    for (x, y, angle, face, lift, scale), _, _ in reversed(placed):
        length = math.inf
        if face in (0, 1) and not lift and scale == 1:
            sin, cos = math.sin(turn := math.radians(angle)), math.cos(turn)
            fan, down = fans[angle, round(x * cos + y * sin)], y * cos - x * sin
            for over in fan:
                if 0 <= over - down < length:
                    length = over - down
            fan.add(down)
        lengths.append(length)
    return lengths[::-1]
