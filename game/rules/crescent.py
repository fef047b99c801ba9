"""Crescent: two decks, sixteen open piles, and foundations that build both ways."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, Self

from game.rules.cards import ACE, KING, SUITS, Card, Need, closed, deck, next_on_foundation
from game.rules.circles import ways_out
from game.rules.moves import FOUNDATION, Move, Place
from game.rules.position import Position
from game.rules.shuffle import shuffled


class Crescent(Position):
    game = "crescent"
    title = "Crescent"
    keys = ("tableau", "foundations", "redeals")
    routes = ("tf", "tt", "ff", "ws")
    tableau_size = 16
    foundation_count = 8
    decks = 2
    most_redeals = 3
    house_rules: ClassVar[dict[str, str]] = {
        "wrap": "King and Ace build on each other",
        "transfer": "Cards may cross between foundations",
    }
    redeal_words = "shuffle"

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        bases = tuple((Card(rank, suit),) for rank in (ACE, KING) for suit in SUITS)
        rest = [card for card in deck() if ACE < card.rank < KING] + deck(twin=1)
        cards = shuffled(rest, number)
        crescent = tuple(tuple(cards[first::16]) for first in range(16))
        return cls(options, crescent, bases, redeals=cls.most_redeals)

    def need(self, place: Place) -> Need:
        pile = self.pile(place)
        if place.kind == FOUNDATION:
            row, column = divmod(place.number - 1, len(SUITS))
            return next_on_foundation(pile, SUITS[column], step=-1 if row else 1)
        if not pile:
            return closed("stays empty")
        ranks = (pile[-1].rank - 1, pile[-1].rank + 1)
        if "wrap" in self.options:
            return Need(tuple((rank - 1) % KING + 1 for rank in ranks), pile[-1].suit)
        return Need(tuple(rank for rank in ranks if ACE <= rank <= KING), pile[-1].suit)

    def reach(self, place: Place) -> int:
        if place.kind == FOUNDATION:
            return int("transfer" in self.options and len(self.pile(place)) > 1)
        return super().reach(place)

    def why_not_redeal(self) -> str | None:
        return None if self.redeals else "no shuffles are left"

    def _redealt(self) -> Self:
        turned = tuple(pile[1:] + pile[:1] for pile in self.tableau)
        return replace(self, tableau=turned, redeals=(self.redeals or 0) - 1)

    def fault(self) -> str | None:
        for place in self.places(FOUNDATION):
            if not self.pile(place):
                return f"{place.name} has lost its base card"
        return super().fault()

    def ways_on(self) -> Iterator[bool]:
        yield bool(self.redeals)
        yield from ways_out(self, Crescent._digs)

    def _digs(self) -> Iterator["Crescent | None"]:
        """Each position that one lasting move leads to, or None for a play to a foundation.

        Moves that can be taken back touch only piles topped by their own suit. Walking each suit
        apart therefore misses nothing, and adds the suits' states where mixing them would multiply.
        """
        for suit in SUITS:
            seen, waiting = {self}, [self]
            while waiting:
                here = waiting.pop()
                yield self  # Leads nowhere new, but lets the caller pause in a long walk.
                for move in here._card_moves():
                    if move.route == "tf":
                        yield None
                    elif here.moving_card(move).suit == suit:
                        there = here.after(move)
                        if there.why_not(Move(move.target, move.source)):
                            yield there
                        elif there not in seen:
                            seen.add(there)
                            waiting.append(there)
