"""Klondike: seven piles built down in alternating colours, drawing one card or three."""

from collections.abc import Iterator
from typing import Self

from game.cards import (
    BLACK,
    FOUNDATION,
    KING,
    RED,
    REDEAL,
    STOCK,
    SUITS,
    TABLEAU,
    WASTE,
    Card,
    Move,
    Place,
    Position,
)
from game.cards.circles import progress_checks
from game.cards.needs import Need, next_on_foundation, one_lower
from game.cards.piles import foundations, stock, tableau, waste
from game.cards.position import HouseRule
from game.cards.scoring import Scoring
from game.cards.shuffle import shuffled
from game.engine.text import tr


def _next_on(card: Card) -> Need:
    return one_lower(card, BLACK if card.suit in RED else RED)


class Klondike(Position):
    """A position of Klondike, with the game's rules."""

    game = "klondike"
    title = tr("Klondike")
    pile_kinds = tableau(7, hides=True), foundations(4), stock(), waste()
    routes = ("sw", "ws", "wt", "wf", "tf", "ft", "tt")
    most_redeals = None
    house_rules = {"draw-three": HouseRule(tr("Draw three"), tr("Draw three cards at a time"))}
    scoring = Scoring(slack=2)

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        cards = shuffled(cls.pack(options), number)
        piles = [
            [*(cards.pop().turned() for _ in range(hidden)), cards.pop()] for hidden in range(7)
        ]
        return cls.laid_out(options, tableau=piles, stock=cards)

    def need(self, place: Place) -> Need:
        pile = self.pile(place)
        if place.kind == FOUNDATION:
            return next_on_foundation(pile, SUITS[place.number - 1])
        return _next_on(pile[-1]) if pile else Need((KING,))

    def liftable(self, place: Place) -> int:
        pile, run = self.pile(place), super().liftable(place)
        while place.kind == TABLEAU and run < len(pile):
            under = pile[-run - 1]
            if under.face_down or not _next_on(under).met_by(pile[-run]):
                break
            run += 1
        return run

    def is_safe(self, move: Move) -> bool:
        """Safe if every card that could be built on it, or on those, is already on a foundation."""
        if move.source == WASTE and "draw-three" in self.options:
            return False  # It changes which cards the next pass turns.
        card, heights = self.moving_card(move), zip(SUITS, map(len, self.foundations), strict=True)
        return card.rank <= 2 or all(
            height >= card.rank - (2 if (suit in RED) == (card.suit in RED) else 1)
            for suit, height in heights
        )

    def _drawn(self) -> Self:
        count = 3 if "draw-three" in self.options else 1
        turned = self.stock[-count:][::-1]
        return self.with_piles({STOCK: self.stock[:-count], WASTE: self.waste + turned})

    def ways_on(self) -> Iterator[bool]:
        """Progress is a card turned up, a card out of the stock, or higher foundations."""
        drawable = self._drawable()

        def steps(here: Klondike) -> Iterator[Klondike | None]:
            needs = [here.need(place) for place in here.targets()]
            if any(need.met_by(card) for need in needs for card in drawable):
                yield None
            for there in map(here.after, here.card_moves()):
                gained = there.cards_left < self.cards_left or there.hidden < self.hidden
                yield None if gained else there

        return progress_checks(self, steps)

    def _drawable(self) -> set[Card]:
        """Every card that drawing and redealing alone can bring to the top of the waste."""
        cards: set[Card] = set()
        here, passes = self, 0
        while passes < 2:
            cards.update(here.waste[-1:])
            if here.stock_move == REDEAL:
                passes += 1
            here = here.after(here.stock_move)
        return cards
