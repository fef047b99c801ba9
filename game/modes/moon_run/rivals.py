"""What a run is played against: the top ten, or on an empty board some round numbers."""

from collections.abc import Iterator, Sequence
from itertools import count

from game.engine.text import Text, tr
from game.modes.moon_run.run import Run
from game.store.records import HighScore, next_to_beat

RECORD = tr("A new record!")


def milestone(score: int) -> int:
    """The next of 2,000, 5,000, 10,000, 20,000 and so on."""
    goals: Iterator[int] = (step * 10**power for power in count(3) for step in (2, 5, 10))
    return next(goal for goal in goals if goal > score)


def cheer(rivals: Sequence[HighScore], before: int, after: int, run: Run) -> Text | None:
    """For a score that has just passed one of them."""
    if not rivals:
        return tr("Goal reached!") if after >= milestone(before) else None
    rival = next_to_beat(rivals, before)
    if not rival or after <= rival.score:
        return None
    if next_to_beat(rivals, after) or not run.has_lives:
        return tr("You passed {name}!", name=rival.name)
    return RECORD
