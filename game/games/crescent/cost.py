"""How far a Crescent board looks from a win: the lower its cost, the better.

The quick cost is a sum over piles, and a pile's cost depends only on what its cards are waiting
for. So one `bytes.translate` turns cards into waits, and nearly every pile is found in a cache.
The few boards that do well on it are also judged by how they fare in the easier game.

The weights only order the search, so no verdict's truth depends on them.
"""

from collections.abc import Mapping
from functools import cache, lru_cache, partial
from itertools import combinations, pairwise, product
from typing import NamedTuple

from game.cards import ACE, KING
from game.games.crescent.easier import Outlook
from game.games.crescent.packed import GAP, TOPS, Board
from game.games.crescent.rules import Crescent

Weights = Mapping[str, int]

_DEEPEST = 4
"""A card under more cards than this is no worse off."""
_COVER = ("cover, soon", "cover, later"), ("cover of last, soon", "cover of last, later")
_BLOCK = ("block", "block, lifted"), ("reversed run", "reversed run, lifted")


class _Wait(NamedTuple):
    """What a card is waiting for: the nearer of the foundations that still need it."""

    suit: int
    upward: bool
    last_copy: bool
    turns: int
    """How many cards that foundation needs first."""


_WAITS = [_Wait(*wait) for wait in product(range(4), (False, True), (False, True), range(KING - 1))]


class Costs:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._pile_costs = [
            lru_cache(maxsize=40_000)(partial(_pile_cost, weights, shuffles))
            for shuffles in range((Crescent.most_redeals or 0) + 1)
        ]

    def of_piles(self, board: Board, shuffles: int) -> int:
        waits = board[: TOPS.start - 1].translate(_cards_to_waits(board[TOPS]))
        return sum(map(self._pile_costs[shuffles], waits.split(GAP)))

    def of_outlook(self, outlook: Outlook) -> int:
        return (
            self.weights["stuck card"] * outlook.stuck
            + self.weights["loose card"] * outlook.loose
            + self.weights["different top"] * outlook.variety
        )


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


def _pile_cost(weights: Weights, shuffles: int, pile: bytes) -> int:
    if not pile:
        return weights["empty pile"] + shuffles * weights["empty pile, a shuffle"]
    cards = [_WAITS[byte] for byte in pile]
    total = weights["height squared"] * len(pile) ** 2
    for height, card in enumerate(cards):
        covers = min(len(pile) - 1 - height, _DEEPEST)
        total += weights["last copy" if card.last_copy else "card"]
        total += covers * weights[_COVER[card.last_copy][card.turns > 3]]
        if not shuffles:
            total += covers * weights["cover, no shuffle"]
        elif height < shuffles:
            total += weights["last copy lifted" if card.last_copy else "card lifted"]
    total += weights["break"] * sum(not _in_a_run(*pair) for pair in pairwise(cards))
    return total + _blocking_cost(weights, shuffles, cards)


def _in_a_run(lower: _Wait, upper: _Wait) -> bool:
    """Misses a run whose two cards wait for different foundations: waits do not tell ranks."""
    return lower[:2] == upper[:2] and abs(lower.turns - upper.turns) == 1


def _blocking_cost(weights: Weights, shuffles: int, cards: list[_Wait]) -> int:
    """For last copies that lie over one that their foundation needs first."""
    total = 0
    last_copies = [(height, card) for height, card in enumerate(cards) if card.last_copy]
    for (low, lower), (high, upper) in combinations(last_copies, 2):
        if lower[:2] == upper[:2] and upper.turns > lower.turns:
            touching = high == low + 1 and _in_a_run(lower, upper)
            total += weights[_BLOCK[touching][low < shuffles]]
    return total
