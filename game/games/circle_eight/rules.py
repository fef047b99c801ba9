"""Circle Eight: play the whole stock onto a ring of eight piles, in two passes."""

from collections.abc import Hashable
from typing import Self

from game.cards import KING, TABLEAU, Place, Position
from game.cards.needs import Need
from game.cards.piles import stock, tableau, waste
from game.cards.scoring import Scoring
from game.cards.shuffle import shuffled
from game.engine.text import Text, tr


class CircleEight(Position):
    """A position of Circle Eight, with the game's rules."""

    game = "circle-eight"
    title = tr("Circle Eight")
    pile_kinds = tableau(8), stock(), waste()
    routes = ("sw", "ws", "wt")
    most_redeals = 1
    # The one idle move that keeps a combo is the draw that brings the next card.
    scoring = Scoring(card=50, slack=1, par=300, redeal=2000)

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        cards = shuffled(cls.pack(options), number)
        return cls.laid_out(options, tableau=[[card] for card in cards[:8]], stock=cards[8:])

    def need(self, place: Place) -> Need:
        return Need((self.pile(place)[-1].rank % KING + 1,))

    @property
    def cards_left(self) -> int:
        return len(self.stock) + len(self.waste)

    def choice(self, target: Place) -> Hashable:
        # A placed card never moves again, so nothing but its rank can ever matter.
        return self.need(target)

    def fault(self) -> Text | None:
        for place in self.places(TABLEAU):
            if not self.pile(place):
                why = tr("{pile} is empty, and a pile of the ring never is")
                return why.format(pile=self.name_of(place))
        return None
