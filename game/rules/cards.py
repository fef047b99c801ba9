"""Cards, and what a pile needs of the next one."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RED, BLACK = "DH", "CS"
_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


@dataclass(frozen=True, slots=True)
class Card:
    rank: int
    suit: str
    face_down: bool = False
    # Sprites must tell a double deck's twins apart; the rules and the searches must not.
    twin: int = field(default=0, compare=False)

    def __str__(self) -> str:
        return "#" * self.face_down + RANKS[self.rank - 1] + self.suit

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}"

    @property
    def identity(self) -> tuple[int, str, int]:
        """Which piece of cardboard this is, whichever way up it lies."""
        return self.rank, self.suit, self.twin

    def turned(self) -> "Card":
        return replace(self, face_down=not self.face_down)


Pile = tuple[Card, ...]
"""Bottom card first, so the last is the top."""


def deck(twin: int = 0) -> list[Card]:
    return [Card(rank, suit, twin=twin) for suit in SUITS for rank in range(ACE, KING + 1)]


class Need(NamedTuple):
    """The cards that a pile takes next. One rule both judges a drop and explains its refusal.

    >>> str(Need((7, 9), "C"))
    'needs a 7 or 9 of clubs'
    """

    ranks: tuple[int, ...]
    suits: str = SUITS
    why_closed: str = ""

    def met_by(self, card: Card) -> bool:
        return card.rank in self.ranks and card.suit in self.suits

    def __str__(self) -> str:
        if not self.ranks:
            return self.why_closed
        words = " or ".join(map(rank_name, self.ranks))
        if self.suits in (RED, BLACK):
            words = f"{'red' if self.suits == RED else 'black'} {words}"
        elif self.suits != SUITS:
            words += f" of {SUIT_NAMES[self.suits]}"
        return f"needs {'an' if words[0] in 'A8' else 'a'} {words}"


ANY_CARD = Need(tuple(range(ACE, KING + 1)))


def closed(why: str) -> Need:
    return Need((), why_closed=why)


def next_on_foundation(pile: Pile, suits: str = SUITS, step: int = 1) -> Need:
    """What a foundation needs, built up from the Ace (step 1) or down from the King (-1)."""
    if len(pile) == KING:
        return closed("is complete")
    return Need(((ACE if step > 0 else KING) + step * len(pile),), suits)
