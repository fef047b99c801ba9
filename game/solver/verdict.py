"""What a search is, and what it answers.

A search is a function `search(position, budget) -> Finding`, for a position that is not yet won. It

- calls `budget.spend()` for each state it expands, and stops as soon as that returns False;
- says WINNABLE with the moves that win (`solve` replays them and removes their detours);
- says LOST only when it has tried everything that could matter;
- says UNKNOWN otherwise, also when it would need more than 300 MiB to go on;
- gives its most promising line with LOST and UNKNOWN, for hints;
- looks at states in the same order on every run, whatever the budget.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.cards import Move, Position
from game.solver.budget import Budget


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Finding(NamedTuple):
    verdict: Verdict
    line: Sequence[Move] = ()


Search = Callable[[Position, Budget], Finding]


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    line: tuple[Move, ...]
    """The win if there is one, else the most promising moves found."""
    seconds: float
    states: int
    cut_short: bool
    """Whether the caller's limits ended the search, so that a longer one might tell more."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that win; none unless the verdict is WINNABLE."""
        return self.line if self.verdict is Verdict.WINNABLE else ()
