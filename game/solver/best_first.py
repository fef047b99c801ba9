"""A search that any game can use, over the rules' own positions.

It is a cyclic best-first search. Each stage of the game has a queue, and each round expands the
best position of every stage in turn. The first round is a greedy dive, and later ones widen it
like a beam, so an early mistake is reconsidered as often as a late one. Nothing is thrown away:
when the queues run dry, the game is lost.
"""

from collections import defaultdict
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.cards import Move, Position
from game.solver.budget import Budget
from game.solver.strategy import Strategy, step
from game.solver.verdict import Finding, Verdict

MOST_POSITIONS = 150_000
"""At about 1.5 KiB each, this keeps a search under 300 MiB."""


class _Trail(NamedTuple):
    """A step not yet taken. Few ever are, so it keeps the position it leaves, not the new one."""

    origin: Position
    moves: tuple[Move, ...] = ()
    earlier: "_Trail | None" = None

    def line(self) -> list[Move]:
        steps = []
        trail: _Trail | None = self
        while trail:
            steps.append(trail.moves)
            trail = trail.earlier
        return [move for moves in reversed(steps) for move in moves]


def search(strategy: Strategy, position: Position, budget: Budget) -> Finding:
    stage = strategy.stage(position)
    furthest, least_left = _Trail(position), (stage, position.cards_left)
    seen = {strategy.key(position)}
    queues: dict[int, list[tuple[float, int, _Trail]]] = defaultdict(list)
    queues[stage].append((0, 0, furthest))
    cost = inf
    while queues:
        if not budget.spend() or len(seen) > MOST_POSITIONS:
            return Finding(Verdict.UNKNOWN, furthest.line())
        # The round lingers at a stage for as long as it is finding better positions there.
        if stage not in queues or queues[stage][0][0] >= cost:
            stage = max((later for later in queues if later < stage), default=max(queues))
        cost, _, trail = heappop(queues[stage])
        if not queues[stage]:
            del queues[stage]
        _, here = step(trail.origin, *trail.moves)
        if (stage, here.cards_left) < least_left:
            furthest, least_left = trail, (stage, here.cards_left)
        for moves, there in strategy.steps(here):
            if (key := strategy.key(there)) not in seen:
                seen.add(key)
                onward = _Trail(here, moves, trail)
                if there.is_won:
                    return Finding(Verdict.WINNABLE, onward.line())
                heappush(queues[strategy.stage(there)], (strategy.cost(there), len(seen), onward))
    return Finding(Verdict.LOST, furthest.line())
