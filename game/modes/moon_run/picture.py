"""Moon Run in one still picture."""

import pygame
from pygame import Surface

from game.engine.draw import marks, paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import DeckStyle, Theme
from game.engine.draw.paint import Size
from game.engine.draw.sky import sparkle
from game.view.deck import Deck
from game.view.pictures import card_named


@cached
def moon_run(size: Size, theme: Theme, style: DeckStyle) -> Surface:
    """Cards leap across a full moon."""
    canvas, (width, tall), side = Canvas(), size, min(size[1], size[0] * 0.77)
    middle = width / 2, tall / 2 - side * 0.1
    canvas.centre(paint.glow(round(side * 1.05), "#b478ff", 0.9), (width / 2, tall / 2))
    canvas.centre(marks.moon(round(side * 0.68), True, theme), middle)
    deck = Deck(max(8, round(side * 0.36)), style)
    for turn, name in enumerate(("9S", "TD", "JC", "QH", "KS")):
        along = turn / 2 - 1
        at = (
            width / 2 + along * side * 0.43,
            tall / 2 + side * (0.17 - 0.06 * along + 0.06 * along**2),
        )
        canvas.centre(
            pygame.transform.rotozoom(deck.picture(card_named(name)), 4 - 17 * along, 1), at
        )
    for x, y, radius in ((-0.5, -0.3, 5), (-0.4, -0.06, 3), (0.44, -0.4, 3.5), (-0.56, 0.06, 2)):
        star = sparkle(max(2, round(side * radius / 100)), theme.gold)
        canvas.centre(star, (width / 2 + x * side, tall / 2 + y * side))
    canvas.centre(
        marks.plaque("+5", max(6, round(side * 0.13))),
        (width / 2 + side * 0.42, tall / 2 - side * 0.2),
    )
    return canvas.flatten(size)
