"""A search that keeps only the most promising boards. It finds wins, and proves nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from heapq import nsmallest
from math import inf

from game.games.spider.cost import cost
from game.games.spider.packed import (
    PackedBoard,
    Shift,
    Trail,
    drawn,
    every_shift,
    hidden,
    is_clear,
    may_draw,
    run_length,
    shifted,
    whole_run_shifts,
)
from game.solver.budget import Budget

WIDTHS = (6, 16, 40, 100, 250, 600, 1500)
"""A much wider beam would pass the memory limit."""
_PATIENCE = 8
"""How many moves a beam goes on for without finding a cheaper board."""
_SHORTLIST = 4
_SAMENESS = 100
"""A penalty for variety, added each time the number of cheaper, similar boards doubles.

Boards are similar if each pile has the same number of hidden cards in both.
"""
_MOVE = 40
"""Added for each move made, to keep the wins short."""

Candidate = tuple[float, int, Trail | None]
"""A board's price, the number of moves other than draws that led to it, and its trail."""
Candidates = dict[PackedBoard, Candidate]
"""The boards that compete for a place in the beam."""


class Beam:
    """A beam search for a Spider win, which keeps only the cheapest boards at each move."""

    def __init__(self, start: PackedBoard, rows: list[bytes], budget: Budget) -> None:
        self.best: Trail | None = None
        """The win, or else the way to the cheapest board of those with the fewest draws left."""
        self._record = len(rows), inf
        self._start, self._rows, self._budget = start, rows, budget

    def wins(self, width: int) -> bool:
        candidates: Candidates = {self._start: (cost(self._start), 0, None)}
        for draws, row in enumerate(self._rows):
            # Any moment may be the right one to draw, so every board competes to go on.
            visited = self._play_out(candidates, len(self._rows) - draws, width)
            candidates = self._draw(_most_promising(visited, 3 * width), row)
        return any(map(is_clear, self._play_out(candidates, 0, width)))

    def _play_out(self, candidates: Candidates, draws_left: int, width: int) -> Candidates:
        """Moves until the boards stop improving, and returns every board that was in the beam."""
        visited: Candidates = {}
        least, idle = inf, 0
        while candidates and idle < _PATIENCE:
            kept = _most_promising(candidates, width)
            visited |= kept
            idle += 1
            for board, (_, _, trail) in kept.items():
                if not draws_left and is_clear(board):
                    self.best = trail
                    return visited
                if not self._budget.spend():
                    return {}
                if cost(board) < least:
                    least, idle = cost(board), 0
                    if (draws_left, least) < self._record:
                        self._record, self.best = (draws_left, least), trail
            candidates = _onward(kept, whole_run_shifts, visited)
            # Splitting runs makes wins longer, so it waits for a later beam with room to spare.
            if width > WIDTHS[0] and len(candidates) < width // 3:
                candidates = _onward(kept, every_shift, visited)
        return visited

    def _draw(self, boards: Candidates, row: bytes) -> Candidates:
        candidates: Candidates = {}
        for board, (_, moves, trail) in boards.items():
            if not self._budget.spend():
                return {}
            candidates.setdefault(*_filled_and_drawn(board, moves, trail, row))
        return candidates


def _onward(
    boards: Candidates, shifts: Callable[[PackedBoard], Iterable[Shift]], visited: Candidates
) -> Candidates:
    candidates: Candidates = {}
    for board, (_, moves, trail) in boards.items():
        for shift in shifts(board):
            after = shifted(board, shift)
            if after not in visited and after not in candidates:
                candidates[after] = (
                    cost(after) + _MOVE * (moves + 1),
                    moves + 1,
                    Trail(shift, trail),
                )
    return candidates


def _filled_and_drawn(
    board: PackedBoard, moves: int, trail: Trail | None, row: bytes
) -> tuple[PackedBoard, Candidate]:
    """Each gap is filled in the way that best suits the row to come."""
    if may_draw(board):
        after = drawn(board, row)
        return after, (cost(after) + _MOVE * moves, moves, Trail(None, trail))
    shift = min(_fillings(board), key=lambda shift: cost(drawn(shifted(board, shift), row)))
    return _filled_and_drawn(shifted(board, shift), moves + 1, Trail(shift, trail), row)


def _fillings(board: PackedBoard) -> Iterator[Shift]:
    """Moves into the first gap that leave something behind."""
    gap = board.index(b"")
    for source, pile in enumerate(board):
        if len(pile) > 1:
            run = run_length(pile)
            yield source, gap, run if run < len(pile) else 1


def _most_promising(candidates: Candidates, width: int) -> Candidates:
    """The cheapest boards, with a penalty on similar ones to keep the beam varied."""
    alike: Counter[tuple[int, ...]] = Counter()
    ranked = []
    for board in nsmallest(_SHORTLIST * width, candidates, key=lambda board: candidates[board][0]):
        look = tuple(map(hidden, board))
        ranked.append((candidates[board][0] + _SAMENESS * alike[look].bit_length(), board))
        alike[look] += 1
    return {board: candidates[board] for _, board in sorted(ranked)[:width]}
