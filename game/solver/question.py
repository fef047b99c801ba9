"""What the coach asks about a position, and how that is answered."""

from collections.abc import Callable
from typing import NamedTuple

from game.cards import Move, Position
from game.cards.goals import CLEAR, Goal
from game.solver import Verdict, solve
from game.solver.budget import Budget
from game.solver.goal_search import Task, shortest
from game.solver.verdict import Finding


class EarlierWin(NamedTuple):
    """An earlier position of the same game, and the moves that win from there."""

    position: Position
    line: tuple[Move, ...]


class Question(NamedTuple):
    position: Position
    seconds: float
    lead: EarlierWin | None = None
    goal: Goal = CLEAR


def answer(
    question: Question, cancelled: Callable[[], bool] | None = None, states: int | None = None
) -> Finding:
    """Answers a question.

    If `states` is given, it limits each search instead of the clock, so that the answer is
    repeatable.
    """
    from game.solver.rejoin import rejoin

    position = question.position
    seconds = question.seconds if states is None else None
    if question.goal != CLEAR:
        return shortest(Task(position, question.goal), Budget(seconds, states, cancelled))
    # A quick look for a dead end or a way back to the known win gets at most half of the time.
    quick = Budget(seconds and seconds / 2, states, cancelled)
    if not position.is_won and not any(way or quick.overdue() for way in position.ways_on()):
        return Finding(Verdict.LOST)
    if question.lead and (line := rejoin(position, *question.lead, quick)):
        return Finding(Verdict.WINNABLE, line)
    left = seconds and max(seconds / 2, seconds - quick.elapsed)
    solution = solve(position, seconds=left, states=states, cancelled=cancelled)
    return Finding(solution.verdict, solution.line)
