"""What the best-first search needs to be told about a game."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from game.cards import Move, Position
from game.solver.budget import Budget

FIRST_DIVE = 300
"""How many states are searched before `without_lost` starts to prune.

That is enough to win an easy game, and gives a lost game some moves to use as hints.
"""

SearchStep = tuple[tuple[Move, ...], Position]
"""Moves that belong together, and the position they lead to."""


AnyBoard = TypeVar("AnyBoard")
"""A position, or a game's own form of one that is quicker to search."""
AnyMove = TypeVar("AnyMove")
"""A Move, or a game's own shorter form that it converts to Moves after the search."""


class Strategy(NamedTuple, Generic[AnyBoard, AnyMove]):
    steps: Callable[[AnyBoard], Iterable[tuple[tuple[AnyMove, ...], AnyBoard]]]
    """The steps from a board. It may leave one out only if another wins whenever that one would."""
    key: Callable[[AnyBoard], Hashable]
    """Within one search, equal only for boards that are both winnable or both lost."""
    stage: Callable[[AnyBoard], int]
    """How much of the game is still to come: 0 once it is won. Boards compete within a stage."""
    cost: Callable[[AnyBoard], float]
    """How bad a board looks. It decides only the order of the search."""
    most_boards: int = 150_000
    """A limit that keeps a search under 300 MiB, at about 1.5 KiB for each whole position."""


def step(position: Position, *moves: Move) -> SearchStep:
    for move in moves:
        position = position.after(move)
    return moves, position


def every_step(position: Position) -> Iterator[SearchStep]:
    return (step(position, move) for move in position.legal_moves())


UNPRUNED: Strategy[Position, Move] = Strategy(
    every_step,
    key=lambda position: position,
    stage=lambda position: position.cards_left,
    cost=lambda position: position.hidden,
)
"""For a game that has no search of its own: slow, but right."""


def without_lost(
    strategy: Strategy[AnyBoard, AnyMove], is_lost: Callable[[AnyBoard], bool], budget: Budget
) -> Strategy[AnyBoard, AnyMove]:
    """The strategy, but with no steps from a board that is known to be lost."""

    def steps(board: AnyBoard) -> Iterable[tuple[tuple[AnyMove, ...], AnyBoard]]:
        return () if budget.spent > FIRST_DIVE and is_lost(board) else strategy.steps(board)

    return strategy._replace(steps=steps)
