"""The three things that each day brings, and the days in a row on which one was done."""

from collections import Counter
from collections.abc import Set
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from game.engine.text import Text, tr_plural
from game.games import MAIN_GAMES
from game.modes.moon_run.course import RUN

EVENTS = (*MAIN_GAMES, RUN)


class Done(NamedTuple):
    """A day's deal that was won, or its run that was finished after a real try."""

    day: date
    event: str
    late: bool
    again: bool
    """Whether the player had tried these cards before."""
    seconds: float
    score: int


def streak(days: Set[date], today: date) -> int:
    """The days in a row up to today. A streak is not broken until today is over.

    >>> streak({date(2030, 3, day) for day in (10, 12, 13)}, today=date(2030, 3, 14))
    2
    """
    # After travelling west across time zones, a player may have done tomorrow's already.
    near = (today + timedelta(ahead) for ahead in (1, 0, -1))
    last = next((day for day in near if day in days), today)
    return next(back for back in count() if last - timedelta(back) not in days)


def longest_streak(days: Set[date]) -> int:
    """
    >>> longest_streak({date(2030, 3, day) for day in (1, 2, 3, 10, 11)})
    3
    """
    # Within one streak, a day's ordinal minus its index in the sorted list is constant.
    offsets = Counter(day.toordinal() - place for place, day in enumerate(sorted(days)))
    return max(offsets.values(), default=0)


def in_a_row(days: int) -> Text:
    return tr_plural("{count} day in a row", "{count} days in a row", days)
