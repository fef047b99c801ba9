"""Trusty Twelve's guide for the shared search."""

from collections.abc import Iterator

from game.rules import Position
from game.solver.guide import Guide, Step, ranks_key, step


def _steps(position: Position) -> Iterator[Step]:
    return (step(position, move) for move in position.legal_moves())


def _cost(position: Position) -> float:
    """Only a lone card makes a gap, and it needs a top one rank higher: count those that have."""
    tops = {pile[-1].rank for pile in position.tableau}
    lone = [pile[0].rank for pile in position.tableau if len(pile) == 1]
    return -len(lone) - len(tops) - sum(rank + 1 in tops for rank in lone)


GUIDE = Guide(_steps, key=ranks_key, stage=lambda position: len(position.stock), cost=_cost)
