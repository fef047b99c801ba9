"""How far a Spider board looks from a win. It only orders the search: no verdict rests on it."""

from functools import lru_cache

from game.cards import ACE
from game.games.spider.packed import FACE_DOWN, PILES_REMEMBERED, RANK, PackedBoard, run_length

_PILE = 90
_HIDDEN_CARD = 145
_ACE_ON_TOP = 80
"""Nothing can be built on an Ace."""
_ON_OTHER_SUIT, _ON_HIGHER, _ON_LOWER = 200, 140, 200
"""For a run on the next rank up, on a rank above that, and on any other."""
_HIDDEN_SHARE = 0.4
"""How much of that counts while the card beneath is face down."""


def cost(board: PackedBoard) -> float:
    return sum(map(_pile_cost, board))


@lru_cache(PILES_REMEMBERED)
def _pile_cost(pile: bytes) -> float:
    return _stack_cost(pile) + _ACE_ON_TOP * (pile[-1] & RANK == ACE) if pile else 0


@lru_cache(PILES_REMEMBERED)
def _stack_cost(pile: bytes) -> float:
    """A run adds a cost for what it lies on, less a reward for its length squared."""
    run = 1 if pile[-1] & FACE_DOWN else run_length(pile)
    under = pile[:-run]
    if not under:
        return _PILE - run**2
    seam = _seam_cost(under[-1] & ~FACE_DOWN, pile[-run] & ~FACE_DOWN)
    if under[-1] & FACE_DOWN:
        seam = _HIDDEN_CARD + _HIDDEN_SHARE * seam
    return _stack_cost(under) + seam - run**2


def _seam_cost(under: int, over: int) -> float:
    if under == over + 1:
        return 0
    drop = (under & RANK) - (over & RANK)
    return _ON_OTHER_SUIT if drop == 1 else _ON_HIGHER if drop > 1 else _ON_LOWER
