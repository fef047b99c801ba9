"""Spider: ever wider beams look for a win, while an exhaustive search tries to prove a loss."""

from collections.abc import Iterator
from heapq import heappop, heappush

from game.cards import Position
from game.games.spider.beam import WIDTHS, Beam
from game.games.spider.cost import cost
from game.games.spider.packed import (
    PackedBoard,
    Shift,
    Trail,
    board_of,
    drawn,
    every_shift,
    is_clear,
    may_draw,
    moves_of,
    rows_of,
    shifted,
)
from game.solver.budget import Budget
from game.solver.verdict import Finding, Verdict

MOST_BOARDS = 300_000
"""Keeps the exhaustive search inside the memory limit."""


def search(position: Position, budget: Budget) -> Finding:
    start, rows = board_of(position), rows_of(position)
    beam = Beam(start, rows, budget)
    for width in WIDTHS:
        if beam.wins(width):
            return Finding(Verdict.WINNABLE, moves_of(beam.best))
        # Each draw left makes a proof far less likely, and so worth less of the time.
        most = MOST_BOARDS if width == WIDTHS[-1] else 200 * width // 2 ** len(rows)
        verdict, win = exhaust(start, rows, budget, most)
        if verdict is not Verdict.UNKNOWN or budget.exhausted:
            break
    return Finding(verdict, moves_of(win or beam.best))


def exhaust(
    start: PackedBoard, rows: list[bytes], budget: Budget, most: int
) -> tuple[Verdict, Trail | None]:
    """Tries every move from every board, the cheapest first, until it has met `most` boards."""
    seen: set[tuple[int | bytes, ...]] = set()
    queue: list[tuple[float, int, PackedBoard, int, Trail | None]] = [(0, 0, start, 0, None)]
    while queue:
        if len(seen) > most or not budget.spend():
            return Verdict.UNKNOWN, None
        _, _, board, draws, trail = heappop(queue)
        for shift, after, made in _steps(board, draws, rows):
            if made == len(rows) and is_clear(after):
                return Verdict.WINNABLE, Trail(shift, trail)
            # Only a draw tells the piles apart, so after the last one their order is ignored.
            key = made, *(after if made < len(rows) else sorted(after))
            if key not in seen:
                seen.add(key)
                heappush(queue, (cost(after), len(seen), after, made, Trail(shift, trail)))
    return Verdict.LOST, None


def _steps(
    board: PackedBoard, draws: int, rows: list[bytes]
) -> Iterator[tuple[Shift | None, PackedBoard, int]]:
    """Every legal move, with the board after it and the number of draws made by then."""
    for shift in every_shift(board):
        yield shift, shifted(board, shift), draws
    if draws < len(rows) and may_draw(board):
        yield None, drawn(board, rows[draws]), draws + 1
