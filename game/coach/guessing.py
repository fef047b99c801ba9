"""The hint for a position that has no known win."""

from collections.abc import Iterator, Sequence
from random import Random

from game.cards import Position
from game.solver import solve
from game.solver.habits import Idea, ideas

_STATES_IN_A_FRAME = 12


def best_plan(history: Sequence[Position], current_plan: Idea) -> Idea:
    """The best plan whose first move leads to a position that has not been visited.

    If none does, it goes to the position visited longest ago, so every move is tried in time.
    """
    position = history[-1]
    for plan in _plans(position, current_plan):
        if plan and position.after(plan[0]) not in history:
            return plan
    visits = {earlier: turn for turn, earlier in enumerate(history)}
    moves = ((move,) for move in position.legal_moves())
    return min(moves, key=lambda plan: visits[position.after(*plan)], default=())


def _plans(position: Position, current_plan: Idea) -> Iterator[Idea]:
    yield current_plan
    yield from ideas(position, Random(0))
    if position.redeals is None:
        # With unlimited redeals, any pointless move makes every draw lead to a new position, so
        # hints would cycle through the stock again and again. Try a short search first.
        yield solve(position, states=_STATES_IN_A_FRAME).line
    yield from ((move,) for move in position.legal_moves())
