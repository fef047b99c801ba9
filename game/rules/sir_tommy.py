"""Sir Tommy: turn the cards one by one, and park on four piles those that cannot go up yet."""

from typing import Self

from game.rules.cards import ANY_CARD, Need, deck, next_on_foundation
from game.rules.moves import FOUNDATION, Place
from game.rules.position import Position
from game.rules.shuffle import shuffled


class SirTommy(Position):
    game = "sir-tommy"
    title = "Sir Tommy"
    keys = ("tableau", "foundations", "stock", "waste")
    routes = ("sw", "wf", "wt", "tf")
    tableau_size = 4
    foundation_count = 4

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        return cls(options, ((),) * 4, ((),) * 4, stock=tuple(shuffled(deck(), number)))

    def need(self, place: Place) -> Need:
        return next_on_foundation(self.pile(place)) if place.kind == FOUNDATION else ANY_CARD

    def why_not_draw(self) -> str | None:
        return "place the turned card first" if self.waste else super().why_not_draw()

    def fault(self) -> str | None:
        if len(self.waste) > 1:
            return f"the waste has {self.waste[0]} under the turned card, and holds only one"
        return super().fault()
