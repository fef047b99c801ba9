"""A best-first search over the rules' own positions."""

from heapq import heappop, heappush

from game.rules import Move, Position
from game.solver.budget import Budget
from game.solver.verdict import Finding, Verdict

_MOST_STATES = 100_000


def search(position: Position, budget: Budget) -> Finding:
    seen = {position}
    queue: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, 0, position, ())]
    best: tuple[int, tuple[Move, ...]] = (position.cards_left, ())
    while queue:
        if not budget.spend() or len(seen) > _MOST_STATES:
            return Finding(Verdict.UNKNOWN, best[1])
        _, _, here, line = heappop(queue)
        if here.is_won:
            return Finding(Verdict.WINNABLE, line)
        best = min(best, (here.cards_left, line))
        for move in here.legal_moves():
            if (there := here.after(move)) not in seen:
                seen.add(there)
                heappush(queue, (there.cards_left, -len(seen), there, (*line, move)))
    return Finding(Verdict.LOST, best[1])
