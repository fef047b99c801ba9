"""What the best-first search needs to be told about a game."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from game.cards import Move, Position

Step = tuple[tuple[Move, ...], Position]
"""Moves that belong together, and the position they lead to."""


class Strategy(NamedTuple):
    steps: Callable[[Position], Iterable[Step]]
    """The ways on. It may leave one out only if another wins whenever that one would."""
    key: Callable[[Position], Hashable]
    """Within one search, equal only for positions that are both winnable or both lost."""
    stage: Callable[[Position], int]
    """How much of the game is still to come. Positions compete only within their stage."""
    cost: Callable[[Position], float]
    """How bad a position looks. It decides only the order of the search."""


def step(position: Position, *moves: Move) -> Step:
    for move in moves:
        position = position.after(move)
    return moves, position


def every_step(position: Position) -> Iterator[Step]:
    return (step(position, move) for move in position.legal_moves())


UNPRUNED = Strategy(
    every_step,
    key=lambda position: position,
    stage=lambda position: position.cards_left,
    cost=lambda position: position.hidden,
)
"""For a game that has no search of its own: slow, but right."""


def distinct_moves(position: Position) -> list[Move]:
    """The legal moves, with one target standing for all those that take the same cards."""
    moves: dict[Hashable, Move] = {}
    for move in position.legal_moves():
        moves.setdefault((move.source, move.cards, position.choice(move.target)), move)
    return list(moves.values())


def ranks_key(position: Position) -> bytes:
    """The tableau of a game in which neither suits nor the order of the piles matter."""
    return b"\0".join(sorted(bytes([card.rank for card in pile]) for pile in position.tableau))
