"""Everything that can happen in a puzzle, and what that tells of its ideas and its difficulty."""

from collections.abc import Callable, Iterable
from random import Random

from game.cards import DRAW, REDEAL, Move, Position
from game.solver.goal_search import Task
from game.solver.habits import ideas
from tools.players import Player

MOST_TASKS = 2000
"""So that the coach can look at all of a puzzle in about a second."""
_PATIENCE, _EAGERNESS = 60, 4

Habit = Callable[[Position, list[Move], str], list[Move]]
"""Of the legal moves, those that occur to a player who lacks an idea, given the last route."""


def never_digs(position: Position, moves: list[Move], last: str) -> list[Move]:
    return [move for move in moves if move.route != "tt"]


def feeds_the_shorter_twin(position: Position, moves: list[Move], last: str) -> list[Move]:
    ups = [move for move in moves if move.route == "tf"]
    ups.sort(key=lambda move: (len(position.pile(move.target)), move.target), reverse=True)
    return [*{move.source: move for move in ups}.values(), *(m for m in moves if m not in ups)]


def empties_piles(position: Position, moves: list[Move], last: str) -> list[Move]:
    """It lays no card on a pile's last one while that could go up."""
    ready = {m.source for m in moves if m.route == "tf" and len(position.pile(m.source)) == 1}
    return [move for move in moves if move.target not in ready]


def shuffles_last(position: Position, moves: list[Move], last: str) -> list[Move]:
    """It shuffles only when it sees no card to put up or to dig for."""
    stuck = next(ideas(position, Random(0)), ()) == (REDEAL,)
    return [move for move in moves if move != REDEAL or stuck]


def never_arranges(position: Position, moves: list[Move], last: str) -> list[Move]:
    return [move for move in moves if move != REDEAL or last != "tt"]


def always_plays(position: Position, moves: list[Move], last: str) -> list[Move]:
    return [move for move in moves if move != DRAW] or moves


class TooLargeError(Exception):
    pass


class Map:
    """Tasks are known by number, and the start is 0."""

    def __init__(self, start: Task) -> None:
        self._tasks, numbers = [start], {start: 0}
        self._ways: list[dict[Move, int]] = []
        for task in self._tasks:
            self._ways.append({})
            for move, later in task.onward():
                if (number := numbers.setdefault(later, len(numbers))) == len(self._tasks):
                    self._tasks.append(later)
                self._ways[-1][move] = number
            if len(numbers) > MOST_TASKS:
                raise TooLargeError
        self._done = [task.is_done for task in self._tasks]

    def can_be_solved(self, *habits: Habit) -> bool:
        waiting = [(0, "")]
        seen = set(waiting)
        for number, last in waiting:
            if self._done[number]:
                return True
            moves = list(self._ways[number])
            for habit in habits:
                moves = habit(self._tasks[number].position, moves, last)
            fresh = {(self._ways[number][move], move.route) for move in moves} - seen
            seen |= fresh
            waiting += fresh
        return False

    def needs(self, lacks: Iterable[Habit]) -> list[Habit]:
        """The habits with which it cannot be solved."""
        return [habit for habit in lacks if not self.can_be_solved(habit)]

    def difficulty(self) -> float:
        """The tries that it takes on average, for a player who likes to score and never plans."""
        odds = [
            [
                (there, _EAGERNESS if move.route in ("tf", "wt") else 1)
                for move, there in ways.items()
            ]
            for ways in self._ways
        ]
        totals = [sum(weight for _, weight in ways) or 1 for ways in odds]
        chances = [*map(float, self._done)]
        for _ in range(_PATIENCE):
            chances = [
                done or sum(chances[there] * weight for there, weight in ways) / total
                for done, ways, total in zip(self._done, odds, totals, strict=True)
            ]
        return 1 / max(chances[0], 1e-12)


def solves(player: Player, task: Task, seed: int) -> bool:
    for move in player(task.position, Random(seed)).moves:
        if (task := task.after(move)).is_done or task.goal.why_too_late(task.position):
            break
    return task.is_done
