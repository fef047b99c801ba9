"""A search that any game can use, on Positions or on the game's own packed boards.

It is a cyclic best-first search. Each stage of the game has a queue, and each round expands the
best board of every stage in turn. The first round is a greedy search to the end, and later rounds
add alternatives at every stage, so an early mistake is reconsidered as often as a late one. No
board is discarded, so empty queues prove that the game is lost.
"""

from collections import defaultdict
from heapq import heappop, heappush
from math import inf
from typing import Generic

from game.cards import Move, Position
from game.solver.budget import Budget
from game.solver.strategy import AnyBoard, AnyMove, Strategy
from game.solver.trail import Trail, unwind
from game.solver.verdict import Finding, Verdict


def search(strategy: Strategy[Position, Move], position: Position, budget: Budget) -> Finding:
    exploration = Exploration(strategy, position)
    return Finding(exploration.run(budget), exploration.plays())


class Exploration(Generic[AnyBoard, AnyMove]):
    """A best-first search that can pause, so that several can take turns."""

    def __init__(self, strategy: Strategy[AnyBoard, AnyMove], start: AnyBoard) -> None:
        self._strategy = strategy
        self._seen = {strategy.key(start)}
        self._stage, self._cost = strategy.stage(start), inf
        self._queues: dict[int, list[tuple[float, int, AnyBoard, Trail[AnyMove]]]] = defaultdict(
            list
        )
        self._queues[self._stage].append((0, 0, start, None))
        self._furthest: Trail[AnyMove] = None
        self._best = self._stage, strategy.cost(start)

    def run(self, budget: Budget, states: float = inf) -> Verdict:
        """Continues for at most `states` more states. A verdict of won or lost is final."""
        steps, key_of, stage_of, cost_of, most_boards = self._strategy
        seen, queues = self._seen, self._queues
        pause = budget.spent + states
        if not self._stage:
            return Verdict.WINNABLE
        while queues and len(seen) <= most_boards and budget.spent < pause and budget.spend():
            board, trail = self._next()
            for plays, after in steps(board):
                if (key := key_of(after)) not in seen:
                    seen.add(key)
                    if not (stage := stage_of(after)):
                        self._stage, self._furthest = 0, (trail, plays)
                        return Verdict.WINNABLE
                    heappush(queues[stage], (cost_of(after), len(seen), after, (trail, plays)))
        return Verdict.UNKNOWN if queues else Verdict.LOST

    def plays(self) -> list[AnyMove]:
        """The moves that win, or else those that get furthest."""
        return unwind(self._furthest)

    def _next(self) -> tuple[AnyBoard, Trail[AnyMove]]:
        queues, stage = self._queues, self._stage
        # Stay at this stage as long as its best board is better than the one last expanded.
        if stage not in queues or queues[stage][0][0] >= self._cost:
            stage = self._stage = max([later for later in queues if later < stage] or queues)
        self._cost, _, board, trail = heappop(queues[stage])
        if not queues[stage]:
            del queues[stage]
        if trail and (stage, self._cost) < self._best:
            self._furthest, self._best = trail, (stage, self._cost)
        return board, trail
