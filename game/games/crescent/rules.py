"""Crescent: two decks, sixteen open piles, and foundations that build both ways."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from game.cards import ACE, FOUNDATION, KING, SUITS, TABLEAU, Card, Move, Place, Position, decks
from game.cards.circles import progress_checks
from game.cards.needs import STAYS_EMPTY, Need, next_on_foundation
from game.cards.piles import foundations, tableau
from game.cards.position import HouseRule
from game.cards.scoring import Scoring
from game.cards.shuffle import shuffled
from game.engine.text import Text, tr


class Crescent(Position):
    """A position of Crescent, with the game's rules."""

    game = "crescent"
    title = tr("Crescent")
    pile_kinds = tableau(16), foundations(8)
    routes = ("tf", "tt", "ff", "ws")
    most_redeals = 3
    redeal_words = tr("shuffle")
    house_rules = {
        "wrap": HouseRule(tr("Wrap"), tr("King and Ace build on each other")),
        "transfer": HouseRule(tr("Transfer"), tr("Cards may cross between foundations")),
    }
    scoring = Scoring(par=1200, redeal=1500, redeal_name=tr("Unused shuffles"))

    @classmethod
    def pack(cls, options: tuple[str, ...]) -> list[Card]:
        return decks(2)

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        bases = [[Card(rank, suit)] for rank in (ACE, KING) for suit in SUITS]
        rest = [card for card in cls.pack(options) if card.twin or ACE < card.rank < KING]
        cards = shuffled(rest, number)
        return cls.laid_out(options, tableau=[cards[n::16] for n in range(16)], foundations=bases)

    def need(self, place: Place) -> Need:
        pile = self.pile(place)
        if place.kind == FOUNDATION:
            row, column = divmod(place.number - 1, len(SUITS))
            return next_on_foundation(pile, SUITS[column], step=-1 if row else 1)
        if not pile:
            return STAYS_EMPTY
        ranks = (pile[-1].rank - 1, pile[-1].rank + 1)
        if "wrap" in self.options:
            return Need(tuple((rank - 1) % KING + 1 for rank in ranks), pile[-1].suit)
        return Need(tuple(rank for rank in ranks if ACE <= rank <= KING), pile[-1].suit)

    def liftable(self, place: Place) -> int:
        if place.kind == FOUNDATION:
            return 1 if "transfer" in self.options and len(self.pile(place)) > 1 else 0
        return super().liftable(place)

    def is_safe(self, move: Move) -> bool:
        """Safe if its other copy is on a foundation, since then no card needs to be built on it.

        This is not assumed under a house rule. While shuffles remain, the card must also be alone
        in its pile, because otherwise the move could change what a shuffle lifts.
        """
        if self.options or (self.redeals and len(self.pile(move.source)) > 1):
            return False
        return any(self.moving_card(move) in pile for pile in self.foundations)

    def why_not_redeal(self) -> Text | None:
        return None if self.redeals else tr("No shuffles are left.")

    def _redealt(self) -> Self:
        piles = zip(self.places(TABLEAU), self.tableau, strict=True)
        turned = self.with_piles({place: pile[1:] + pile[:1] for place, pile in piles})
        return replace(turned, redeals=(self.redeals or 0) - 1)

    def fault(self) -> Text | None:
        for place in self.places(FOUNDATION):
            if not self.pile(place):
                return tr("{pile} has lost its base card", pile=self.name_of(place))
        return super().fault()

    def ways_on(self) -> Iterator[bool]:
        yield bool(self.redeals)
        yield from progress_checks(self, Crescent._digs)

    def _digs(self) -> Iterator["Crescent | None"]:
        """Yields each position one irreversible move away, or None for a play to a foundation.

        Reversible moves touch only piles topped by their own suit. So searching each suit
        separately misses nothing, and visits the sum of the suits' states instead of their product.
        """
        for suit in SUITS:
            seen, waiting = {self}, [self]
            while waiting:
                here = waiting.pop()
                yield self  # Leads nowhere new, but lets the caller pause in a long walk.
                for move in here.card_moves():
                    if move.route == "tf":
                        yield None
                    elif here.moving_card(move).suit == suit:
                        there = here.after(move)
                        if there.why_not(Move(move.target, move.source)):
                            yield there
                        elif there not in seen:
                            seen.add(there)
                            waiting.append(there)
