"""Which cards a pile accepts next.

The same `Need` decides whether a move is legal and words the refusal, so the two cannot disagree.
"""

from typing import NamedTuple

from game.cards.cards import ACE, BLACK, KING, RED, SUIT_NAMES, SUITS, Card, Pile, rank_name
from game.engine.text import Text, joined, tr, tr_context

# Each phrase is translated whole, since the article depends on the noun, even in English.
_WANTED = {
    1: tr_context("a pile needs", "an Ace"),
    8: tr_context("a pile needs", "an 8"),
    11: tr_context("a pile needs", "a Jack"),
    12: tr_context("a pile needs", "a Queen"),
    13: tr_context("a pile needs", "a King"),
}


class Need(NamedTuple):
    """
    >>> str(Need((7, 9), "C").cards), str(Need((8,), RED).cards)
    ('a 7 or 9 of clubs', 'a red 8')
    """

    ranks: tuple[int, ...]
    suits: str = SUITS
    why_closed: Text | None = None

    def met_by(self, card: Card) -> bool:
        return card.rank in self.ranks and card.suit in self.suits

    @property
    def cards(self) -> Text:
        first, *others = self.ranks
        ranks = rank_name(first)
        if self.suits not in (RED, BLACK):
            ranks = _WANTED.get(first) or tr_context("a pile needs", "a {number}", number=first)
        if others:
            rest = joined(map(rank_name, others), ", ")
            ranks = tr_context("a pile needs", "{rank} or {other}", rank=ranks, other=rest)
        if self.suits == RED:
            return tr_context("a pile needs", "a red {rank}", rank=ranks)
        if self.suits == BLACK:
            return tr_context("a pile needs", "a black {rank}", rank=ranks)
        if self.suits == SUITS:
            return ranks
        suits = joined((SUIT_NAMES[suit] for suit in self.suits), ", ")
        return tr_context("a pile needs", "{rank} of {suit}", rank=ranks, suit=suits)


def closed(why: Text) -> Need:
    return Need((), why_closed=why)


ANY_CARD = Need(tuple(range(ACE, KING + 1)))
STAYS_EMPTY = closed(tr("That pile stays empty."))
_ENDS_AT_ACE = closed(tr("That pile ends at its Ace."))
_COMPLETE = closed(tr("That foundation is complete."))


def one_lower(card: Card, suits: str = SUITS) -> Need:
    """What a pile that builds down needs on this card."""
    return _ENDS_AT_ACE if card.rank == ACE else Need((card.rank - 1,), suits)


def next_on_foundation(pile: Pile, suits: str = SUITS, step: int = 1) -> Need:
    """What a foundation needs, built up from the Ace (step 1) or down from the King (-1)."""
    if len(pile) == KING:
        return _COMPLETE
    return Need(((ACE if step > 0 else KING) + step * len(pile),), suits)
