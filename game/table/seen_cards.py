"""The cards that the player has seen already, spread out so that the next pass can be planned."""

from collections.abc import Iterator, Sequence
from math import ceil

from pygame import Rect

from game.cards import Card, Position
from game.coach.seen import unseen
from game.engine.draw.pose import ASPECT
from game.engine.text import Text, tr
from game.engine.ui.page import Page
from game.engine.ui.scene import Stage
from game.engine.ui.spacing import cut_top
from game.engine.ui.widgets import Label, Picture, Widget
from game.play.playthrough import Playthrough
from game.view.deck import Deck

_TALLEST, _HEADING, _BETWEEN = 130, 26, 6
"""In points."""
_LEAST_SHOWN = 0.3
"""Of a card's height: how much of its width must show for it to be read."""


class SeenCards(Page):
    title = tr("The cards you have seen")

    def __init__(self, stage: Stage, game: Playthrough) -> None:
        super().__init__(stage)
        self.spreads = _spreads(game.position, bool(unseen(game.position, game.played)))
        self._deck: Deck | None = None

    def body(self, area: Rect) -> Iterator[Widget]:
        heading = _HEADING * self.unit
        room = area.height - len(self.spreads) * (heading + self.gap)
        height = round(_TALLEST * self.unit)
        while sum(len(_lines(cards, area, height)) for _, cards in self.spreads) * height > room:
            height -= 2
        card = round(height - _BETWEEN * self.unit)
        if not self._deck or self._deck.height != card:
            self._deck = Deck(card, self.look.deck)
        for words, cards in self.spreads:
            line, area = cut_top(area, heading)
            yield Label(line, words, 17, "soft", "left")
            for row in _lines(cards, area, height):
                line, area = cut_top(area, height)
                line.inflate_ip(0, -_BETWEEN * self.unit)
                yield from _fanned(row, line, self._deck)
            area = cut_top(area, self.gap)[1]


def _spreads(position: Position, stock_is_unseen: bool) -> list[tuple[Text, Sequence[Card]]]:
    ring = sorted((pile[-1] for pile in position.tableau if pile), key=lambda card: card.rank)
    spreads: list[tuple[Text, Sequence[Card]]] = [
        (tr("On top of the piles"), ring),
        (tr("The waste, from the bottom up to the turned card"), position.waste),
        (tr("The stock, in the order that it will come"), position.stock[::-1]),
    ]
    return [spread for spread in spreads[: 2 if stock_is_unseen else 3] if spread[1]]


def _lines(cards: Sequence[Card], area: Rect, height: int) -> list[Sequence[Card]]:
    most = 1 + int((area.width - height * ASPECT) / (height * _LEAST_SHOWN))
    each = ceil(len(cards) / ceil(len(cards) / most))
    return [cards[first : first + each] for first in range(0, len(cards), each)]


def _fanned(cards: Sequence[Card], line: Rect, deck: Deck) -> Iterator[Widget]:
    width = deck.height * ASPECT
    step = min(width * 1.06, (line.width - width) / max(len(cards) - 1, 1))
    for number, card in enumerate(cards):
        cell = Rect(line.left + number * step, line.top, width, line.height)
        yield Picture(cell, deck.picture(card))
