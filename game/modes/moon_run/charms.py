"""Charms last a run, add up, and leave the cards alone."""

from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.text import Text, tr, tr_context


class Charm(StrEnum):
    HOURGLASS = auto()
    EMBER = auto()
    COMET = auto()
    FEATHER = auto()
    FIREFLY = auto()
    STAR = auto()
    PEARL = auto()


OF_THE_CLOCK = (Charm.HOURGLASS, Charm.EMBER, Charm.COMET)


class Blurb(NamedTuple):
    name: Text
    about: Text


BLURBS = {
    Charm.HOURGLASS: Blurb(tr_context("charm", "Hourglass"), tr("The moon sets more slowly.")),
    Charm.EMBER: Blurb(tr_context("charm", "Ember"), tr("Your combo drains more slowly.")),
    Charm.COMET: Blurb(tr_context("charm", "Comet"), tr("More points, but less time.")),
    Charm.FEATHER: Blurb(tr_context("charm", "Feather"), tr("Forgives a miss in every round.")),
    Charm.FIREFLY: Blurb(tr_context("charm", "Firefly"), tr("One more life.")),
    Charm.STAR: Blurb(tr_context("charm", "North Star"), tr("Your combo can climb two higher.")),
    Charm.PEARL: Blurb(tr_context("charm", "Pearl"), tr("Triples the bonus for no misses.")),
}


class Powers(NamedTuple):
    """What the charms in hand add up to. Shares are whole percentages, so replays are exact."""

    time: int
    drain: int
    points: int
    forgiven: int
    highest_combo: int
    flawless: int
    head_start: int = 0

    @classmethod
    def of(cls, charms: list[Charm]) -> "Powers":
        held = Counter(charms)
        return cls(
            time=100 * (100 + 15 * held[Charm.HOURGLASS]) // (100 + 10 * held[Charm.COMET]),
            drain=10_000 // (100 + 45 * held[Charm.EMBER]),
            points=100 + 30 * held[Charm.COMET],
            forgiven=held[Charm.FEATHER],
            highest_combo=8 + 2 * held[Charm.STAR],
            flawless=100 + 200 * held[Charm.PEARL],
        )
