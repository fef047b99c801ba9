"""A match: two to six players take turns at the same cards, and the highest score wins.

>>> match = Match((Seat("Ann"), Seat("Bo")), number=7)
>>> match.next_up, match.entries[0].give_up_round() and match.entries[0].go_on(), match.next_up
(0, None, 1)
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.engine.text import tr_context
from game.modes.moon_run.course import SHORT_RUN, RunType
from game.modes.moon_run.run import Run
from game.play import dealer
from game.play.playthrough import Playthrough
from game.play.score import score
from game.play.ways import ARCADE

FEWEST_SEATS, MOST_SEATS = 2, 6
HEAD_STARTS = (0, 25, 50)
WAY = replace(ARCADE, title=tr_context("a contest", "Match"), is_classic=False)

Turns = Run | Playthrough
"""What one player plays in a match: a short run, or a single deal."""


class Seat(NamedTuple):
    name: str
    emblem: int = 0
    player: str | None = None
    """The id of the household's player, or None for a guest."""
    head_start: int = 0


@dataclass(eq=False)
class Match:
    """The players of a match, the cards that they share, and each one's play so far."""

    seats: tuple[Seat, ...]
    number: int
    game: str | None = None
    """The game, for a match of one Arcade deal. With None, the match is rounds of Moon Run."""
    options: tuple[str, ...] = ()
    first: int = 0
    """The seat that begins."""
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    entries: list[Turns] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.entries = [self._entry(seat.head_start) for seat in self.seats]

    def _entry(self, head_start: int) -> Turns:
        if self.game is None:
            return Run(self.number, RunType.MATCH, rounds=SHORT_RUN, head_start=head_start)
        deal = dealer.numbered(self.game, self.options, self.number)
        return Playthrough(deal, replace(WAY, head_start=head_start))

    @property
    def rounds(self) -> int:
        return 1 if self.game else SHORT_RUN

    @property
    def scores(self) -> list[int]:
        return [each.score if isinstance(each, Run) else score(each).total for each in self.entries]

    @property
    def turns_taken(self) -> list[int]:
        return [_turns_taken(entry) for entry in self.entries]

    @property
    def next_up(self) -> int | None:
        """The seat whose turn it is, or None when the match is over.

        Watching others play the same cards is an advantage, so each round begins one seat later.
        """
        taken, count = self.turns_taken, len(self.seats)
        if (done := min(taken)) == self.rounds:
            return None
        order = ((self.first + done + step) % count for step in range(count))
        return next(seat for seat in order if taken[seat] == done)


def _turns_taken(entry: Turns) -> int:
    if isinstance(entry, Playthrough):
        return 1 if entry.result else 0
    return SHORT_RUN if entry.over else entry.round.leg.round - 1


def places(scores: Sequence[int]) -> list[int]:
    """
    >>> places([300, 900, 300, 100])
    [2, 1, 2, 4]
    """
    return [1 + sum(other > own for other in scores) for own in scores]
