"""Telling a position that can get somewhere from one that only goes round in circles."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

State = TypeVar("State", bound=Hashable)

MOST_STATES = 1500
"""Keeps the question quick enough to ask after every move."""


def only_circles(start: State, steps: Callable[[State], Iterable[State | None]]) -> bool:
    """Whether no chain of steps makes progress. `steps` yields None for a step that does.

    Past MOST_STATES the answer is no: a player is never told of a dead end that is not proven.
    """
    seen, queue = {start}, deque([start])
    while queue:
        for state in steps(queue.popleft()):
            if state is None or len(seen) > MOST_STATES:
                return False
            if state not in seen:
                seen.add(state)
                queue.append(state)
    return True
