"""What the best-first search needs to be told about a game."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from game.cards import Move, Position
from game.solver.budget import Budget

FIRST_DIVE = 300
"""States searched before any is ruled out: they win easy games, and give lost ones a line."""

Step = tuple[tuple[Move, ...], Position]
"""Moves that belong together, and the position they lead to."""


Board = TypeVar("Board")
"""A position, or a game's own form of one that is quicker to search."""
Play = TypeVar("Play")
"""A move, or a note from which the game can work out the moves once the search is over."""


class Strategy(NamedTuple, Generic[Board, Play]):
    steps: Callable[[Board], Iterable[tuple[tuple[Play, ...], Board]]]
    """The ways on. It may leave one out only if another wins whenever that one would."""
    key: Callable[[Board], Hashable]
    """Within one search, equal only for boards that are both winnable or both lost."""
    stage: Callable[[Board], int]
    """How much of the game is still to come: 0 once it is won. Boards compete within a stage."""
    cost: Callable[[Board], float]
    """How bad a board looks. It decides only the order of the search."""
    most_boards: int = 150_000
    """To stay under 300 MiB. This many suits whole positions, at about 1.5 KiB each."""


def step(position: Position, *moves: Move) -> Step:
    for move in moves:
        position = position.after(move)
    return moves, position


def every_step(position: Position) -> Iterator[Step]:
    return (step(position, move) for move in position.legal_moves())


UNPRUNED: Strategy[Position, Move] = Strategy(
    every_step,
    key=lambda position: position,
    stage=lambda position: position.cards_left,
    cost=lambda position: position.hidden,
)
"""For a game that has no search of its own: slow, but right."""


def without_lost(
    strategy: Strategy[Board, Play], is_lost: Callable[[Board], bool], budget: Budget
) -> Strategy[Board, Play]:
    """The strategy, but with no way on from a board that is known to be lost."""

    def steps(board: Board) -> Iterable[tuple[tuple[Play, ...], Board]]:
        return () if budget.spent > FIRST_DIVE and is_lost(board) else strategy.steps(board)

    return strategy._replace(steps=steps)
