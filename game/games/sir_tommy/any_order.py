"""An easier Sir Tommy, in which the cards to come may go up in any order and need no parking.

It is lost only if the parked cards block each other for good, and then so is the real game.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.cards import Position
from game.solver.strategy import Strategy


class PackedBoard(NamedTuple):
    piles: tuple[bytes, ...]
    heights: tuple[int, ...]
    """Lowest first."""
    to_come: bytes


def board_of(position: Position) -> PackedBoard:
    piles = tuple(bytes(card.rank for card in pile) for pile in position.tableau)
    to_come = bytes(sorted(card.rank for card in position.stock + position.waste))
    return PackedBoard(piles, tuple(sorted(map(len, position.foundations))), to_come)


def _steps(board: PackedBoard) -> Iterator[tuple[tuple[None, ...], PackedBoard]]:
    piles, heights, to_come = board
    for at, height in enumerate(heights):
        if height in heights[at + 1 :]:
            continue
        rank = bytes([height + 1])
        raised = (*heights[:at], height + 1, *heights[at + 1 :])
        for source, pile in enumerate(piles):
            if pile.endswith(rank):
                yield (
                    (),
                    PackedBoard(
                        (*piles[:source], pile[:-1], *piles[source + 1 :]), raised, to_come
                    ),
                )
        if rank in to_come:
            yield (), PackedBoard(piles, raised, to_come.replace(rank, b"", 1))


def _parked(board: PackedBoard) -> int:
    return sum(map(len, board.piles))


STRATEGY = Strategy(
    _steps,
    key=lambda board: board,
    stage=lambda board: _parked(board) + len(board.to_come),
    cost=_parked,
    most_boards=60_000,
)
