"""A whole run. Everything that the player does is logged with its tick, and that log is the save.

>>> run = Run(7)
>>> while run.playing:
...     _ = run.wait(30), run.play(run.round.position.legal_moves()[0])
>>> replayed(Run(7), run.actions).score == run.score
True
"""

import os
import re
from collections.abc import Iterable

from game.cards import Move
from game.engine.text import Text, TextError, cause_of, tr
from game.modes.moon_run import course
from game.modes.moon_run.chain import Rules
from game.modes.moon_run.charms import ACORN, CHARMS, PARTNERS, Charm
from game.modes.moon_run.course import FULL_RUN, Leg, RunType
from game.modes.moon_run.hardships import MOONS, NO_TWIST, Twist
from game.modes.moon_run.round import CrescentRound, Outcome, RingRound, Round, RoundEnded
from game.play.events import Event, Played, Refused
from game.play.score import head_start

_ACTION = re.compile(r"(\d{1,10}):([\w-]{1,40})", re.ASCII)
_GIVE_UP, _NEXT, _QUIT, _WAIT, _FOR = "give-up", "next", "quit", "wait", "-for-"
_LAST_ROUND = 48
"""Endless play stops here, so that scores still fit the store. No set of charms gets this far."""


class Run:
    """Rounds, lives and charms, from the first card to the full moon and beyond."""

    def __init__(
        self,
        number: int,
        mode: RunType = RunType.TIMED,
        moon: int = 1,
        rounds: int = FULL_RUN,
        head_start: int = 0,
    ) -> None:
        self.number, self.mode, self.id = number, mode, os.urandom(16).hex()
        self.moon_number, self.moon, self.rounds = moon, MOONS[moon - 1], rounds
        self.lives, self._head_start = self.moon.lives, head_start
        self.charms: list[Charm] = []
        self.found: list[Charm] = []
        """Every charm that has been held."""
        self.won_with: list[Charm] | None = None
        """The charms that were held at the full moon."""
        self.over = self.seen_before = False
        self._log: list[str] = []
        self.banked = self.longest = self._ticks = self._failures = 0
        self.round = self._new_round(Leg(), long_chains=0)

    # The run's state

    @property
    def started(self) -> bool:
        return bool(self._log)

    @property
    def playing(self) -> bool:
        return not (self.over or self.round.outcome)

    @property
    def has_lives(self) -> bool:
        return self.mode is not RunType.MATCH

    @property
    def won(self) -> bool:
        return self.won_with is not None

    @property
    def is_cleared(self) -> bool:
        return self.round.outcome is Outcome.CLEARED

    @property
    def at_full_moon(self) -> bool:
        """Whether the round that wins has just been cleared."""
        return self.is_cleared and self.has_lives and self.round.leg == Leg(self.rounds)

    @property
    def moves_on(self) -> bool:
        """Whether the round that has ended leads to the next, rather than to another try."""
        return self.is_cleared or self.round.leg.is_crescent or not self.has_lives

    @property
    def rounds_cleared(self) -> int:
        return self.round.leg.round - (not self.round.leg.is_crescent and not self.is_cleared)

    @property
    def was_tried(self) -> bool:
        """Whether it was a real attempt: it cleared a round, or scored and used up every life."""
        return bool(self.rounds_cleared or (self.score and not self.lives))

    @property
    def actions(self) -> list[str]:
        """Each is "tick:word", with ticks counted from the start of its round."""
        return [*self._log, f"{self.round.ticks}:{_WAIT}"]

    @property
    def seconds(self) -> float:
        return (self._ticks + self.round.ticks) / course.SECOND

    @property
    def tally(self) -> list[tuple[Text, int]]:
        """What the round has earned so far."""
        lines = [(tr("Chains"), self.round.points), *self.round.bonuses]
        if self.at_full_moon:
            lines.append((tr("Lives left"), self.lives * self.round.target))
        return lines + head_start(self._head_start, sum(points for _, points in lines))

    @property
    def score(self) -> int:
        return self.banked + sum(points for _, points in self.tally)

    # What lies ahead

    @property
    def next_leg(self) -> Leg:
        return self.round.leg.next(with_arcs=self.has_lives) if self.moves_on else self.round.leg

    def twist(self, round_: int) -> Twist:
        return course.twist(self.number, self.moon, round_)

    def target(self, round_: int) -> int:
        return course.target(self.number, self.moon, round_)

    @property
    def offer(self) -> tuple[Charm, ...]:
        earned = self.is_cleared or (self.round.outcome and not self.has_lives)
        return (
            course.offer(self.number, self.round.leg, self.charms)
            if earned and not self.over
            else ()
        )

    @property
    def is_full(self) -> bool:
        """Whether a new charm must take the place of one that is held."""
        return len(self.charms) >= self.moon.most_charms

    # What the player does

    def wait(self, ticks: int) -> list[Event]:
        if not self.playing:
            return []
        self.round.wait(ticks)
        return self._ending()

    def play(self, move: Move) -> list[Event]:
        if not self.playing:
            return [Refused(tr("The round is over."))]
        events = self.round.play(move)
        if isinstance(events[0], Played):
            self._note(str(move))
            self.longest = max(self.longest, self.round.longest)
        return events + self._ending()

    def give_up_round(self) -> list[Event]:
        if not self.playing:
            return []
        self._note(_GIVE_UP)
        self.round.end(Outcome.GIVEN_UP)
        return self._ending()

    def go_on(self, charm: Charm | None = None, instead_of: Charm | None = None) -> None:
        """Starts the next round, or after a failure the same round with new cards.

        It takes `charm` if one is given, giving up `instead_of` if there is no room for it.
        """
        last, leg = self.round, self.next_leg
        if self.over or not last.outcome:
            raise TextError(tr("there is no next round yet"))
        may_drop = self.charms if charm and self.is_full else [None]
        if charm not in (*self.offer, None) or instead_of not in may_drop:
            raise TextError(tr("that charm cannot be taken now"))
        self._note(_FOR.join(each.key for each in (charm, instead_of) if each) or _NEXT)
        self._failures = 0 if self.moves_on else self._failures + 1
        self.banked, self._ticks = self.score, self._ticks + last.ticks
        if charm:
            kept = [held for held in self.charms if held != instead_of]
            at = kept.index(PARTNERS[charm]) + 1 if PARTNERS[charm] in kept else len(kept)
            self.charms = [*kept[:at], charm, *kept[at:]]  # A pair stands side by side.
            self.found.append(charm)
        self.round = self._new_round(leg, last.rules.long_chains if ACORN in self.charms else 0)

    def quit(self) -> None:
        """Ends the run early, keeping the score so far."""
        if not self.over:
            self._note(_QUIT)
            self.over = True

    def _note(self, word: str) -> None:
        self._log.append(f"{self.round.ticks}:{word}")

    def _new_round(self, leg: Leg, long_chains: int) -> Round:
        twist = NO_TWIST if leg.is_crescent else self.twist(leg.round)
        timed, rules = self.mode.has_clock, Rules(self.charms, twist, long_chains)
        if leg.is_crescent:
            return CrescentRound(leg, rules, course.arc(self.number, leg.round), timed)
        deal = course.ring_deal(self.number, leg.round, self._failures)
        return RingRound(leg, rules, self.target(leg.round), deal, self.moon.fewer_cards, timed)

    def _ending(self) -> list[Event]:
        if not self.round.outcome:
            return []
        if not self.moves_on:
            self.lives -= 1
        if self.at_full_moon:
            self.won_with = self.charms
        last = Leg(_LAST_ROUND if self.rounds == FULL_RUN else self.rounds)
        self.over = not self.lives or (self.moves_on and self.round.leg == last)
        return [RoundEnded()]


def replayed(run: Run, actions: Iterable[object]) -> Run:
    """Replays actions on a new run. Raises ValueError naming the first that is impossible."""
    for count, action in enumerate(actions, 1):
        try:
            _redo(run, action)
        except ValueError as error:
            why = tr("action {number}: {cause}", number=count, cause=cause_of(error))
            raise TextError(why) from None
    return run


def _redo(run: Run, action: object) -> None:
    if not (parts := isinstance(action, str) and _ACTION.fullmatch(action)):
        raise TextError(tr('it must be a tick and a word, such as "95:h2-t3"'))
    tick, word = int(parts[1]), parts[2]
    run.wait(max(0, tick - run.round.ticks))
    if tick != run.round.ticks:
        raise TextError(tr("it does not fit the round’s clock"))
    if word == _NEXT:
        run.go_on()
    elif all(key in CHARMS for key in word.split(_FOR, 1)):
        run.go_on(*(CHARMS[key] for key in word.split(_FOR, 1)))
    elif word == _QUIT:
        run.quit()
    elif word != _WAIT:
        events = run.give_up_round() if word == _GIVE_UP else run.play(Move.parse(word))
        if not events or isinstance(events[0], Refused):
            raise TextError(events[0].why if events else tr("The round is over."))  # type: ignore[attr-defined]
