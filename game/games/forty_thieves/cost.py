"""How bad a Forty Thieves board looks. It decides only the order of the search."""

from functools import lru_cache

from game.cards import KING
from game.games.forty_thieves.packed import RANK, PackedBoard

_MOVE = 30
_PILE_IN_USE = 240
_BOTTOM_RANK = 8
"""The higher a pile's bottom card, the longer until it is a gap."""
_BREAK = 200
"""For a card that does not continue a run."""
_BUILT_OVER = 4
"""For a card that continues a run. It is multiplied by the total urgency of the cards under it."""
_IN_WASTE = 160
_URGENCY_IN_WASTE = 23
_OUT_OF_ORDER = 16
"""For each rank by which a card is higher than the lowest card under it."""


def cost(board: PackedBoard, moves: int) -> int:
    """The moves that led to a board count against it, which keeps wins short."""
    return _MOVE * moves + _waste_cost(board.piles[0]) + sum(map(_pile_cost, board.piles[1:]))


@lru_cache(maxsize=1 << 14)
def _pile_cost(pile: bytes) -> int:
    if not pile:
        return 0
    under, card = pile[:-1], pile[-1]
    if not under:
        return _PILE_IN_USE + _BOTTOM_RANK * (card // RANK)
    if under[-1] == card + RANK:
        return _pile_cost(under) + _BUILT_OVER * sum(map(_urgency, under))
    return _pile_cost(under) + _BREAK + _disorder(pile)


@lru_cache(maxsize=1 << 14)
def _waste_cost(waste: bytes) -> int:
    if not waste:
        return 0
    top = _IN_WASTE + _URGENCY_IN_WASTE * _urgency(waste[-1]) + _disorder(waste)
    return _waste_cost(waste[:-1]) + top


def _urgency(card: int) -> int:
    """The lower a card, the more cards are waiting for it to go up."""
    return KING - card // RANK


def _disorder(pile: bytes) -> int:
    return _OUT_OF_ORDER * (pile[-1] // RANK - min(pile) // RANK)
