"""The forty-eight puzzles, in their eight constellations. A puzzle keeps its number for ever."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from game.engine.paths import ASSETS
from game.engine.text import Text, tr, tr_context
from game.modes.challenge import ChallengeFile
from game.play.playthrough import Deal, Playthrough
from game.play.ways import Way

FILE = ASSETS / "puzzles.txt.gz"
STARS_EACH = 6
_OPEN_AT_ONCE = 3
_WAY = Way(tr("Puzzle"), tr("Light a star."), "star", has_finish=False, is_classic=False)


class Star(IntEnum):
    PALE = 1
    """Solved with the coach's help."""
    BRIGHT = 2


Stars = Mapping[int, Star]
"""The stars that a player has lit, by puzzle number."""


class Constellation(NamedTuple):
    key: str
    first: int
    name: Text
    subject: Text
    idea: Text

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + STARS_EACH)

    def is_finished(self, stars: Stars) -> bool:
        return all(number in stars for number in self.numbers)


_LESSONS = {
    "key": (
        tr_context("constellation", "The Key"),
        tr("First steps"),
        tr("Every card is on show, and Undo is free."),
    ),
    "shovel": (
        tr_context("constellation", "The Shovel"),
        tr("Digging"),
        tr("To dig out a card, lay its covers on their own suit. Choose with care where they go."),
    ),
    "scales": (
        tr_context("constellation", "The Scales"),
        tr("Twin foundations"),
        tr("When both foundations want a card, see which of them you could build on next."),
    ),
    "candle": (
        tr_context("constellation", "The Candle"),
        tr("Keeping a pile alive"),
        tr("An empty pile is gone for good. Keep its last card there for others to land on."),
    ),
    "whale": (
        tr_context("constellation", "The Whale"),
        tr("What a shuffle brings up"),
        tr("A shuffle brings up each card marked with a moon, and buries the tops. Time it well."),
    ),
    "boat": (
        tr_context("constellation", "The Boat"),
        tr("Before a shuffle"),
        tr("Before you shuffle, move cards to the piles where you will want them afterwards."),
    ),
    "anchor": (
        tr_context("constellation", "The Anchor"),
        tr("Holding a card back"),
        tr("You never have to play a card. Let one go by if another needs its place more."),
    ),
    "crown": (
        tr_context("constellation", "The Crown"),
        tr("All together"),
        tr("No one idea is enough now. Plan to the end before you begin."),
    ),
}
CONSTELLATIONS = tuple(
    Constellation(key, 1 + STARS_EACH * turn, *words)
    for turn, (key, words) in enumerate(_LESSONS.items())
)
NUMBERS = range(1, 1 + STARS_EACH * len(CONSTELLATIONS))


def constellation_of(number: int) -> Constellation:
    return CONSTELLATIONS[(number - 1) // STARS_EACH]


def open_constellations(stars: Stars) -> list[Constellation]:
    """Those with a star lit, and the first three unfinished ones, so that nobody is stuck."""
    unfinished = [each for each in CONSTELLATIONS if not each.is_finished(stars)]
    lit = {constellation_of(number) for number in stars}
    return [each for each in CONSTELLATIONS if each in lit or each in unfinished[:_OPEN_AT_ONCE]]


def next_to_try(stars: Stars, after: int = 0) -> int | None:
    """The puzzle to suggest: an open unsolved one, or else one that was solved with help."""
    numbers = [number for each in open_constellations(stars) for number in each.numbers]
    left = [
        number for number in numbers if stars.get(number) is not Star.BRIGHT and number != after
    ]
    return min(left, key=lambda number: (number in stars, number < after), default=None)


@cache
def _shelf() -> ChallengeFile:
    return ChallengeFile(FILE)


@dataclass(eq=False)
class Attempt(Playthrough):
    """One try at a puzzle."""

    number: int = 1


def attempt(number: int) -> Attempt:
    start, line, goal = _shelf()[number - 1]
    return Attempt(Deal(start, line=line), replace(_WAY, goal=goal), number=number)
