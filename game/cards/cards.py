"""Cards, packs, and what they are called."""

from dataclasses import dataclass, field, replace

from game.engine.text import Text, tr, verbatim

ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUITS = "CDHS"
RED, BLACK = "DH", "CS"
SUIT_NAMES = {"C": tr("clubs"), "D": tr("diamonds"), "H": tr("hearts"), "S": tr("spades")}
_RANK_NAMES = {1: tr("Ace"), 11: tr("Jack"), 12: tr("Queen"), 13: tr("King")}

Identity = tuple[int, str, int]


def rank_name(rank: int) -> Text:
    return _RANK_NAMES.get(rank) or verbatim(rank)


@dataclass(frozen=True, slots=True)
class Card:
    rank: int
    suit: str
    face_down: bool = False
    # Which copy of the card this is, in a game with several decks. Sprites need to tell the copies
    # apart, but to the rules and the searches they are equal, so comparisons ignore it.
    twin: int = field(default=0, compare=False)

    def __str__(self) -> str:
        return ("#" if self.face_down else "") + RANKS[self.rank - 1] + self.suit

    @property
    def name(self) -> Text:
        return tr("{rank} of {suit}", rank=rank_name(self.rank), suit=SUIT_NAMES[self.suit])

    @property
    def identity(self) -> Identity:
        """Tells this card from every other in the pack, whether it is face up or down."""
        return self.rank, self.suit, self.twin

    def turned(self) -> "Card":
        return replace(self, face_down=not self.face_down)


Pile = tuple[Card, ...]
"""Bottom card first, so the last is the top."""


def decks(count: int = 1, suits: str = SUITS) -> list[Card]:
    """Returns `count` copies of the given suits, each suit from Ace to King.

    >>> [str(card) for card in decks(2, "HS")[::13]]
    ['AH', 'AS', 'AH', 'AS']
    """
    ranks = range(ACE, KING + 1)
    return [Card(rank, suit, twin=n) for n in range(count) for suit in suits for rank in ranks]
