"""A breadth-first search for a puzzle's goal. Puzzles are small, so it needs no pruning."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from game.cards import Move, Position
from game.cards.goals import Goal
from game.solver.budget import Budget
from game.solver.verdict import Finding, Verdict


class Task(NamedTuple):
    position: Position
    goal: Goal

    @property
    def is_done(self) -> bool:
        return self.goal.is_met(self.position)

    def after(self, move: Move) -> "Task":
        position = self.position.after(move)
        return Task(position, self.goal.after(self.position, position))

    def onward(self) -> Iterator[tuple[Move, "Task"]]:
        if not (self.is_done or self.goal.why_too_late(self.position)):
            yield from ((move, self.after(move)) for move in self.position.legal_moves())


def shortest(start: Task, budget: Budget) -> Finding:
    lines: dict[Task, tuple[Move, ...]] = {start: ()}
    waiting = deque(lines)
    while waiting and budget.spend():
        if (task := waiting.popleft()).is_done:
            return Finding(Verdict.WINNABLE, lines[task])
        for move, later in task.onward():
            if later not in lines:
                lines[later] = *lines[task], move
                waiting.append(later)
    return Finding(Verdict.UNKNOWN if waiting else Verdict.LOST)
