"""Simulated players of Moon Run, with human timing. They see only what is on show."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, cycle, repeat
from random import Random

from game.cards import FOUNDATION, REDEAL, STOCK, TABLEAU, WASTE, Move, Place, Position
from game.modes.moon_run.course import SECOND, RoundType
from game.modes.moon_run.round import MOONRISE, by_hand
from game.modes.moon_run.run import Run
from game.play.events import Refused
from game.solver import solve
from game.solver.habits import Idea, ideas

RunPlayer = Callable[[Run, Random], None]
"""Plays one round to its end."""
Habit = Callable[[Position, Random], Iterator[Place]]

_UNEVENNESS = 0.3
"""The spread of the logarithm of an action's time."""
_PLANNING, _POSITIONS_IN_MIND = 5.0, 400


def _pass_time(run: Run, seconds: float, rng: Random) -> None:
    """About so long, and on average exactly."""
    uneven = rng.lognormvariate(-(_UNEVENNESS**2) / 2, _UNEVENNESS)
    run.wait(max(1, round(seconds * uneven * SECOND)))


@dataclass(frozen=True)
class Person:
    seconds: float
    """For each action."""
    overlooks: float = 0.0
    fumbles: float = 0.0
    """The share of its actions that a miss comes before."""
    plans: bool = False

    def __call__(self, run: Run, rng: Random) -> None:
        run.wait(MOONRISE)
        game = run.round.playthrough
        while run.playing:
            if not (idea := self._plan(run, rng) or self._idea(game.position, rng)):
                _pass_time(run, 3 * self.seconds, rng)
                run.give_up_round()
            for move in idea:
                if rng.random() < self.fumbles:
                    _pass_time(run, self.seconds, rng)
                    run.miss()
                _pass_time(run, self.seconds, rng)
                run.play(move)

    def _plan(self, run: Run, rng: Random) -> Idea:
        """Only an Eclipse and an Arc have every card on show, and early Arcs need no plan."""
        leg, game = run.round.leg, run.round.playthrough
        pays = leg.eclipse or (leg.kind is RoundType.ARC and leg.strength > 3)
        if not (self.plans and pays) or game.started:
            return ()
        _pass_time(run, _PLANNING, rng)
        return tuple(by_hand(game.position, solve(game.position, states=_POSITIONS_IN_MIND).moves))

    def _idea(self, position: Position, rng: Random) -> Idea:
        """It looks twice before it redeals, and until it is sure before it gives up."""
        for overlooks in (self.overlooks, self.overlooks, 0):
            noticed = (
                idea
                for idea in ideas(position, rng)
                if idea == (position.stock_move,) or rng.random() >= overlooks
            )
            if (idea := next(noticed, ())) not in ((), (REDEAL,)):
                break
        return idea


@dataclass(frozen=True)
class Blind:
    """Taps piles without looking at them."""

    habit: Habit
    taps_a_second: int

    def __call__(self, run: Run, rng: Random) -> None:
        game, last = run.round.playthrough, None
        for place in self.habit(game.position, rng):
            _pass_time(run, 1 / self.taps_a_second, rng)
            move = _tapped(game.position, place)
            played = move and not isinstance(run.play(move)[0], Refused)
            # A second tap on a pile is taken for an echo, and a tap on the waste only lifts it.
            if not played and place not in (last, STOCK, WASTE) and game.position.pile(place):
                run.miss()
            if not (game.is_won or any(game.position.ways_on())) or run.round.ticks > 600 * SECOND:
                run.give_up_round()
            if not run.playing:
                return
            last = place


def _tapped(position: Position, place: Place) -> Move | None:
    """What the table makes of a tap. Where it would ask which pile, this guesses right."""
    if place == STOCK:
        return position.stock_move
    if WASTE in position.places():
        return Move(WASTE, place) if place.kind == TABLEAU else None
    moves = (move for move in position.card_moves() if move.source == place)
    return min(moves, key=lambda move: move.target.kind != FOUNDATION, default=None)


def random_piles(position: Position, rng: Random) -> Iterator[Place]:
    return map(rng.choice, repeat(position.places(TABLEAU + STOCK.kind)))


def round_the_ring(position: Position, rng: Random) -> Iterator[Place]:
    return cycle(chain(position.places(TABLEAU), position.places(STOCK.kind)))


def stock_and_waste(position: Position, rng: Random) -> Iterator[Place]:
    return cycle((STOCK, WASTE)) if position.waste else round_the_ring(position, rng)


BLIND = {
    f"{habit.__name__.replace('_', ' ')}, {rate} a second": Blind(habit, rate)
    for habit in (random_piles, round_the_ring, stock_and_waste)
    for rate in (2, 5)
}
PEOPLE = {
    "beginner": Person(1.5, overlooks=0.1),
    "practised": Person(0.7),
    "expert": Person(0.7, plans=True),
    "hasty": Person(0.9, overlooks=0.05, fumbles=0.04),
}
