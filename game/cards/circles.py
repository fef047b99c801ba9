"""Telling a position that can get somewhere from one that only goes round in circles."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

State = TypeVar("State", bound=Hashable)

MOST_STATES = 5000


def progress_checks(
    start: State, steps: Callable[[State], Iterable[State | None]]
) -> Iterator[bool]:
    """For each step within reach, whether it makes progress, which `steps` shows by a None.

    Past MOST_STATES the answer is yes: a player is never told of a dead end that is not proven.
    """
    seen, queue = {start}, deque([start])
    while queue:
        for state in steps(queue.popleft()):
            yield state is None or len(seen) > MOST_STATES
            if state is not None and state not in seen:
                seen.add(state)
                queue.append(state)
