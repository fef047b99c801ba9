"""Replaying a line through the real rules, and cutting out the moves that it does not need."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from game.cards import DRAW, REDEAL, Move, Position


def replay(start: Position, line: Sequence[Move]) -> list[Position]:
    """Every position along a line, first and last included. ValueError if a move is illegal."""
    return list(accumulate(line, Position.play, initial=start))


def without_detours(
    start: Position, line: Sequence[Move], overdue: Callable[[], bool] = lambda: False
) -> list[Move]:
    """A line to the same end, with no loop and no card moved twice where once will do.

    The line is valid after every cut, so stopping when `overdue` only leaves it longer.
    """
    moves = list(line)
    while not overdue():
        length = len(moves)
        positions = replay(start, moves)
        _cut_loops(positions, moves)
        for first in reversed(range(len(moves))):
            if first < len(moves) and not overdue():
                _merge_moves(positions, moves, first)
        if len(moves) == length:
            break
    return moves


def _cut_loops(positions: list[Position], moves: list[Move]) -> None:
    last_visit = {position: step for step, position in enumerate(positions)}
    kept = []
    step = last_visit[positions[0]]
    while step < len(moves):
        kept.append(step)
        step = last_visit[positions[step + 1]]
    positions[:-1] = [positions[step] for step in kept]
    moves[:] = [moves[step] for step in kept]


def _merge_moves(positions: list[Position], moves: list[Move], first: int) -> None:
    """Merges a move with the next move of the same cards, if the moves between allow it."""
    for last, shorter in _shortcuts(positions, moves, first):
        try:
            passed = replay(positions[first], shorter)
        except ValueError:
            continue
        if passed[-1] == positions[last + 1]:
            positions[first : last + 2] = passed
            moves[first : last + 1] = shorter
            return


def _shortcuts(
    positions: list[Position], moves: list[Move], first: int
) -> Iterator[tuple[int, list[Move]]]:
    """Shorter lines that might replace moves[first : last + 1], each with its `last`."""
    there = moves[first]
    if there in (DRAW, REDEAL):
        return
    height = len(positions[first + 1].pile(there.target))
    for last in range(first + 1, len(moves)):
        onward = moves[last]
        if onward.source == there.target and len(positions[last].pile(there.target)) == height:
            between = moves[first + 1 : last]
            if onward.target == there.source:
                yield last, between
            else:
                direct = Move(there.source, onward.target, there.cards)
                yield last, [direct, *between]
                yield last, [*between, direct]
            return
