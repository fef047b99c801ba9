"""FreeCell's rules, in which the longest run that may move depends on where it goes."""

from game.cards import BLACK, FOUNDATION, RED, SUITS, TABLEAU, Position
from game.cards.needs import ANY_CARD, closed, next_on_foundation, one_lower
from game.cards.piles import PileKind, foundations, tableau
from game.cards.shuffle import shuffled
from game.engine.text import tr

CELL = "c"


def need_on(card):
    return one_lower(card, BLACK if card.suit in RED else RED)


class FreeCell(Position):
    game = "free-cell"
    title = tr("FreeCell")
    pile_kinds = tableau(8), PileKind(CELL, "cells", tr("cell {number}"), row=4), foundations(4)
    routes = ("tf", "cf", "tc", "tt", "ct")

    @classmethod
    def deal(cls, number, options):
        cards = shuffled(cls.pack(options), number)
        return cls.laid_out(options, tableau=[cards[first::8] for first in range(8)])

    def need(self, place):
        pile = self.pile(place)
        if place.kind == FOUNDATION:
            return next_on_foundation(pile, SUITS[place.number - 1])
        if not pile:
            return ANY_CARD
        return need_on(pile[-1]) if place.kind == TABLEAU else closed(tr("That cell is full."))

    def liftable(self, place):
        pile, run = self.pile(place), super().liftable(place)
        while run < len(pile) and need_on(pile[-run - 1]).met_by(pile[-run]):
            run += 1
        return run

    def takes_at_once(self, target):
        if target.kind != TABLEAU:
            return super().takes_at_once(target)
        cells = sum(not self.pile(cell) for cell in self.places(CELL))
        gaps = sum(not self.pile(place) for place in self.places(TABLEAU) if place != target)
        return (cells + 1) * 2**gaps
