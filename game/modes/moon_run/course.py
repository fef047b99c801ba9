"""What a run's number holds: its rounds, their clocks and the charms on offer.

A saved run is replayed against this package and the shelves, and scores are compared. So once an
edition is released, any change to how a run plays or scores needs a new EDITION.
"""

from datetime import date
from enum import StrEnum, auto
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from game.cards import LAST_DEAL
from game.cards.shuffle import shuffled
from game.engine.paths import ASSETS
from game.modes.challenge import Challenge, ChallengeFile
from game.modes.moon_run.charms import OF_THE_CLOCK, Charm

RUN = "moon-run"
"""Stands for Moon Run, where a game is named."""
EDITION = 1
ROUNDS_A_MONTH, ROUNDS_A_MATCH = 8, 4
SECOND = 60
"""Ticks. A run counts time in whole numbers, so that it replays exactly."""

_PACES = (156, 138, 118, 98, 78, 68, 62, 58)
"""The ticks allowed for each move, in each round of the first month."""
_QUICKER = 94
"""Each later round's pace, as a percentage of the one before."""
_TIME_TO_LOOK = 5 * SECOND
_TRIES_APART = 41
"""How far along its shelf a second try lies: past every round that a run could reach."""


class RunType(StrEnum):
    TIMED = auto()
    STROLL = auto()
    DAILY = auto()
    LATE = auto()
    """A day's run that was begun on another day."""
    MATCH = auto()
    """One try at each of the first rounds, with no lives and no Eclipse."""

    @property
    def has_clock(self) -> bool:
        return self is not RunType.STROLL


RANKED = RunType.TIMED, RunType.STROLL, RunType.DAILY
"""The modes that have a top ten."""


class RoundType(StrEnum):
    RING = auto()
    ARC = auto()
    ECLIPSE = auto()


class Leg(NamedTuple):
    """A place in a run. An Eclipse has the number of the round before it."""

    round: int = 1
    eclipse: bool = False

    @property
    def kind(self) -> RoundType:
        if self.eclipse:
            return RoundType.ECLIPSE
        return RoundType.RING if self.round % 2 else RoundType.ARC

    @property
    def month(self) -> int:
        return (self.round - 1) // ROUNDS_A_MONTH + 1

    @property
    def night(self) -> int:
        """From 1, a new moon, to 8, a full one."""
        return (self.round - 1) % ROUNDS_A_MONTH + 1

    @property
    def strength(self) -> int:
        if self.eclipse:
            return min(self.round // 4, 3)
        return (self.round + 1) // 2 if self.month == 1 else min(self.month + 3, 6)

    @property
    def next(self) -> "Leg":
        if self.round % 4 == 0 and not self.eclipse:
            return Leg(self.round, eclipse=True)
        return Leg(self.round + 1)

    def allowance(self, moves: int) -> int:
        """All the ticks that there are for a line of so many moves."""
        if self.eclipse:
            return 30 * SECOND + moves * 2 * SECOND
        pace = 100 * _PACES[min(self.round, ROUNDS_A_MONTH) - 1]
        for _ in range(ROUNDS_A_MONTH, self.round):
            pace = pace * _QUICKER // 100
        # In an Arc the next move has to be found among many piles.
        return _TIME_TO_LOOK + moves * pace * (14 if self.kind is RoundType.ARC else 10) // 1000


FIRST_OF_THEIR_KIND = Leg(1), Leg(2), Leg(4, eclipse=True)


def todays_number(day: date) -> int:
    """
    >>> todays_number(date(2030, 3, 14))
    20300314
    """
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(number: int) -> date:
    """ValueError if it is no day's number."""
    return date(number // 10_000, number // 100 % 100, number % 100)


def shelf_file(kind: RoundType, strength: int) -> Path:
    return ASSETS / "rounds" / f"{kind}-{strength}.txt.gz"


@lru_cache(maxsize=2)
def _shelf(kind: RoundType, strength: int) -> ChallengeFile:
    return ChallengeFile(shelf_file(kind, strength))


def _order(count: int, number: int, purpose: str) -> list[int]:
    return shuffled([*range(count)], (number * 1_000_003 + crc32(purpose.encode())) % LAST_DEAL)


def challenge(number: int, leg: Leg, failures: int) -> Challenge:
    """It depends on nothing that happened in other rounds, so two players meet the same cards."""
    shelf = _shelf(leg.kind, leg.strength)
    order = _order(len(shelf), number, f"{leg.kind} {leg.strength}")
    return shelf[order[(leg.round + _TRIES_APART * failures) % len(shelf)]]


def offer(number: int, mode: RunType, leg: Leg) -> tuple[Charm, ...]:
    """The charms to choose between once a leg is won: two after every second round, or none."""
    if leg.kind is not RoundType.ARC or is_last(mode, leg.next):
        return ()
    useless = {RunType.STROLL: OF_THE_CLOCK, RunType.MATCH: (Charm.FIREFLY,)}.get(mode, ())
    charms = [charm for charm in Charm if charm not in useless]
    return tuple(charms[at] for at in _order(len(charms), number, f"charms {leg.round}")[:2])


def is_last(mode: RunType, leg: Leg) -> bool:
    ends = {RunType.STROLL: Leg(ROUNDS_A_MONTH, eclipse=True), RunType.MATCH: Leg(ROUNDS_A_MATCH)}
    return leg == ends.get(mode)
