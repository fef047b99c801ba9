"""Spider: build down in any suit, until eight runs of one suit have left the table."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Self

from game.cards import (
    DRAW,
    FOUNDATION,
    KING,
    STOCK,
    SUITS,
    TABLEAU,
    Card,
    Move,
    Pile,
    Place,
    Position,
    decks,
)
from game.cards.circles import progress_checks
from game.cards.needs import ANY_CARD, Need, one_lower
from game.cards.piles import foundations, stock, tableau
from game.cards.scoring import Scoring
from game.cards.shuffle import shuffled
from game.engine.text import Text, tr

_PILES, _RUNS, _DEALT = 10, 8, 54
_SUITS = {(): SUITS, ("two-suits",): "HS", ("one-suit",): "S"}


def is_joined(under: Card, over: Card) -> bool:
    """Whether two cards that lie one on the other belong to a run."""
    return under.suit == over.suit and under.rank == over.rank + 1 and not under.face_down


def run_length(pile: Pile) -> int:
    """The length of the run on top of a pile."""
    run = min(1, len(pile))
    while run < len(pile) and is_joined(pile[-run - 1], pile[-run]):
        run += 1
    return run


class Spider(Position):
    """A position of Spider, with the game's rules."""

    game = "spider"
    title = tr("Spider")
    pile_kinds = tableau(_PILES, hides=True), foundations(_RUNS), stock()
    routes = ("sw", "tt")
    variants = {"one-suit": tr("One suit"), "two-suits": tr("Two suits"), "": tr("Four suits")}
    scoring = Scoring(slack=2, par=1200)

    @classmethod
    def pack(cls, options: tuple[str, ...]) -> list[Card]:
        suits = _SUITS[options]
        return decks(_RUNS // len(suits), suits)

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        cards = shuffled(cls.pack(options), number)
        dealt = [cards[first:_DEALT:_PILES] for first in range(_PILES)]
        piles = [[*map(Card.turned, under), top] for *under, top in dealt]
        return cls.laid_out(options, tableau=piles, stock=cards[_DEALT:])

    def need(self, place: Place) -> Need:
        pile = self.pile(place)
        return one_lower(pile[-1]) if pile else ANY_CARD

    def liftable(self, place: Place) -> int:
        return run_length(self.pile(place))

    def why_not_lift(self, place: Place, count: int = 1) -> Text | None:
        pile = self.pile(place)
        if (
            place.kind == TABLEAU
            and run_length(pile) < count <= len(pile)
            and not pile[-count].face_down
        ):
            return tr("Only a run of one suit, in order, moves together.")
        return super().why_not_lift(place, count)

    @cached_property
    def cards_left(self) -> int:
        """The cards that are neither on a foundation nor joined to the next higher of their suit.

        Counting only the eight finished runs would be too coarse for the score and for progress.
        """
        joined = sum([is_joined(*pair) for pile in self.tableau for pair in pairwise(pile)])
        return super().cards_left - joined

    @property
    def is_won(self) -> bool:
        return all(self.foundations)

    @property
    def _gaps(self) -> tuple[Place, ...]:
        """The empty piles that stop a draw. With too few cards to fill every pile, none does."""
        if sum(map(len, self.tableau)) < _PILES:
            return ()
        return tuple(place for place in self.places(TABLEAU) if not self.pile(place))

    def why_not_draw(self) -> Text | None:
        if self.stock and self._gaps:
            return tr("Put a card on every empty pile before you draw.")
        return super().why_not_draw()

    def in_the_way(self, move: Move) -> tuple[Place, ...]:
        return self._gaps if move == DRAW and self.stock else ()

    def _drawn(self) -> Self:
        drawn = zip(self.places(TABLEAU), reversed(self.stock), strict=False)
        piles = {place: (*self.pile(place), card) for place, card in drawn}
        return self.with_piles(piles | {STOCK: self.stock[:-_PILES]})

    def _settled(self, move: Move) -> Self:
        position = self
        for place in self.places(TABLEAU) if move == DRAW else sorted((move.source, move.target)):
            position = position._cleared(place)
        return position

    def _cleared(self, place: Place) -> Self:
        """Takes a finished run off a pile, and turns up the card that is left on top."""
        if run_length(self.pile(place)) < KING:
            return self._turned_up(place)
        home = next(home for home in self.places(FOUNDATION) if not self.pile(home))
        return self._moved(Move(place, home, KING))._cleared(place)

    def fault(self) -> Text | None:
        for place, pile in zip(self.places(FOUNDATION), self.foundations, strict=True):
            if pile and not len(pile) == run_length(pile) == KING:
                why = tr("{pile} must be empty, or one suit from King to Ace")
                return why.format(pile=self.name_of(place))
            if pile and not all(self.foundations[: place.number]):
                why = tr("{pile} comes after an empty one, but they fill from the left")
                return why.format(pile=self.name_of(place))
        for place in self.places(TABLEAU):
            if self.liftable(place) == KING:
                why = tr("{pile} has a finished run, which would have left the table")
                return why.format(pile=self.name_of(place))
        return None

    def ways_on(self) -> Iterator[bool]:
        """Progress is a draw, a card turned up or a finished run."""

        def steps(here: Spider) -> Iterator[Spider | None]:
            if not here.why_not_draw():
                yield None
            for there in map(here.after, here.card_moves()):
                gained = there.foundations != self.foundations or there.hidden < hidden
                yield None if gained else there

        hidden = self.hidden
        return progress_checks(self, steps)
