"""Klondike: seven piles built down in alternating colours, drawing one card or three."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, Self

from game.rules.cards import (
    ACE,
    BLACK,
    KING,
    RED,
    SUITS,
    Card,
    Need,
    closed,
    deck,
    next_on_foundation,
)
from game.rules.circles import ways_out
from game.rules.moves import FOUNDATION, TABLEAU, Place
from game.rules.position import Position
from game.rules.shuffle import shuffled


def _next_on(card: Card) -> Need:
    if card.rank == ACE:
        return closed("ends at its Ace")
    return Need((card.rank - 1,), BLACK if card.suit in RED else RED)


class Klondike(Position):
    game = "klondike"
    title = "Klondike"
    keys = ("tableau", "foundations", "stock", "waste", "redeals")
    routes = ("sw", "ws", "wt", "wf", "tf", "ft", "tt")
    tableau_size = 7
    foundation_count = 4
    most_redeals = None
    house_rules: ClassVar[dict[str, str]] = {"draw-three": "Draw three cards at a time"}

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        cards = shuffled(deck(), number)
        piles = tuple(
            (*(cards.pop().turned() for _ in range(hidden)), cards.pop()) for hidden in range(7)
        )
        return cls(options, piles, ((),) * 4, stock=tuple(cards), redeals=None)

    def need(self, place: Place) -> Need:
        pile = self.pile(place)
        if place.kind == FOUNDATION:
            return next_on_foundation(pile, SUITS[place.number - 1])
        return _next_on(pile[-1]) if pile else Need((KING,))

    def reach(self, place: Place) -> int:
        pile, run = self.pile(place), super().reach(place)
        while place.kind == TABLEAU and run < len(pile):
            under = pile[-run - 1]
            if under.face_down or not _next_on(under).met_by(pile[-run]):
                break
            run += 1
        return run

    def _drawn(self) -> Self:
        count = 3 if "draw-three" in self.options else 1
        turned = self.stock[-count:][::-1]
        return replace(self, stock=self.stock[:-count], waste=self.waste + turned)

    def _settled(self, vacated: Place) -> Self:
        pile = self.pile(vacated)
        if pile and pile[-1].face_down:
            return self._with({vacated: (*pile[:-1], pile[-1].turned())})
        return self

    def fault(self) -> str | None:
        for place in self.places(TABLEAU):
            pile = self.pile(place)
            for depth, card in enumerate(pile):
                if card.face_down and (card is pile[-1] or not pile[max(depth - 1, 0)].face_down):
                    return f"{place.name} has {card} face down, though it would have turned up"
        return None

    def ways_on(self) -> Iterator[bool]:
        """Progress is a card turned up, a card out of the stock, or higher foundations."""
        drawable = self._drawable()

        def steps(here: Klondike) -> Iterator[Klondike | None]:
            needs = [here.need(place) for place in here.places("ft")]
            if any(need.met_by(card) for need in needs for card in drawable):
                yield None
            for move in here._card_moves():
                there = here.after(move)
                gained = there.cards_left < self.cards_left or there._hidden() < self._hidden()
                yield None if gained else there

        return ways_out(self, steps)

    def _hidden(self) -> int:
        return sum(card.face_down for pile in self.tableau for card in pile)

    def _drawable(self) -> set[Card]:
        """Every card that drawing and redealing alone can bring to the top of the waste."""
        cards: set[Card] = set()
        here, passes = self, 0
        while passes < 2:
            cards.update(here.waste[-1:])
            passes += not here.stock
            here = here._drawn() if here.stock else here._redealt()
        return cards
