"""The hint for a position that has no known win."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from game.rules import Move, Position
from game.solver.habits import ideas


def best_plan(history: Sequence[Position], plan: tuple[Move, ...]) -> tuple[Move, ...]:
    """The plan in hand, else a rule of thumb, else any move: the first that leads somewhere new.

    Where nothing does, it is the way to the position left longest ago, so no corner goes untried.
    """
    position = history[-1]
    moves = position.legal_moves()
    for idea in chain([plan] if plan else [], ideas(position, Random(0)), zip(moves)):
        if position.after(idea[0]) not in history:
            return idea
    visits = {earlier: turn for turn, earlier in enumerate(history)}
    return min(zip(moves), key=lambda idea: visits[position.after(*idea)], default=())
