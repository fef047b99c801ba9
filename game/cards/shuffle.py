"""The shuffle behind deal numbers. It must never change: a deal number keeps its cards for ever.

`random.shuffle` makes no such promise across Python versions, so this is a Fisher-Yates shuffle
fed by SplitMix64, seeded with the deal number.
"""

from collections.abc import Iterator
from typing import TypeVar

from game.engine.text import TextError, tr

Item = TypeVar("Item")

LAST_DEAL = 999_999_999_999
_WORD = 1 << 64


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        yield mixed ^ mixed >> 31


def _below(bound: int, words: Iterator[int]) -> int:
    # Reject numbers past the last whole multiple of the bound: they would favour small results.
    fair = _WORD - _WORD % bound
    return next(word for word in words if word < fair) % bound


def shuffled(cards: list[Item], number: int) -> list[Item]:
    if isinstance(number, bool) or not isinstance(number, int) or not 0 <= number <= LAST_DEAL:
        raise TextError(tr("a deal number is a whole number from 0 to {last}", last=LAST_DEAL))
    cards, words = cards.copy(), _splitmix64(number)
    for last in range(len(cards) - 1, 0, -1):
        other = _below(last + 1, words)
        cards[last], cards[other] = cards[other], cards[last]
    return cards
