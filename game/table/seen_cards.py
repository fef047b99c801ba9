"""A tray that shows the cards seen so far, in order, so that the player can plan a pass."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.cards import Card, Place
from game.coach.seen import unseen
from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.look import CLEAR, GILT, DeckStyle
from game.engine.text import Text, tr
from game.engine.ui.spacing import cut_top, inset
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.play.playthrough import Playthrough
from game.view import faces

if TYPE_CHECKING:
    from game.table.scene import Table

_SHAPE, _WIDEST, _FEWEST = 1.16, 66, 24
"""A tile's height over its width, and its greatest width in points.

The grid is sized for at least _FEWEST tiles, so that they do not change size with every draw.
"""


@cached
def _tile(card: Card, width: int, style: DeckStyle) -> Surface:
    svg = faces.tile(card.rank, card.suit, style.four_colour, style.letters)
    return paint.rasterised(svg, (width, round(width * _SHAPE)))


def _cells(room: Rect, count: int, widest: float) -> list[Rect]:
    """A grid of `count` cells in reading order, as large as fit the room."""

    def size(across: int) -> tuple[float, float]:
        width = min(room.width / across, widest)
        return width, min(room.height / math.ceil(count / across), width * _SHAPE)

    across = max(range(1, count + 1), key=lambda across: (min(size(across)), across))
    (width, height), cells = size(across), []
    for number in range(count):
        row, column = divmod(number, across)
        x = room.centerx + (column - across / 2) * width
        cells.append(Rect(x, room.top + row * height, width, height))
    return cells


class SeenCards:
    """The waste from the bottom up, and after it the stock once that has been seen."""

    def __init__(self, game: Playthrough) -> None:
        self._game = game
        self._picked: Card | None = None
        """The card that was tapped. On a touch screen that takes the place of hovering."""

    @property
    def cards(self) -> list[Card]:
        position = self._game.position
        to_come = () if unseen(position, self._game.played) else position.stock[::-1]
        return [*position.waste, *to_come]

    def _pick(self, card: Card) -> None:
        self._picked = None if card == self._picked else card

    def let_go(self) -> None:
        self._picked = None

    def pointed_at(self, table: "Table") -> Card | None:
        card = table.pointed_at if isinstance(table.pointed_at, Card) else self._picked
        return card if card and card in self.cards else None

    def places_for(self, card: Card) -> list[Place]:
        position = self._game.position
        return [place for place in position.targets() if position.need(place).met_by(card)]

    def _could_follow(self, card: Card) -> list[Card]:
        """The other seen cards that this card could go on, once they have been played."""
        position, place = self._game.position, self._game.position.targets()[0]
        under = (each for each in self.cards if each != card)
        return [
            each for each in under if position.with_piles({place: (each,)}).need(place).met_by(card)
        ]

    def words_for(self, card: Card) -> Text:
        if places := self.places_for(card):
            other = self._game.position.pile(places[0])[-1].name
            return tr("The {card} could go on the {other}.", card=card.name, other=other)
        if others := self._could_follow(card):
            words = tr("The {card} has no place until a card like the {other} is played.")
            return words.format(card=card.name, other=others[0].name)
        return tr("The {card} has nowhere to go yet.", card=card.name)

    def widgets(self, table: "Table", room: Rect) -> Iterator[Widget]:
        unit, position, cards = table.unit, self._game.position, self.cards
        line, grid = cut_top(inset(room, 5 * unit), 24 * unit, 2 * unit)
        most = min(self._game.deal.start.cards_left, max(_FEWEST, 10 * math.ceil(len(cards) / 10)))
        cells = _cells(grid, max(most, 1), _WIDEST * unit)
        words = tr("Seen, for the next pass") if position.redeals else tr("The last pass, in order")
        yield Panel(cut_top(room, cells[max(0, len(cards) - 1)].bottom - room.top + 5 * unit)[0])
        yield Label(line, words, 17, "soft")
        pointed = self.pointed_at(table)
        lit = [*table.activity.named, *([pointed, *self._could_follow(pointed)] if pointed else [])]
        for number, (card, cell) in enumerate(zip(cards, cells, strict=False), 1):
            # The waste's top card is smaller, to leave room for its outline.
            share = 0.74 if number == len(position.waste) else 0.88
            width = round(min(cell.width, cell.height / _SHAPE) * share)
            tile = _tile(card, width, table.look.deck)
            is_passed = not position.redeals and number < len(position.waste) and card not in lit
            yield Picture(cell, paint.faded(tile, 0.62) if is_passed else tile)
            if card in lit or number == len(position.waste):
                colour = GILT[1] if card in lit else table.look.theme.ink
                ring = paint.box(
                    cell.size, cell.width // 7, (CLEAR, CLEAR), colour, cell.width / 11
                )
                yield Picture(cell, ring)
            if table.activity.my_turn:
                yield Button(card, cell, card.name, partial(self._pick, card), style=Style.BARE)
