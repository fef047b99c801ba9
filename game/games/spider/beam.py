"""A search that keeps only the most promising boards. It finds wins, and proves nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from heapq import nsmallest
from math import inf

from game.games.spider.cost import cost
from game.games.spider.packed import (
    Board,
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
"""Added to a board's price each time the number of better ones with its hidden cards doubles."""
_MOVE = 40
"""Added for each move made, to keep the wins short."""

Standing = tuple[float, int, Trail | None]
"""A board's price, how many moves other than draws led to it, and which."""
Rivals = dict[Board, Standing]
"""The boards that compete for a place in the beam."""


class Beam:
    def __init__(self, start: Board, rows: list[bytes], budget: Budget) -> None:
        self.best: Trail | None = None
        """The win, or else the way to the cheapest board of those with the fewest draws left."""
        self._record = len(rows), inf
        self._start, self._rows, self._budget = start, rows, budget

    def wins(self, width: int) -> bool:
        rivals: Rivals = {self._start: (cost(self._start), 0, None)}
        for draws, row in enumerate(self._rows):
            # Any moment may be the right one to draw, so every board competes to go on.
            visited = self._play_out(rivals, len(self._rows) - draws, width)
            rivals = self._draw(_most_promising(visited, 3 * width), row)
        return any(map(is_clear, self._play_out(rivals, 0, width)))

    def _play_out(self, rivals: Rivals, draws_left: int, width: int) -> Rivals:
        """Moves on until that stops paying, and returns every board that was in the beam."""
        visited: Rivals = {}
        least, idle = inf, 0
        while rivals and idle < _PATIENCE:
            kept = _most_promising(rivals, width)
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
            rivals = _onward(kept, whole_run_shifts, visited)
            # Splitting runs makes wins longer, so it waits for a later beam with room to spare.
            if width > WIDTHS[0] and len(rivals) < width // 3:
                rivals = _onward(kept, every_shift, visited)
        return visited

    def _draw(self, boards: Rivals, row: bytes) -> Rivals:
        rivals: Rivals = {}
        for board, (_, moves, trail) in boards.items():
            if not self._budget.spend():
                return {}
            rivals.setdefault(*_filled_and_drawn(board, moves, trail, row))
        return rivals


def _onward(boards: Rivals, shifts: Callable[[Board], Iterable[Shift]], visited: Rivals) -> Rivals:
    rivals: Rivals = {}
    for board, (_, moves, trail) in boards.items():
        for shift in shifts(board):
            after = shifted(board, shift)
            if after not in visited and after not in rivals:
                rivals[after] = cost(after) + _MOVE * (moves + 1), moves + 1, Trail(shift, trail)
    return rivals


def _filled_and_drawn(
    board: Board, moves: int, trail: Trail | None, row: bytes
) -> tuple[Board, Standing]:
    """Each gap is filled in the way that best suits the row to come."""
    if may_draw(board):
        after = drawn(board, row)
        return after, (cost(after) + _MOVE * moves, moves, Trail(None, trail))
    shift = min(_fillings(board), key=lambda shift: cost(drawn(shifted(board, shift), row)))
    return _filled_and_drawn(shifted(board, shift), moves + 1, Trail(shift, trail), row)


def _fillings(board: Board) -> Iterator[Shift]:
    """Moves into the first gap that leave something behind."""
    gap = board.index(b"")
    for source, pile in enumerate(board):
        if len(pile) > 1:
            run = run_length(pile)
            yield source, gap, run if run < len(pile) else 1


def _most_promising(rivals: Rivals, width: int) -> Rivals:
    """The cheapest boards, with a handicap on look-alikes to keep the beam varied."""
    alike: Counter[tuple[int, ...]] = Counter()
    ranked = []
    for board in nsmallest(_SHORTLIST * width, rivals, key=lambda board: rivals[board][0]):
        look = tuple(map(hidden, board))
        ranked.append((rivals[board][0] + _SAMENESS * alike[look].bit_length(), board))
        alike[look] += 1
    return {board: rivals[board] for _, board in sorted(ranked)[:width]}
