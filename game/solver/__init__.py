"""Deciding whether a position can still be won. Imports no pygame.

>>> from game import rules
>>> solve(rules.deal("circle-eight", 7), states=50_000).verdict
<Verdict.WINNABLE: 'winnable'>
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from game.cards import Position
from game.cards.parts import part
from game.solver import best_first
from game.solver.budget import Budget
from game.solver.detours import replay, without_detours
from game.solver.strategy import UNPRUNED
from game.solver.verdict import Finding, Search, Solution, Verdict

__all__ = ["Solution", "Verdict", "solve"]


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Turns the garbage collector off.

    A search creates no reference cycles, and one collection over all of its objects can take long
    enough to miss the deadline.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_garbage_collection()
def solve(
    position: Position,
    *,
    seconds: float | None = None,
    states: int | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    """Searches until the answer is known, a limit is reached, or `cancelled()` is true.

    `seconds` is a deadline for the whole call. With `states` alone, the result repeats exactly.
    """
    budget = Budget(seconds, states, cancelled)
    search = _search_for(type(position))
    verdict, line = Finding(Verdict.WINNABLE) if position.is_won else search(position, budget)
    if verdict is Verdict.WINNABLE:
        line = without_detours(position, line, budget.overdue)
        if not replay(position, line)[-1].is_won:
            raise RuntimeError(f"the {position.title} search claimed a win that does not win")
    elif not line:
        line = position.legal_moves()[:1]
    return Solution(verdict, tuple(line), budget.elapsed, budget.spent, budget.exhausted)


def _search_for(kind: type[Position]) -> Search:
    own = part(kind, "search")
    return own.search if own else partial(best_first.search, UNPRUNED)
