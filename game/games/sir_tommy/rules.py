"""Sir Tommy: turn the cards one by one, and park on four piles those that cannot go up yet."""

from typing import Self

from game.cards import FOUNDATION, Move, Place, Position
from game.cards.needs import ANY_CARD, Need, next_on_foundation
from game.cards.piles import foundations, stock, tableau, waste
from game.cards.scoring import Scoring
from game.cards.shuffle import shuffled
from game.engine.text import Text, tr


class SirTommy(Position):
    """A position of Sir Tommy, with the game's rules."""

    game = "sir-tommy"
    title = tr("Sir Tommy")
    pile_kinds = tableau(4), foundations(4), stock(), waste()
    routes = ("sw", "wf", "wt", "tf")
    scoring = Scoring(par=360)

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        return cls.laid_out(options, stock=shuffled(cls.pack(options), number))

    def need(self, place: Place) -> Need:
        return next_on_foundation(self.pile(place)) if place.kind == FOUNDATION else ANY_CARD

    def is_safe(self, move: Move) -> bool:
        """Safe if every foundation has reached the rank below, so each such card has a place."""
        return min(map(len, self.foundations)) >= self.moving_card(move).rank - 1

    def why_not_draw(self) -> Text | None:
        return tr("Place the turned card first.") if self.waste else super().why_not_draw()

    def fault(self) -> Text | None:
        if len(self.waste) > 1:
            why = tr("the waste has {card} under the turned card, and holds only one")
            return why.format(card=str(self.waste[0]))
        return super().fault()
