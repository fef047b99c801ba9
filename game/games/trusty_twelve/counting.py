"""An easier Trusty Twelve, which only counts the bases and the tops of each rank.

It forgets which top belongs to which base, so it allows every real move and more: a loss here is a
true loss. It has far fewer positions than the real game, and is seldom won when that is lost.
"""

from game.cards import ACE, KING
from game.solver.budget import Budget


class Counting:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._answers: dict[bytes, bool] = {}

    def is_lost(self, bases: list[int], tops: list[int], stock: bytes) -> bool:
        """Whether even the easier game is lost. It is also False if the budget runs out first."""
        ranks = range(KING + 1)
        return self._is_lost([*map(bases.count, ranks)], [*map(tops.count, ranks)], stock)

    def _is_lost(self, bases: list[int], tops: list[int], stock: bytes) -> bool:
        # Within one search, the tops follow from the bases and the stock.
        key = bytes(bases) + stock
        if key not in self._answers:
            if not stock or not self._budget.spend():
                return False
            lone = [r for r in range(ACE, KING) if bases[r] and tops[r] and tops[r + 1]]
            lone.sort(key=lambda rank: -tops[rank + 1])
            self._answers[key] = all(self._loses(rank, bases, tops, stock) for rank in lone)
        return self._answers[key]

    def _loses(self, lone: int, bases: list[int], tops: list[int], stock: bytes) -> bool:
        bases, tops = bases.copy(), tops.copy()
        bases[lone] -= 1
        tops[lone + 1] -= 1
        bases[stock[-1]] += 1
        tops[stock[-1]] += 1
        return self._is_lost(bases, tops, stock[:-1])
