"""How far a Crescent board looks from a win: the lower its cost, the better.

The cost is a sum over piles, and a pile's cost depends only on what its cards are waiting for. So
one `bytes.translate` turns cards into waits, and nearly every pile is then found in a cache.

The tables were fitted by logistic regression, to tell the boards on a winning line from the others
that the beam held at the same depth. Searching and fitting alternated for several rounds, on deals
numbered from 1,000,000. The weights only order the search, so no verdict's truth depends on them.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import combinations, product
from typing import NamedTuple

from game.rules.cards import ACE, KING
from game.solver.crescent_board import GAP, TOPS, Board

# A card, by how soon a foundation wants it (rows) and the cards that cover it (0 to 4 or more).
_COVERED = (
    (-80, 22, 71, 94, 143),  # one of two, next
    (-26, -1, 24, 44, 97),  # one of two, second
    (20, 30, 45, 61, 118),  # one of two, third
    (40, 39, 57, 62, 113),  # one of two, fourth
    (59, 49, 53, 67, 117),  # one of two, fifth
    (44, 33, 31, 28, 81),  # one of two, later
    (-59, -51, -2, 14, 74),  # last copy, next
    (-3, 7, 21, 33, 81),  # last copy, second
    (-6, 12, 11, 30, 87),  # last copy, third
    (-7, 12, 13, 20, 82),  # last copy, fourth
    (9, 22, 25, 40, 94),  # last copy, fifth
    (30, 23, 37, 42, 100),  # last copy, later
)
# The same rows, for a card that the next, second or third shuffle from now brings to the top.
_LIFTED = (
    (26, 35, 34),  # one of two, next
    (-3, 24, 33),  # one of two, second
    (-11, 15, 26),  # one of two, third
    (-15, 21, 30),  # one of two, fourth
    (0, 21, 29),  # one of two, fifth
    (13, 38, 37),  # one of two, later
    (39, 44, 31),  # last copy, next
    (37, 47, 47),  # last copy, second
    (-3, 16, 17),  # last copy, third
    (-14, 4, 13),  # last copy, fourth
    (-29, -14, 8),  # last copy, fifth
    (-48, -33, 8),  # last copy, later
)
# A pile, by the shuffles left (rows) and its cards (0 to 9 or more).
_HEIGHT = (
    (-10, -137, -21, 57, 71, 74, 57, 76, 45, 51),
    (19, -63, -38, -1, 45, 25, 11, 8, -15, 29),
    (24, -101, -65, -30, 25, 31, 55, 64, 62, 51),
    (-22, -137, -106, -71, -1, 59, 37, 129, 122, 133),
)
# Two cards of one suit in one pile. Columns: which are last copies (neither, the upper, the lower,
# both); then the same four where a shuffle will lift the lower card.
_PAIR = {
    "bound for different foundations": (10, 32, 6, 0, 10, 3, 29, 4),
    "twins": (-47, 0, 0, 0, -8, 0, 0, 0),
    "a run in order": (10, 0, 14, -43, 13, 0, 104, 94),
    "a run reversed": (13, -20, 0, 240, 5, 6, 0, 54),
    "in order": (14, 0, -6, -18, 2, 0, 13, 35),
    "blocking": (8, 28, 0, 143, 15, 7, 0, 31),
}


class _Wait(NamedTuple):
    """What a card is waiting for: the nearer of the foundations that still need it."""

    suit: int
    upward: bool
    last_copy: bool
    turns: int
    """How many cards that foundation needs first."""


_WAITS = [_Wait(*wait) for wait in product(range(4), (False, True), (False, True), range(KING - 1))]


def cost(board: Board, shuffles: int) -> int:
    waits = board[: TOPS.start - 1].translate(_cards_to_waits(board[TOPS]))
    return sum(map(_CACHED_PILE_COST[shuffles], waits.split(GAP)))


@lru_cache(maxsize=4096)
def _cards_to_waits(tops: bytes) -> bytes:
    suits = [_suit_to_waits(suit, up, down) for suit, (up, down) in enumerate(tops.split(GAP))]
    return b"".join([bytes(16), *suits]).ljust(256, GAP)


@cache
def _suit_to_waits(suit: int, up: int, down: int) -> bytes:
    """The suit's 16 bytes of the translation table: for each rank, an index into `_WAITS`."""
    table = bytearray(16)
    for rank in range(ACE, KING + 1):
        ways = [(rank - up - 1, True), (down - rank - 1, False)]
        if ways := [(turns, upward) for turns, upward in ways if turns >= 0]:
            turns, upward = min(ways, key=lambda way: way[0])
            table[rank] = _WAITS.index(_Wait(suit, upward, len(ways) == 1, turns))
    return bytes(table)


def _pile_cost(shuffles: int, pile: bytes) -> int:
    cards = [(height, _WAITS[byte]) for height, byte in enumerate(pile)]
    total = _HEIGHT[shuffles][min(len(pile), 9)]
    for height, card in cards:
        row = 6 * card.last_copy + min(card.turns, 5)
        total += _COVERED[row][min(len(pile) - 1 - height, 4)]
        if height < shuffles:
            total += _LIFTED[row][height]
    for (low, lower), (high, upper) in combinations(cards, 2):
        if lower.suit == upper.suit:
            column = 4 * (low < shuffles) + 2 * lower.last_copy + upper.last_copy
            total += _PAIR[_relation(lower, upper, touching=high == low + 1)][column]
    return total


def _relation(lower: _Wait, upper: _Wait, touching: bool) -> str:
    later = upper.turns - lower.turns
    if lower.upward != upper.upward:
        return "bound for different foundations"
    if not later:
        return "twins"
    if touching and abs(later) == 1:
        return "a run reversed" if later > 0 else "a run in order"
    return "blocking" if later > 0 else "in order"


_CACHED_PILE_COST: list[Callable[[bytes], int]] = [
    lru_cache(maxsize=40_000)(partial(_pile_cost, shuffles)) for shuffles in range(len(_HEIGHT))
]
