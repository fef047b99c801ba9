"""An easier Crescent with no shuffles, in which a card that leaves its pile simply vanishes.

A card may leave once a neighbour of it has been on top of any pile, or once a foundation could have
got as far as it. Every real move needs one of the two, so a card that stays here stays in the real
game until the next shuffle. With no shuffle left, that is a loss.

A set of cards is an integer, with a bit for each card's byte.
"""

from functools import lru_cache
from typing import NamedTuple

from game.cards import ACE, KING
from game.games.crescent.packed import GAP, PILES, TOPS, Board

_BIT = [1 << byte for byte in range(256)]
_SUITS = [0xFFFF << 16 * suit for suit in range(1, 5)]
_ACES = sum(_BIT[16 * suit + ACE] for suit in range(1, 5))
_KINGS = _ACES << KING - ACE


class Outlook(NamedTuple):
    stuck: int
    """The cards that never leave."""
    loose: int
    """The cards that leave in the first two sweeps, each of which takes one card a pile at most."""
    variety: int
    """The different cards on top now."""


def outlook(board: Board, options: tuple[str, ...]) -> Outlook:
    piles = [pile for pile in board.split(GAP)[:PILES] if pile]
    up, down = _wanted(board[TOPS])
    shown = 0
    for pile in piles:
        shown |= _BIT[pile[-1]]
    variety, sweeps, loose = shown.bit_count(), 0, 0
    while piles:
        while (further := up | (up & shown) << 1) != up:
            up = further
        while (further := down | (down & shown) >> 1) != down:
            down = further
        free = up | down | shown << 1 | shown >> 1
        if options:
            free |= _freed_by_house_rules(shown, up, down, options)
        gone, rest = 0, []
        for pile in piles:
            if not free & _BIT[pile[-1]]:
                rest.append(pile)
                continue
            gone += 1
            if under := pile[:-1]:
                shown |= _BIT[under[-1]]
                rest.append(under)
        if not gone:
            break
        piles, sweeps = rest, sweeps + 1
        if sweeps <= 2:
            loose += gone
    return Outlook(sum(map(len, piles)), loose, variety)


@lru_cache(maxsize=4096)
def _wanted(tops: bytes) -> tuple[int, int]:
    """The cards that the rising foundations want next, and those that the falling ones do."""
    suits = list(enumerate(tops.split(GAP), 1))
    return (
        sum(_BIT[16 * suit + up + 1] for suit, (up, _) in suits),
        sum(_BIT[16 * suit + down - 1] for suit, (_, down) in suits),
    )


def _freed_by_house_rules(shown: int, up: int, down: int, options: tuple[str, ...]) -> int:
    free = 0
    if "wrap" in options:
        free |= (shown & _ACES) << KING - ACE | (shown & _KINGS) >> KING - ACE
    if "transfer" in options:
        # Foundations that could meet could then be shifted to want any rank.
        free |= sum(suit for suit in _SUITS if suit & up & down << 1)
    return free
