"""Circle Eight: play the whole stock onto a ring of eight piles, in two passes."""

from collections.abc import Hashable
from typing import Self

from game.rules.cards import KING, Need, deck
from game.rules.moves import TABLEAU, Place
from game.rules.position import Position
from game.rules.shuffle import shuffled


class CircleEight(Position):
    game = "circle-eight"
    title = "Circle Eight"
    keys = ("tableau", "stock", "waste", "redeals")
    routes = ("sw", "ws", "wt")
    tableau_size = 8
    most_redeals = 1

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        cards = shuffled(deck(), number)
        ring = tuple((card,) for card in cards[:8])
        return cls(options, ring, stock=tuple(cards[8:]), redeals=cls.most_redeals)

    def need(self, place: Place) -> Need:
        return Need((self.pile(place)[-1].rank % KING + 1,))

    @property
    def cards_left(self) -> int:
        return len(self.stock) + len(self.waste)

    def choice(self, target: Place) -> Hashable:
        # A placed card never moves again, so nothing but its rank can ever matter.
        return self.need(target)

    def fault(self) -> str | None:
        for place in self.places(TABLEAU):
            if not self.pile(place):
                return f"{place.name} is empty, and a pile of the ring never is"
        return super().fault()
