"""What a run's number decides: its cards, its twists, its targets and the charms on offer.

An unfinished run is resumed by replaying it with this folder's code and `assets/rounds`, and scores
are compared in top tens. So once an edition is released, any change to how a run plays or scores
needs a new EDITION.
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
"""Moon Run's key, wherever the name of a game is expected."""
EDITION = 2
FULL_RUN, SHORT_RUN = 8, 4
"""The number of rounds in a run. A kiosk's run and a match are short."""
SECOND = 60
"""The ticks in a second. A run counts time in whole numbers, so that it replays exactly."""
RING_FILE, ARC_FILE = ASSETS / "rounds" / "ring.txt", ASSETS / "rounds" / "arc.txt.gz"

_TARGETS = (25, 50, 110, 200, 330, 540, 880, 1400)
_ENDLESS_GROWTH = 150
"""Each later target, as a percentage of the one before."""
_ARCS_AFTER = (2, 5)
_TRIES_APART = 41
"""Each retry of a round skips this many deals: more rounds than a run lasts in practice."""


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
"""The types of run that have top tens."""


class Leg(NamedTuple):
    """Which round of a run. A Crescent round has the number of the round before it."""

    round: int = 1
    is_crescent: bool = False

    def next(self, *, with_arcs: bool = True) -> "Leg":
        if with_arcs and not self.is_crescent and self.round % FULL_RUN in _ARCS_AFTER:
            return Leg(self.round, is_crescent=True)
        return Leg(self.round + 1)


def todays_number(day: date) -> int:
    """
    >>> todays_number(date(2030, 3, 14))
    20300314
    """
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(number: int) -> date:
    """The day of a daily run's number. Raises ValueError if the number is not a date."""
    return date(number // 10_000, number // 100 % 100, number % 100)


def _order(count: int, number: int, purpose: str) -> list[int]:
    return shuffled([*range(count)], (number * 1_000_003 + crc32(purpose.encode())) % LAST_DEAL)


def _pick(count: int, number: int, purpose: str, turn: int) -> int:
    """An index below `count`. No two turns give the same one until all have been used.

    That holds only if `count` is a prime.
    """
    start, stride = divmod(crc32(f"{number} {purpose}".encode()), count - 1)
    return (start + (1 + stride) * turn) % count


@cache
def _rings() -> list[list[int]]:
    """Two lists of deal numbers: one for the first round, and one for all later rounds."""
    return [[*map(int, line.split())] for line in RING_FILE.read_text("ascii").splitlines()]


@cache
def _arcs() -> ChallengeFile:
    return ChallengeFile(ARC_FILE)


def ring_deal(number: int, round_: int, failures: int) -> int:
    """A round's deal number. Other rounds do not affect it, so two players get the same cards."""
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
    """Rounds down to a figure that is easy to keep in mind.

    >>> rounded(48), rounded(337), rounded(12_345)
    (45, 330, 12000)
    """
    step = max(5, 10 ** (len(str(points)) - 2))
    return int(max(step, points - points % step))


def offer(number: int, leg: Leg, held: list[Charm]) -> tuple[Charm, ...]:
    charms = [*CHARMS.values()]
    order = _order(len(charms), number, f"charms {leg.round} {leg.is_crescent}")
    return tuple(charms[at] for at in order if charms[at] not in held)[:3]
