"""Cells: dig one suit out of three piles, with two free cells to help."""

from game.cards import FOUNDATION, TABLEAU, Position, decks
from game.cards.needs import ANY_CARD, closed, next_on_foundation, one_lower
from game.cards.piles import PileKind, foundations, tableau
from game.cards.shuffle import shuffled
from game.engine.text import tr

CELL = "c"


class Cells(Position):
    game = "cells"
    title = tr("Cells")
    pile_kinds = tableau(3), PileKind(CELL, "cells", tr("cell {number}"), row=2), foundations(1)
    routes = ("tf", "cf", "tc", "tt", "ct")

    @classmethod
    def pack(cls, options):
        return decks(1, "H")

    @classmethod
    def deal(cls, number, options):
        cards = shuffled(cls.pack(options), number)
        return cls.laid_out(options, tableau=[cards[first::3] for first in range(3)])

    def need(self, place):
        pile = self.pile(place)
        if place.kind == FOUNDATION:
            return next_on_foundation(pile)
        if not pile:
            return ANY_CARD
        return one_lower(pile[-1]) if place.kind == TABLEAU else closed(tr("That cell is full."))
