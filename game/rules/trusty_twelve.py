"""Trusty Twelve: stack twelve piles downwards until their gaps have swallowed the stock."""

from collections.abc import Iterator
from typing import Self

from game.rules.cards import ACE, Need, closed, deck
from game.rules.circles import ways_out
from game.rules.moves import STOCK, TABLEAU, Move, Place
from game.rules.position import Position
from game.rules.shuffle import shuffled


class TrustyTwelve(Position):
    game = "trusty-twelve"
    title = "Trusty Twelve"
    keys = ("tableau", "stock")
    routes = ("tt",)
    tableau_size = 12

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        cards = shuffled(deck(), number)
        return cls(options, tuple((card,) for card in cards[:12]), stock=tuple(cards[12:]))

    def need(self, place: Place) -> Need:
        pile = self.pile(place)
        if not pile:
            return closed("stays empty")
        return closed("ends at its Ace") if pile[-1].rank == ACE else Need((pile[-1].rank - 1,))

    @property
    def cards_left(self) -> int:
        return len(self.stock)

    def why_not(self, move: Move) -> str | None:
        return "the stock fills gaps by itself" if move.source == STOCK else super().why_not(move)

    def _settled(self, vacated: Place) -> Self:
        if self.pile(vacated) or not self.stock:
            return self
        return self._moved(Move(STOCK, vacated))

    def fault(self) -> str | None:
        for place in self.places(TABLEAU):
            if self.stock and not self.pile(place):
                return f"{place.name} is empty, though the stock would have refilled it"
        return super().fault()

    def ways_on(self) -> Iterator[bool]:
        return ways_out(self, TrustyTwelve._steps)

    def _steps(self) -> Iterator["TrustyTwelve | None"]:
        for there in map(self.after, self.legal_moves()):
            yield there if there.cards_left == self.cards_left else None
