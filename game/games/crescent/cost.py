"""How far a Crescent board looks from a win: the lower its cost, the better.

The cost is a sum over piles, and a pile's cost depends only on what its cards are waiting for. So
one `bytes.translate` turns cards into waits, and nearly every pile is then found in a cache.

The tables were fitted by logistic regression, to tell the boards on a winning line from the others
that the beam held at the same depth. Searching and fitting alternated for several rounds, on deals
numbered from 1,000,000. The fitting program is not in the repository. The weights only order the
search, so no verdict's truth depends on them.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import combinations, product
from typing import NamedTuple

from game.cards import ACE, KING
from game.games.crescent.packed import GAP, TOPS, Board

# A card, by how soon a foundation wants it (rows) and the cards that cover it (0 to 4 or more).
_COVERED = (
    (-85, -2, 39, 68, 115),  # one of two, next
    (-60, -33, -5, 16, 68),  # one of two, second
    (-6, 11, 27, 43, 96),  # one of two, third
    (20, 23, 38, 53, 100),  # one of two, fourth
    (35, 40, 47, 62, 107),  # one of two, fifth
    (19, 25, 23, 45, 74),  # one of two, later
    (-36, -40, -3, 14, 67),  # last copy, next
    (9, 11, -1, 22, 62),  # last copy, second
    (-10, 6, 4, 14, 61),  # last copy, third
    (-14, 4, 5, 10, 67),  # last copy, fourth
    (12, 25, 26, 39, 90),  # last copy, fifth
    (35, 28, 38, 46, 97),  # last copy, later
)
# The same rows, for a card that the next, second or third shuffle from now brings to the top.
_LIFTED = (
    (23, 38, 42),  # one of two, next
    (-10, 22, 39),  # one of two, second
    (-16, 12, 37),  # one of two, third
    (-24, 11, 40),  # one of two, fourth
    (-30, 9, 35),  # one of two, fifth
    (-20, 18, 40),  # one of two, later
    (18, 40, 12),  # last copy, next
    (40, 39, 36),  # last copy, second
    (7, 13, 8),  # last copy, third
    (-13, 2, 20),  # last copy, fourth
    (-27, -9, 10),  # last copy, fifth
    (-43, -24, 5),  # last copy, later
)
# A pile, by the shuffles left (rows) and its cards (0 to 9 or more).
_HEIGHT = (
    (48, -74, -4, 8, 10, 7, -15, -36, -18, 3),
    (51, -50, -26, -8, 22, 8, 5, -15, -14, 9),
    (65, -87, -53, -27, 20, 28, 45, 37, 29, 24),
    (-9, -155, -119, -77, -9, 59, 35, 127, 112, 131),
)
# Two cards of one suit in one pile. Columns: which are last copies (neither, the upper, the lower,
# both); then the same four where a shuffle will lift the lower card.
_PAIR = {
    "bound for different foundations": (8, 33, 4, 7, 6, -2, 32, 3),
    "twins": (-38, 0, 0, 0, -11, 0, 0, 0),
    "a run in order": (19, 0, 66, -27, 10, 0, 80, 96),
    "a run reversed": (12, -31, 0, 252, 2, -16, 0, 46),
    "in order": (16, 0, -7, -21, 3, 0, 13, 36),
    "blocking": (11, 29, 0, 143, 13, 3, 0, 17),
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
