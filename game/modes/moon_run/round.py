"""One try at one round: the referee's game, under a setting moon, for points."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate

from game.cards import DRAW, REDEAL, Move, Position
from game.engine.text import Text, tr
from game.modes.challenge import Challenge
from game.modes.moon_run import titles
from game.modes.moon_run.charms import Powers
from game.modes.moon_run.combo import Combo
from game.modes.moon_run.course import FIRST_OF_THEIR_KIND, SECOND, Leg, RunType
from game.play.events import Event, Played, Scored
from game.play.playthrough import Deal, Playthrough
from game.play.referee import Referee
from game.play.score import head_start

CARD, CLEARED, FLAWLESS, A_SECOND_LEFT, ECLIPSE = 50, 200, 150, 20, 3000
"""Points. The combo multiplies a card's, and the round's number those for clearing it."""
MISS = 3 * SECOND
MOONRISE = 80
"""The ticks that a round's cards take to be dealt, which cost nothing."""
_GIVEN_BACK = 30
"""The percentage of a round's time that is earned, card by card."""
_IDLE_MOVES = 2
"""In a Stroll, so many in a row break the combo."""


class Outcome(Enum):
    CLEARED = auto()
    MOONSET = auto()
    STUCK = auto()


@dataclass(frozen=True)
class Missed(Event):
    """A card was tried where it does not fit."""

    forgiven: bool


@dataclass(frozen=True)
class RoundEnded(Event):
    pass


def by_hand(start: Position, moves: Sequence[Move]) -> list[Move]:
    """An empty waste fills itself, so those draws are nobody's moves."""
    trail = accumulate(moves, Position.after, initial=start)
    return [move for move, at in zip(moves, trail, strict=False) if move != DRAW or at.waste]


class Round:
    """A challenge, its clock and its points."""

    def __init__(
        self, leg: Leg, challenge: Challenge, mode: RunType, powers: Powers, combo: Combo
    ) -> None:
        self.leg, self.challenge, self.powers = leg, challenge, powers
        self.playthrough = Playthrough(Deal(challenge.start), titles.WAY)
        self.referee = Referee(self.playthrough)
        self.outcome: Outcome | None = None
        self.ticks = self.misses = self.card_points = self.best_combo = 0
        self._timed, self._combo, self._idle = mode.has_clock, combo, 0
        allowance = leg.allowance(len(challenge.line)) * powers.time // 100
        self._lift = allowance * _GIVEN_BACK // 100 // challenge.start.cards_left
        self.light = self.most_light = allowance * (100 - _GIVEN_BACK) // 100
        """The ticks until moonset."""

    @property
    def is_practice(self) -> bool:
        """The first round of each kind teaches itself, so its clock waits for the first card."""
        return self.leg in FIRST_OF_THEIR_KIND and not self.card_points

    @property
    def own_moves(self) -> list[Move]:
        return by_hand(self.challenge.start, self.playthrough.moves)

    @property
    def seconds_left(self) -> int:
        return -(-self.light // SECOND)

    @property
    def pardons_left(self) -> int:
        return max(0, self.powers.forgiven - self.misses)

    @property
    def tally(self) -> list[tuple[Text, int]]:
        """What the round has earned so far."""
        bonuses = []
        if self.outcome is Outcome.CLEARED:
            number = self.leg.round
            if self.leg.eclipse:
                bonuses.append((tr("Eclipse"), ECLIPSE * number // 4))
            else:
                bonuses.append((tr("Round cleared"), CLEARED * number))
            if self._timed:
                bonuses.append((tr("Moonlight left"), A_SECOND_LEFT * self.seconds_left))
            if self.misses <= self.powers.forgiven:
                bonuses.append((tr("No misses"), FLAWLESS * number * self.powers.flawless // 100))
        lines = [(tr("Cards"), self.card_points), *((n, self._boosted(p)) for n, p in bonuses)]
        return lines + head_start(self.powers.head_start, sum(points for _, points in lines))

    @property
    def points(self) -> int:
        return sum(points for _, points in self.tally)

    def _boosted(self, points: int) -> int:
        return points * self.powers.points // 100

    def wait(self, ticks: int) -> None:
        goal = self.ticks + ticks
        while self._timed and not self.is_practice and not self.outcome and self.ticks < goal:
            self.ticks += 1
            if self.ticks > MOONRISE:
                self._dim(1)
            if self.card_points:  # A look at new cards costs time, but not the combo.
                self._combo.drain(self.powers)
        if not self.outcome:
            self.ticks = goal

    def play(self, move: Move) -> list[Event]:
        before = self.playthrough.position
        # The referee's own points are those of Arcade.
        events: list[Event] = [e for e in self.referee.play(move) if not isinstance(e, Scored)]
        if not isinstance(events[0], Played):
            return events
        after = self.playthrough.position
        if after.cards_left < before.cards_left:
            events.append(self._score(move))
        elif not self._timed and (move not in (DRAW, REDEAL) or any(before.card_moves())):
            self._dawdle()
        if self.referee.over:
            self.outcome = Outcome.CLEARED
        elif after.stock and not after.waste:
            events += self.referee.play(DRAW)
        return events

    def _score(self, move: Move) -> Scored:
        self._combo.feed(self.powers)
        combo = self._combo.multiplier
        points = self._boosted(CARD * combo)
        self.card_points, self.best_combo = self.card_points + points, max(self.best_combo, combo)
        self.light, self._idle = min(self.most_light, self.light + self._lift), 0
        return Scored(move, points, combo)

    def _dawdle(self) -> None:
        self._idle += 1
        if self._idle >= _IDLE_MOVES:
            self._combo.snap()

    def miss(self) -> Missed:
        if self.is_practice:
            return Missed(forgiven=True)
        forgiven, self.misses = self.pardons_left > 0, self.misses + 1
        if not forgiven:
            self._combo.snap()
        if not forgiven and self._timed:
            self._dim(MISS)
        return Missed(forgiven)

    def _dim(self, ticks: int) -> None:
        self.light = max(0, self.light - ticks)
        if not self.light:
            self.outcome = Outcome.MOONSET
