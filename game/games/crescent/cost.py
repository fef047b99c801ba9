"""How far a Crescent board looks from a win: the lower its cost, the better.

The quick cost is a sum over piles, and a pile's cost depends only on what its cards are waiting
for. So one `bytes.translate` turns cards into waits, and nearly every pile is found in a cache.
The few boards that do well on it are also judged by how they fare in the easier game.

The weights only order the search, so no verdict's truth depends on them.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import combinations, product
from operator import mul
from typing import NamedTuple

from game.cards import ACE, KING
from game.games.crescent.easier import Assessment
from game.games.crescent.nudges import NUDGES, Weights
from game.games.crescent.packed import GAP, TOPS, PackedBoard
from game.games.crescent.rules import Crescent

_NO_COUNTS = dict.fromkeys(NUDGES, 0)
_DEEPEST = 4
"""A card under more cards than this is no worse off."""
_COVER = ("cover, soon", "cover, later"), ("cover of last, soon", "cover of last, later")
_BLOCK = ("block", "block, lifted"), ("reversed run", "reversed run, lifted")


class _Wait(NamedTuple):
    """What a card is waiting for: the nearer of the foundations that still need it."""

    foundation: int
    last_copy: bool
    turns: int
    """How many cards that foundation needs first."""


_WAITS = [_Wait(*wait) for wait in product(range(8), (False, True), range(KING - 1))]


class Costs:
    """Computes the costs of boards under one set of weights."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        in_order = [weights[name] for name in NUDGES]
        self._pile_costs = [
            cache(partial(_pile_cost, in_order, shuffles))
            for shuffles in range((Crescent.most_redeals or 0) + 1)
        ]

    def of_piles(self, board: PackedBoard, shuffles: int) -> int:
        waits = board[: TOPS.start - 1].translate(_cards_to_waits(board[TOPS]))
        return sum(map(self._pile_costs[shuffles], waits.split(GAP)))

    def of_assessment(self, assessment: Assessment) -> int:
        return (
            self._weights["stuck card"] * assessment.stuck
            + self._weights["loose card"] * assessment.loose
            + self._weights["different top"] * assessment.variety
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
        ways = [(rank - up - 1, suit), (down - rank - 1, suit + 4)]
        if ways := [(turns, foundation) for turns, foundation in ways if turns >= 0]:
            turns, foundation = min(ways)
            table[rank] = _WAITS.index(_Wait(foundation, len(ways) == 1, turns))
    return bytes(table)


def _pile_cost(weights: list[int], shuffles: int, pile: bytes) -> int:
    cost: int = sum(map(mul, weights, _counts(shuffles, pile)))
    return cost


@lru_cache(maxsize=100_000)
def _counts(shuffles: int, pile: bytes) -> tuple[int, ...]:
    """How often each weight applies to a pile. Beams with different weights share this work."""
    counts = _NO_COUNTS.copy()
    cards = [_WAITS[byte] for byte in pile]
    if not cards:
        counts["empty pile"], counts["empty pile, a shuffle"] = 1, shuffles
    counts["height squared"] = len(cards) ** 2
    for height, (_, last_copy, turns) in enumerate(cards):
        covers = min(len(cards) - 1 - height, _DEEPEST)
        counts["last copy" if last_copy else "card"] += 1
        counts["turn of last" if last_copy else "turn"] += turns
        counts[_COVER[last_copy][turns > 3]] += covers
        if not covers:
            counts["turn on top"] = turns
        if not shuffles:
            counts["cover, no shuffle"] += covers
        elif height < shuffles:
            counts["last copy lifted" if last_copy else "card lifted"] += 1
            counts["turn lifted"] += turns
    counts["break"] = list(map(_in_a_run, cards, cards[1:])).count(False)
    for name in _blocks(shuffles, cards):
        counts[name] += 1
    return tuple(counts.values())


def _in_a_run(lower: _Wait, upper: _Wait) -> bool:
    """Whether two cards form a run.

    A wait does not record the rank, so this misses a run whose two cards wait for different
    foundations.
    """
    return lower.foundation == upper.foundation and abs(lower.turns - upper.turns) == 1


def _blocks(shuffles: int, cards: list[_Wait]) -> Iterator[str]:
    """Yields a weight's name for each card that lies over one that is due no later than it.

    Only cards that wait for the same foundation are compared.
    """
    for (low, lower), (high, upper) in combinations(enumerate(cards), 2):
        if lower.foundation != upper.foundation or upper.turns < lower.turns:
            continue
        if upper.turns == lower.turns:
            yield "twins"
        elif lower.last_copy and upper.last_copy:
            touching = high == low + 1 and _in_a_run(lower, upper)
            yield _BLOCK[touching][low < shuffles]
        else:
            yield "block with a spare"
