"""The hint for a position that has no known win."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from game.rules import Move, Position
from game.solver.habits import ideas


def guess(history: Sequence[Position], plans: dict[Position, tuple[Move, ...]]) -> Move | None:
    """The first move of the best plan that leads somewhere new. The plan is kept in `plans`."""
    position = history[-1]
    visits = {
        earlier: turn
        for turn, earlier in enumerate(history)
        if (earlier.cards_left, earlier.redeals) == (position.cards_left, position.redeals)
    }
    moves = position.legal_moves()
    known = [plan] if (plan := plans.get(position)) else []
    for plan in chain(known, ideas(position, Random(0)), ((move,) for move in moves)):
        if position.after(plan[0]) not in visits:
            plans[position] = plan
            return plan[0]
    return min(moves, key=lambda move: visits[position.after(move)], default=None)
