"""A whole run. Everything that the player does is logged with its tick, and that log is the save.

>>> run = Run(7)
>>> for move in run.round.challenge.line:
...     _ = run.wait(30), run.play(move)
>>> run.round.outcome.name, replayed(7, RunType.TIMED, run.actions).score == run.score
('CLEARED', True)
"""

import os
import re
from collections.abc import Iterable

from game.cards import Move
from game.engine.text import TextError, cause_of, tr
from game.modes.moon_run import course
from game.modes.moon_run.charms import Charm, Powers
from game.modes.moon_run.combo import Combo
from game.modes.moon_run.course import Leg, RunType
from game.modes.moon_run.round import Outcome, Round, RoundEnded
from game.play.events import Event, Played, Refused

LIVES = 3
A_LIFE_LEFT = 2000
"""Points, at the end of a Stroll."""
_ACTION = re.compile(r"(\d{1,10}):([\w-]{1,20})", re.ASCII)
_MISS, _STUCK, _NEXT, _QUIT, _WAIT = "miss", "stuck", "next", "quit", "wait"


class Run:
    """Rounds, lives and charms, from the first card to the last life."""

    def __init__(self, number: int, mode: RunType = RunType.TIMED, head_start: int = 0) -> None:
        self.number, self.mode, self.id = number, mode, os.urandom(16).hex()
        self._head_start = head_start
        self.lives, self.most_lives, self.combo = LIVES, LIVES, Combo()
        self.charms: list[Charm] = []
        self.over = self.seen_before = False
        self._log: list[str] = []
        self.banked = self._ticks = self._failures = 0
        self.round = self.best_round = self._new_round(Leg())

    @property
    def started(self) -> bool:
        return bool(self._log)

    @property
    def was_tried(self) -> bool:
        """A real try clears a round, or scores and goes on to the last life."""
        return bool(self.rounds_cleared or (self.score and not self.lives))

    @property
    def rounds_cleared(self) -> int:
        leg = self.round.leg
        return leg.round - (not leg.eclipse and self.round.outcome is not Outcome.CLEARED)

    @property
    def actions(self) -> list[str]:
        """Each is "tick:word", with ticks counted from the start of its round."""
        return [*self._log, f"{self.round.ticks}:{_WAIT}"]

    @property
    def has_lives(self) -> bool:
        return self.mode is not RunType.MATCH

    @property
    def moves_on(self) -> bool:
        """Whether the round that has ended leads to the next, rather than to another try."""
        return self.round.outcome is Outcome.CLEARED or self.round.leg.eclipse or not self.has_lives

    @property
    def completed(self) -> bool:
        """Only a Stroll and a match have an end to reach."""
        return bool(self.round.outcome) and course.is_last(self.mode, self.round.leg)

    @property
    def score(self) -> int:
        lives = A_LIFE_LEFT * self.lives if self.completed and self.has_lives else 0
        return self.banked + self.round.points + lives

    @property
    def seconds(self) -> float:
        return (self._ticks + self.round.ticks) / course.SECOND

    @property
    def playing(self) -> bool:
        return not (self.over or self.round.outcome)

    @property
    def offer(self) -> tuple[Charm, ...]:
        """The charms of which `go_on` needs one."""
        cleared = self.round.outcome is Outcome.CLEARED and not self.over
        return course.offer(self.number, self.mode, self.round.leg) if cleared else ()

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
        return events + self._ending()

    def miss(self) -> list[Event]:
        """A card was tried where it does not fit."""
        if not self.playing:
            return []
        self._note(_MISS)
        return [self.round.miss(), *self._ending()]

    def look_for_dead_end(self) -> list[Event]:
        return self.give_up_round() if self.round.referee.look_for_dead_end() else []

    def give_up_round(self) -> list[Event]:
        if not self.playing:
            return []
        self._note(_STUCK)
        self.round.outcome = Outcome.STUCK
        return self._ending()

    def go_on(self, charm: Charm | None = None) -> None:
        """To the next round, or after a failure to another of the same strength."""
        last = self.round
        if self.over or not last.outcome:
            raise TextError(tr("there is no next round yet"))
        if charm not in (self.offer or (None,)):
            raise TextError(tr("one of the charms on offer must be chosen"))
        self._note(charm or _NEXT)
        if charm:
            self.take(charm)
        onward = self.moves_on
        self._failures = 0 if onward else self._failures + 1
        self.banked, self._ticks = self.banked + last.points, self._ticks + last.ticks
        self.round = self._new_round(last.leg.next if onward else last.leg)

    def take(self, charm: Charm) -> None:
        self.charms.append(charm)
        if charm is Charm.FIREFLY:
            self._gain_a_life()

    def _gain_a_life(self) -> None:
        self.lives += 1
        self.most_lives = max(self.most_lives, self.lives)

    def quit(self) -> None:
        """The score so far stands."""
        if not self.over:
            self._note(_QUIT)
            self.over = True
            self._remember_if_best()

    def _note(self, word: str) -> None:
        self._log.append(f"{self.round.ticks}:{word}")

    def _new_round(self, leg: Leg) -> Round:
        challenge = course.challenge(self.number, leg, self._failures)
        powers = Powers.of(self.charms)._replace(head_start=self._head_start)
        return Round(leg, challenge, self.mode, powers, self.combo)

    def _ending(self) -> list[Event]:
        outcome, eclipse = self.round.outcome, self.round.leg.eclipse
        if not outcome:
            return []
        if outcome is Outcome.CLEARED and eclipse:
            self._gain_a_life()
        elif not self.moves_on:
            self.lives -= 1
            self.combo.snap()
        self.over = not self.lives or self.completed
        self._remember_if_best()
        return [RoundEnded()]

    def _remember_if_best(self) -> None:
        self.best_round = max(self.best_round, self.round, key=lambda each: each.points)


def replayed(number: int, mode: RunType, actions: Iterable[object], head_start: int = 0) -> Run:
    """ValueError names the first action that cannot have happened."""
    run = Run(number, mode, head_start)
    for count, action in enumerate(actions, 1):
        try:
            _redo(run, action)
        except ValueError as error:
            why = tr("action {number}: {cause}", number=count, cause=cause_of(error))
            raise TextError(why) from None
    return run


def _redo(run: Run, action: object) -> None:
    if not (parts := isinstance(action, str) and _ACTION.fullmatch(action)):
        raise TextError(tr('it must be a tick and a word, such as "95:w-t3"'))
    tick, word = int(parts[1]), parts[2]
    run.wait(max(0, tick - run.round.ticks))
    if tick != run.round.ticks:
        raise TextError(tr("it does not fit the round’s clock"))
    if word == _NEXT or word in list(Charm):
        run.go_on(None if word == _NEXT else Charm(word))
    elif word == _QUIT:
        run.quit()
    elif word != _WAIT:
        _redo_in_play(run, word)


def _redo_in_play(run: Run, word: str) -> None:
    if not run.playing:
        raise TextError(tr("The round is over."))
    if word == _MISS:
        run.miss()
    elif word == _STUCK:
        run.give_up_round()
    elif isinstance(event := run.play(Move.parse(word))[0], Refused):
        raise TextError(event.why)
