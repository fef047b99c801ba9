"""What a run's number holds: its cards, its twists, its targets and the charms on offer.

A run in hand is replayed against this folder and `assets/rounds`, and scores are compared. So once
an edition is released, any change to how a run plays or scores needs a new EDITION.
"""

from datetime import date
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple
from zlib import crc32

from game.cards import LAST_DEAL
from game.cards.shuffle import shuffled
from game.engine.paths import ASSETS
from game.modes.challenge import Challenge, ChallengeFile
from game.modes.moon_run.charms import CHARMS, Charm
from game.modes.moon_run.hardships import NO_TWIST, TWISTS, Moon, Twist

RUN = "moon-run"
"""Stands for Moon Run, where a game is named."""
EDITION = 2
FULL_RUN, SHORT_RUN = 8, 4
"""Rounds. A kiosk's run and a match are short."""
SECOND = 60
"""Ticks. A run counts time in whole numbers, so that it replays exactly."""
RING_FILE, ARC_FILE = ASSETS / "rounds" / "ring.txt", ASSETS / "rounds" / "arc.txt.gz"

_TARGETS = (25, 50, 110, 200, 330, 540, 880, 1400)
_ENDLESS_GROWTH = 150
"""Each later target, as a percentage of the one before."""
_ARCS_AFTER = (2, 5)
_TRIES_APART = 41
"""How far along the deals a second try lies: past every round that a run could reach."""


class RunType(StrEnum):
    TIMED = auto()
    STROLL = auto()
    DAILY = auto()
    LATE = auto()
    """A day's run that was begun on another day."""
    MATCH = auto()
    """One try at each round, with no lives and no Crescent round."""

    @property
    def has_clock(self) -> bool:
        return self is not RunType.STROLL


RANKED = RunType.TIMED, RunType.STROLL, RunType.DAILY
"""Those that have top tens."""


class Leg(NamedTuple):
    """A place in a run. A Crescent round has the number of the round before it."""

    round: int = 1
    is_arc: bool = False

    def next(self, *, with_arcs: bool = True) -> "Leg":
        if with_arcs and not self.is_arc and self.round % FULL_RUN in _ARCS_AFTER:
            return Leg(self.round, is_arc=True)
        return Leg(self.round + 1)


def todays_number(day: date) -> int:
    """
    >>> todays_number(date(2030, 3, 14))
    20300314
    """
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(number: int) -> date:
    """ValueError if it is no day's number."""
    return date(number // 10_000, number // 100 % 100, number % 100)


def _order(count: int, number: int, purpose: str) -> list[int]:
    return shuffled([*range(count)], (number * 1_000_003 + crc32(purpose.encode())) % LAST_DEAL)


def _pick(count: int, number: int, purpose: str, turn: int) -> int:
    """No turn repeats an earlier one until all are used, since `count` is a prime."""
    start, stride = divmod(crc32(f"{number} {purpose}".encode()), count - 1)
    return (start + (1 + stride) * turn) % count


@cache
def _rings() -> list[list[int]]:
    """Those for a first round, and those for any other."""
    return [[*map(int, line.split())] for line in RING_FILE.read_text("ascii").splitlines()]


@cache
def _arcs() -> ChallengeFile:
    return ChallengeFile(ARC_FILE)


def ring_deal(number: int, round_: int, failures: int) -> int:
    """It depends on nothing that happened in other rounds, so two players meet the same cards."""
    deals = _rings()[round_ > 1]
    return deals[_pick(len(deals), number, "ring", round_ + _TRIES_APART * failures)]


def arc(number: int, round_: int) -> Challenge:
    return _arcs()[_pick(len(_arcs()), number, "arc", round_)]


def twist(number: int, moon: Moon, round_: int) -> Twist:
    if round_ % moon.twist_every:
        return NO_TWIST
    return TWISTS[_order(len(TWISTS), number, "twists")[round_ // 2 % len(TWISTS)]]


def target(number: int, moon: Moon, round_: int) -> int:
    points = _TARGETS[min(round_, FULL_RUN) - 1]
    for _ in range(FULL_RUN, round_):
        points = points * _ENDLESS_GROWTH // 100
    return rounded(points * moon.target * twist(number, moon, round_).target // 10_000)


def rounded(points: int) -> int:
    """Down, to a figure that is easy to keep in mind.

    >>> rounded(48), rounded(337), rounded(12_345)
    (45, 330, 12000)
    """
    step = max(5, 10 ** (len(str(points)) - 2))
    return int(max(step, points - points % step))


def offer(number: int, leg: Leg, held: list[Charm]) -> tuple[Charm, ...]:
    charms = [*CHARMS.values()]
    order = _order(len(charms), number, f"charms {leg.round} {leg.is_arc}")
    return tuple(charms[at] for at in order if charms[at] not in held)[:3]
