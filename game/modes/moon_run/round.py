"""One try at one round, in which the player scores chains to reach a target in time."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto

from game.cards import FOUNDATION, KING, Move, Place, Position
from game.engine.text import Text, dates, tr, tr_plural
from game.modes.challenge import Challenge
from game.modes.moon_run import course
from game.modes.moon_run.chain import Chain, Landing, Rules
from game.modes.moon_run.charms import ACORN, FEATHER, LANTERN, LONG_CHAIN, Charm
from game.modes.moon_run.course import SECOND, Leg
from game.modes.moon_run.open_hand import GONE, OpenHand
from game.play.events import Event, Played, Refused, Scored

_SECONDS_A_CARD, _CRESCENT_SECONDS, LAST_SECONDS = 6, 180, 15
_ARC_SHARE = 60
"""A Crescent round's target, as a percentage of its stored solution's score with these charms."""
_LANTERNS_CARDS = 5


class Outcome(Enum):
    CLEARED = auto()
    OUT_OF_CARDS = auto()
    """The cards ran out, or no useful move is left."""
    MOONSET = auto()
    GIVEN_UP = auto()


@dataclass(frozen=True)
class Charmed(Event):
    """Charms have acted on the card that was just played."""

    charms: tuple[Charm, ...]


@dataclass(frozen=True)
class Reached(Event):
    """The card that was just played has reached the target."""


@dataclass(frozen=True)
class RoundEnded(Event):
    pass


class Round(ABC):
    """The points, the chain and the clock. A subclass has the cards."""

    position: Position
    homes: tuple[Place, ...]
    """The piles that score, in the order in which the moon steps through them."""

    def __init__(self, leg: Leg, rules: Rules, target: int, seconds: int | None) -> None:
        self.leg, self.rules, self.target = leg, rules, target
        self.chain = Chain()
        self.outcome: Outcome | None = None
        self.points = self.longest = self.moves = self.ticks = 0
        self.needless_breaks = 0
        """How often a chain was ended although a card could have carried it on."""
        self.light = self.time_limit = (seconds or 0) * SECOND
        """The ticks left on the clock, and its starting value. Both are 0 if there is no clock."""

    @abstractmethod
    def landings(self) -> dict[Move, Landing]:
        """Every move that scores. Each card's moves are listed with the best first."""

    @abstractmethod
    def _move(self, move: Move) -> None: ...

    @abstractmethod
    def _is_over(self, had_reached: bool) -> bool:
        """Whether the last move ended the round.

        `had_reached` is `has_reached` before that move.
        """

    def choices(self, source: Place) -> dict[Move, Landing]:
        """Where a tap may send a card to score."""
        return {move: each for move, each in self.landings().items() if move.source == source}

    def would_end_chain(self, source: Place) -> bool:
        """Whether tapping that card would end a chain of two or more cards."""
        if choices := self.choices(source):
            goes_on = any(landing.carries_on for landing in choices.values())
        else:
            goes_on = self.leg.is_crescent or self.survives_letting_go
        return self.chain.length > 1 and not goes_on

    @property
    def has_reached(self) -> bool:
        return self.points >= self.target

    @property
    def survives_letting_go(self) -> bool:
        """Whether the chain would continue if a card were discarded."""
        return bool(self.rules.let_go(self.chain).length)

    @property
    def teaches(self) -> bool:
        """Whether lessons are shown, as in the first ring round and the first Crescent round."""
        return self.leg in (Leg(1), Leg(2, is_crescent=True))

    @property
    def clock_runs(self) -> bool:
        """The clock starts at the first move."""
        return bool(self.time_limit and self.moves and not self.outcome)

    @property
    def is_urgent(self) -> bool:
        return self.clock_runs and self.seconds_left <= LAST_SECONDS

    @property
    def seconds_left(self) -> int:
        return -(-self.light // SECOND)

    @property
    def can_carry_on(self) -> bool:
        return any(landing.carries_on for landing in self.landings().values())

    @property
    def bonuses(self) -> list[tuple[Text, int]]:
        """Time left earns at most a tenth of the target, so that thought beats haste."""
        if self.outcome is not Outcome.CLEARED or not self.time_limit:
            return []
        points = -(-self.target * self.light // (10 * self.time_limit))
        return [(tr("{time} left", time=dates.clock(self.seconds_left)), points)]

    def wait(self, ticks: int) -> None:
        if self.clock_runs:
            ticks = min(ticks, self.light)
            self.light -= ticks
            if not self.light:
                self.end(Outcome.MOONSET)
        self.ticks += ticks

    def end(self, short: Outcome) -> None:
        """Ends the round: as cleared if the target is reached, and otherwise with `short`."""
        self.outcome = Outcome.CLEARED if self.has_reached else short

    def play(self, move: Move) -> list[Event]:
        if why := self.position.why_not(move):
            return [Refused(why)]
        events: list[Event] = [Played(move, self.position)]
        landing, chain, could_carry_on = self.landings().get(move), self.chain, self.can_carry_on
        had_reached = self.has_reached
        if landing:
            events += self._score(move, landing)
        self._move(move)
        if move.target == GONE and self.chain.length:
            events.append(Charmed((FEATHER,)))
        self.longest = max(self.longest, self.chain.length)
        if self.chain.length == LONG_CHAIN != chain.length and ACORN in self.rules.charms:
            self.rules.long_chains += 1
        self.moves += 1
        self.needless_breaks += could_carry_on and self.chain.length <= 1 and self.chain != chain
        if self._is_over(had_reached):
            self.end(Outcome.OUT_OF_CARDS)
        return events

    def _score(self, move: Move, landing: Landing) -> list[Event]:
        events: list[Event] = [Scored(move, landing.points, landing.chain.length)]
        if landing.charms:
            events.append(Charmed(landing.charms))
        if self.points < self.target <= self.points + landing.points:
            events.append(Reached())
        self.chain, self.points = landing.chain, self.points + landing.points
        return events


class RingRound(Round):
    """An ordinary round on the ring. Once the target is reached, it ends when the chain does."""

    position: OpenHand
    homes = OpenHand.targets()

    def __init__(
        self, leg: Leg, rules: Rules, target: int, deal: int, fewer: int, timed: bool
    ) -> None:
        lit = LANTERN in rules.charms
        self.held, cards = rules.twist.hand + lit, rules.twist.cards + lit * _LANTERNS_CARDS - fewer
        super().__init__(leg, rules, target, cards * _SECONDS_A_CARD if timed else None)
        self.position = OpenHand.dealt(deal, rules, self.held, cards)

    def landings(self) -> dict[Move, Landing]:
        return self.position.landings

    def choices(self, source: Place) -> dict[Move, Landing]:
        return dict([*super().choices(source).items()][:1])

    def _move(self, move: Move) -> None:
        self.position = self.position.after(move)
        self.chain = self.position.chain

    def _is_over(self, had_reached: bool) -> bool:
        position = self.position
        if not self.has_reached:
            return not (self.landings() or position.stock)
        if had_reached and self.chain.length <= 1:
            return True
        has_a_dim_card = any(position.tap(held).target == GONE for held in position.hand)
        can_let_go = self.survives_letting_go and position.stock and has_a_dim_card
        return not (self.can_carry_on or can_let_go)

    @property
    def bonuses(self) -> list[tuple[Text, int]]:
        if self.outcome is not Outcome.CLEARED:
            return []
        left, each = self.position.cards_left, max(1, self.target // 20)
        words = tr_plural(
            "{count} card left × {points}", "{count} cards left × {points}", left, points=each
        )
        return [(words, left * each), *super().bonuses]


class CrescentRound(Round):
    """The last moves of a game of Crescent. Its four unfinished foundations score like the ring."""

    def __init__(self, leg: Leg, rules: Rules, challenge: Challenge, timed: bool) -> None:
        super().__init__(leg, rules, 0, _CRESCENT_SECONDS if timed else None)
        self.position, self.start, self.line = challenge.start, challenge.start, challenge.line
        self.homes = _open_foundations(challenge.start)
        self.target = course.rounded(self._worth_of_line() * _ARC_SHARE // 100)

    def _worth_of_line(self) -> int:
        position, chain, points = self.position, Chain(), 0
        for move in self.line:
            if move.route == "tf":
                chain, more, _ = self.landing(position, chain, move)
                points += more
            position = position.after(move)
        return points

    def landing(self, position: Position, chain: Chain, move: Move) -> Landing:
        return self.rules.land(chain, position.moving_card(move), self.homes.index(move.target))

    def landings(self) -> dict[Move, Landing]:
        ups = (move for move in self.position.card_moves() if move.route == "tf")
        found = [(move, self.landing(self.position, self.chain, move)) for move in ups]
        return dict(sorted(found, key=lambda each: (-each[1].chain.length, -each[1].points)))

    def _move(self, move: Move) -> None:
        self.position = self.position.after(move)

    def _is_over(self, had_reached: bool) -> bool:
        return self.position.is_won or not any(self.position.ways_on())

    @property
    def bonuses(self) -> list[tuple[Text, int]]:
        cleared = [(tr("Every card placed"), self.target // 2)] if self.position.is_won else []
        return cleared + super().bonuses


def _open_foundations(start: Position) -> tuple[Place, ...]:
    """The unfinished foundations, sorted so that the two of one suit are side by side."""
    unfinished = (home for home in start.places(FOUNDATION) if len(start.pile(home)) < KING)
    return tuple(sorted(unfinished, key=lambda home: (start.pile(home)[0].suit, home)))
