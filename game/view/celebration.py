"""The cards leave the table and dance."""

import random
from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

from game.engine.draw import marks
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.draw.look import Look
from game.engine.draw.pose import Pose, clamp, ease, ease_out
from game.view.board import Board
from game.view.design import Dance
from game.view.sprites import Sprite, draw_sprites

_DANCERS = 52
_SECONDS, _ENTRANCE, _JOINING = 8.0, 1.0, 0.6
_CARD = 0.3
"""A dancing card's height, as a share of half the floor's shorter side."""


@dataclass(frozen=True)
class _Dancing:
    start: Pose
    dance: Dance
    number: int
    floor: Rect
    scale: float
    begins: float

    @property
    def ends(self) -> float:
        return self.begins + _SECONDS

    @cached_property
    def end(self) -> Pose:
        return self._on_floor(0)

    def at(self, now: float) -> tuple[Pose, int]:
        place = self.number / _DANCERS
        if now >= self.ends:
            return self.end, _DANCERS + self.number
        joined = ease((now - self.begins - _ENTRANCE * (1 - place)) / _JOINING)
        if not joined:
            return self.start, self.number
        pose = self._on_floor((1 - clamp((now - self.begins) / _SECONDS)) ** 1.3)
        if joined < 1:
            # Rescaling on every frame is slow, so a card shrinks in two steps as it takes off.
            scale = (1 + self.scale) / 2 if joined < 0.1 else self.scale
            pose = self.start.towards(pose, joined)._replace(scale=scale)
        return pose, _DANCERS + self.number

    def _on_floor(self, to_come: float) -> Pose:
        x, y, angle, *_ = self.dance(self.number / _DANCERS, to_come)
        half, (middle_x, middle_y) = min(self.floor.size) / 2, self.floor.center
        return Pose(
            middle_x + x * half, middle_y + y * half, (angle + 180) % 360 - 180, 1, 0, self.scale
        )


class Celebration:
    def __init__(self, board: Board, dance: Dance, floor: Rect, look: Look, now: float) -> None:
        self.look = look
        self._deck, self._floor, self._begins = board.deck, floor, now
        self.effects = Effects()
        # With two decks, only the 52 cards nearest the tops of the piles dance. The others were
        # hidden under them anyway.
        piles = [board.position.pile(place) for place in board.position.places()]
        cover = {card.identity: len(pile) - n for pile in piles for n, card in enumerate(pile)}
        dancing = set(sorted(cover, key=cover.__getitem__)[:_DANCERS])
        cards = [card for pile in piles for card in pile if card.identity in dancing]
        scale = round(min(floor.size) / 2 * _CARD / self._deck.height, 2)
        self._sprites = []
        for number, card in enumerate(cards):
            start = board.sprites[card.identity].motion.end
            self._sprites.append(Sprite(card, _Dancing(start, dance, number, floor, scale, now)))
        self.still_at = now if look.reduced_motion else now + _SECONDS
        chance, reach = random.Random(now), min(floor.size) * 0.22
        for turn in range(12):
            at = chance.uniform(floor.left, floor.right), chance.uniform(floor.top, floor.bottom)
            self.effects.burst(at, reach, 22, now + 0.4 + turn * 0.5)

    def skip(self, now: float) -> None:
        self.still_at = min(self.still_at, now)

    def draw(self, canvas: Canvas, now: float) -> None:
        look = self.look
        now = now if now < self.still_at else self._begins + 2 * _SECONDS
        moon = marks.moon(round(min(self._floor.size) * 0.22), True, look.theme)
        risen = ease_out((now - self._begins) / 2.5)
        canvas.centre(moon, (self._floor.centerx, self._floor.centery + (1 - risen) * look.size[1]))
        draw_sprites(canvas, self._deck, self._sprites, now)
        self.effects.lights(canvas, now, look)
