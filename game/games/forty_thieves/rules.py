"""Forty Thieves: two decks, ten open piles built down by suit, and one pass through the stock."""

from collections.abc import Hashable, Iterator
from typing import Self

from game.cards import FOUNDATION, SUITS, Card, Move, Place, Position, decks
from game.cards.circles import progress_checks
from game.cards.needs import ANY_CARD, Need, next_on_foundation, one_lower
from game.cards.piles import foundations, stock, tableau, waste
from game.cards.scoring import Scoring
from game.cards.shuffle import shuffled
from game.engine.text import tr

_PILES, _DEALT = 10, 40


class FortyThieves(Position):
    """A position of Forty Thieves, with the game's rules."""

    game = "forty-thieves"
    title = tr("Forty Thieves")
    pile_kinds = tableau(_PILES), foundations(8), stock(), waste()
    routes = ("sw", "wt", "wf", "tt", "tf")
    scoring = Scoring(slack=2, par=1200)

    @classmethod
    def pack(cls, options: tuple[str, ...]) -> list[Card]:
        return decks(2)

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        cards = shuffled(cls.pack(options), number)
        piles = [cards[first:_DEALT:_PILES] for first in range(_PILES)]
        return cls.laid_out(options, tableau=piles, stock=cards[_DEALT:])

    def need(self, place: Place) -> Need:
        pile = self.pile(place)
        if place.kind == FOUNDATION:
            return next_on_foundation(pile, SUITS[(place.number - 1) // 2])
        return one_lower(pile[-1], pile[-1].suit) if pile else ANY_CARD

    def choice(self, target: Place) -> Hashable:
        # A suit's two foundations are alike whenever both take a card.
        return FOUNDATION if target.kind == FOUNDATION else super().choice(target)

    def is_safe(self, move: Move) -> bool:
        """Safe if both cards that could be built on it are already on the foundations."""
        card = self.moving_card(move)
        return min(map(len, self.foundations[2 * SUITS.index(card.suit) :][:2])) >= card.rank - 1

    def ways_on(self) -> Iterator[bool]:
        """Progress is a draw, a card out of the waste, or a card put up."""
        yield bool(self.stock)
        yield from progress_checks(self, FortyThieves._shifts)

    def _shifts(self) -> Iterator["FortyThieves | None"]:
        for move in self.card_moves():
            yield self.after(move) if move.route == "tt" else None
