"""Trusty Twelve: stack twelve piles downwards until refilling the gaps uses up the stock."""

from collections.abc import Iterator
from typing import Self

from game.cards import STOCK, TABLEAU, Move, Place, Position
from game.cards.circles import progress_checks
from game.cards.needs import STAYS_EMPTY, Need, one_lower
from game.cards.piles import stock, tableau
from game.cards.scoring import Scoring
from game.cards.shuffle import shuffled
from game.engine.text import Text, tr


class TrustyTwelve(Position):
    """A position of Trusty Twelve, with the game's rules."""

    game = "trusty-twelve"
    title = tr("Trusty Twelve")
    pile_kinds = tableau(12), stock()
    routes = ("tt",)
    scoring = Scoring(slack=0, par=180)

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        cards = shuffled(cls.pack(options), number)
        return cls.laid_out(options, tableau=[[card] for card in cards[:12]], stock=cards[12:])

    def need(self, place: Place) -> Need:
        pile = self.pile(place)
        return one_lower(pile[-1]) if pile else STAYS_EMPTY

    @property
    def cards_left(self) -> int:
        return len(self.stock)

    def why_not(self, move: Move) -> Text | None:
        if move.source == STOCK:
            return tr("The stock fills gaps by itself.")
        return super().why_not(move)

    def _settled(self, move: Move) -> Self:
        if self.pile(move.source) or not self.stock:
            return self
        return self._moved(Move(STOCK, move.source))

    def fault(self) -> Text | None:
        for place in self.places(TABLEAU):
            if self.stock and not self.pile(place):
                why = tr("{pile} is empty, though the stock would have refilled it")
                return why.format(pile=self.name_of(place))
        return None

    def ways_on(self) -> Iterator[bool]:
        return progress_checks(self, TrustyTwelve._steps)

    def _steps(self) -> Iterator["TrustyTwelve | None"]:
        for there in map(self.after, self.card_moves()):
            yield there if there.cards_left == self.cards_left else None
