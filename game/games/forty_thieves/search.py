"""Forty Thieves: the cyclic search of `solver.best_first`, on packed boards for speed."""

from heapq import heappop, heappush
from math import inf

from game.cards import Move, Position
from game.games.forty_thieves.cost import cost
from game.games.forty_thieves.packed import PackedBoard, board_of, key, steps, with_spares_up
from game.solver.budget import Budget
from game.solver.trail import Trail, unwind
from game.solver.verdict import Finding, Verdict

MOST_BOARDS = 350_000
"""At about 0.5 KiB each, this keeps a search well under 300 MiB."""

Queue = list[tuple[int, int, int, PackedBoard, Trail[Move]]]
"""Boards by cost and then by age, each with the length of its trail."""


def search(position: Position, budget: Budget) -> Finding:
    line, board = with_spares_up((), board_of(position))
    stage = least_stage = _stage(board)
    furthest: Trail[Move] = None, line
    queues: list[Queue] = [[] for _ in range(stage)] + [[(0, 0, 0, board, furthest)]]
    seen = {key(board)}
    price, expanded = inf, 0
    while least_stage:
        if expanded == len(seen):
            return Finding(Verdict.LOST, unwind(furthest))
        if len(seen) > MOST_BOARDS or not budget.spend():
            return Finding(Verdict.UNKNOWN, unwind(furthest))
        # Stay at this stage as long as its best board is better than the one last expanded.
        if not queues[stage] or queues[stage][0][0] >= price:
            stage = _next_stage(queues, stage)
        price, _, length, board, trail = heappop(queues[stage])
        expanded += 1
        for step in steps(board):
            line, after = with_spares_up(*step)
            if (name := key(after)) not in seen:
                seen.add(name)
                reached, moves, onward = _stage(after), length + len(line), (trail, line)
                heappush(queues[reached], (cost(after, moves), len(seen), moves, after, onward))
                if reached < least_stage:
                    least_stage, furthest = reached, onward
    return Finding(Verdict.WINNABLE, unwind(furthest))


def _stage(board: PackedBoard) -> int:
    """How many cards are still to be drawn, plus how many are still to go up."""
    return 2 * len(board.stock) + sum(map(len, board.piles))


def _next_stage(queues: list[Queue], stage: int) -> int:
    """The next lower stage that has a board queued, wrapping round to the highest."""
    while True:
        stage = (stage - 1) % len(queues)
        if queues[stage]:
            return stage
