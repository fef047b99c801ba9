"""Trusty Twelve's strategy for the best-first search."""

from functools import partial

from game.cards import Position
from game.solver import best_first
from game.solver.strategy import Strategy, every_step, ranks_key


def _cost(position: Position) -> float:
    """Only a lone card makes a gap, and it needs a top one rank higher: count those that have."""
    tops = {pile[-1].rank for pile in position.tableau}
    lone = [pile[0].rank for pile in position.tableau if len(pile) == 1]
    return -len(lone) - len(tops) - sum(rank + 1 in tops for rank in lone)


STRATEGY = Strategy(
    every_step, key=ranks_key, stage=lambda position: len(position.stock), cost=_cost
)
search = partial(best_first.search, STRATEGY)
