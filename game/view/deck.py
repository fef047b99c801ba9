"""Pictures of the cards at one size, each drawn when it is first needed."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.cards import Card
from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.look import DeckStyle
from game.engine.draw.pose import ASPECT, CORNER
from game.view import backs, faces


class Deck:
    def __init__(self, height: int, style: DeckStyle) -> None:
        self.height, self.width = height, round(height * ASPECT)
        self._style = style
        self._pictures: dict[tuple[int, str] | None, Surface] = {}
        # The margin holds the shadow, and lets a rotated card's edge be anti-aliased.
        self._margin = max(3, round(height * 0.035))

    def picture(self, card: Card | None) -> Surface:
        """A card's face, or for None the back."""
        key = (card.rank, card.suit) if card else None
        if key not in self._pictures:
            self._pictures[key] = self._draw(card)
        return self._pictures[key]

    def has(self, card: Card) -> bool:
        return (card.rank, card.suit) in self._pictures

    def _draw(self, card: Card | None) -> Surface:
        back, four_colour, large_print, letters = self._style
        if card:
            svg = faces.face(
                card.rank,
                card.suit,
                four_colour=four_colour,
                large_print=large_print,
                letters=letters,
            )
        else:
            svg = backs.back(back)
        picture = shadow(self.height, self._margin, 0.5).copy()
        face = paint.rasterised(svg, (self.width, self.height))
        picture.blit(face, (self._margin,) * 2, special_flags=pygame.BLEND_PREMULTIPLIED)
        return picture


@lru_cache(maxsize=1)
def table_deck(height: int, style: DeckStyle) -> Deck:
    """Cached, so that one deal after another reuses the same pictures."""
    return Deck(height, style)


@cached
def shadow(height: int, margin: int, darkness: float) -> Surface:
    """A card's shape, blurred out into a margin all round."""
    size = round(height * ASPECT) + 2 * margin, height + 2 * margin
    shrink = min(1.0, 4 / margin)
    small = Surface((round(size[0] * shrink), round(size[1] * shrink)), pygame.SRCALPHA)
    edge = margin * shrink
    shape = small.get_rect().inflate(-2 * edge, -2 * edge).move(0, round(edge * 0.25))
    corner = round(height * CORNER * shrink) + 1
    pygame.draw.rect(small, (0, 0, 0, round(255 * darkness)), shape, border_radius=corner)
    blurred = pygame.transform.box_blur(small, max(1, round(edge / 2)))
    picture = pygame.transform.smoothscale(blurred, size)
    # A transparent border keeps the edge smooth when the picture is rotated.
    pygame.draw.rect(picture, (0, 0, 0, 0), picture.get_rect(), 1)
    return picture
