"""Detecting dead ends: positions that have legal moves, but only ones that go round in circles."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

State = TypeVar("State", bound=Hashable)

MOST_STATES = 5000


def progress_checks(
    start: State, steps: Callable[[State], Iterable[State | None]]
) -> Iterator[bool]:
    """Searches from `start`, and yields for each step whether it makes progress.

    `steps` gives the states that follow from a state, or None for a step that makes progress. After
    MOST_STATES states every step counts as progress, so that the player is never told of a dead end
    that has not been proven.
    """
    seen, queue = {start}, deque([start])
    while queue:
        for state in steps(queue.popleft()):
            yield state is None or len(seen) > MOST_STATES
            if state is not None and state not in seen:
                seen.add(state)
                queue.append(state)
