"""Looking back over a lost game: which move lost it, and whether the player could have known."""

from collections.abc import Generator
from enum import Enum, auto
from functools import reduce
from random import Random
from typing import NamedTuple

from game.cards import Move, Position
from game.coach.coach import PROBE, STUDY
from game.coach.notebook import Line, Notebook, Notes
from game.coach.seen import reshuffled, unseen
from game.play import dealer
from game.play.playthrough import Playthrough
from game.solver.question import Question
from game.solver.verdict import Finding, Verdict
from game.solver.worker import Worker

_MOST_PROBES = 14
RESHUFFLES = 15
_SECONDS_A_RESHUFFLE = 0.15


class Blame(Enum):
    SLIP = auto()
    LUCK = auto()
    UNPROVEN = auto()
    """A win is known from some position, but not which later move lost it."""
    LEFT_EARLY = auto()
    """The last position could still be won."""
    THE_DEAL = auto()
    UNKNOWN = auto()
    """Neither a win nor a loss is known from the start."""


class Account(NamedTuple):
    blame: Blame
    last_win: int
    """The cursor of the last position known to be winnable, or -1."""
    first_loss: int | None
    """The cursor of the first position proven to be lost."""
    win: Line
    """The moves that win from the last winnable position."""


class Review:
    """A background search for the move that lost a game: call `poll` until `account` is set."""

    def __init__(self, worker: Worker, game: Playthrough) -> None:
        self._worker, self._game = worker, game
        self._notebook = Notebook(game, dealer.solution(game.deal))
        self._notebook.follow(game)
        self._inquiry = self._inquire()
        self._question: Question | None = None
        self.account: Account | None = None
        self._go_on(None)

    @property
    def bounds(self) -> tuple[int, int | None]:
        """The last winnable position and the first lost one, as far as is known by now."""
        lost = (at for at, notes in enumerate(self._notebook.trail) if notes.lost)
        return self._notebook.last_win, next(lost, None)

    def resume(self) -> None:
        self._worker.ask(self._question)

    def rest(self) -> None:
        self._worker.ask(None)

    def poll(self) -> bool:
        """Whether it has learned anything."""
        if finding := self._question and self._worker.reply():
            self._go_on(finding)
            self.resume()
        return bool(finding)

    def _go_on(self, finding: Finding | None) -> None:
        try:
            self._question = self._inquiry.send(finding) if finding else next(self._inquiry)
        except StopIteration as end:
            self._question, self.account = None, end.value

    def _inquire(self) -> Generator[Question, Finding, Account]:
        yield from self._narrow_down()
        (won, lost), game = self.bounds, self._game
        win = self._notebook.trail[won].win or () if won >= 0 else ()
        if won < 0:
            blame = Blame.THE_DEAL if lost == 0 else Blame.UNKNOWN
        elif won == game.cursor:
            blame = Blame.LEFT_EARLY
        elif lost != won + 1:
            blame = Blame.UNPROVEN
        else:
            blame = yield from self._judge(won, win[0])
        return Account(blame, won, lost, win)

    def _narrow_down(self) -> Generator[Question, Finding, None]:
        yield from self._study(self._notebook.trail[-1], PROBE)
        for _ in range(_MOST_PROBES):
            if not (in_doubt := self._in_doubt()):
                return
            if untried := _longest_untried(in_doubt):
                yield from self._study(untried[len(untried) // 2], PROBE)
        for notes in self._in_doubt()[:1]:
            yield from self._study(notes, STUDY)

    def _in_doubt(self) -> list[Notes]:
        won, lost = self.bounds
        return self._notebook.trail[won + 1 : lost]

    def _study(self, notes: Notes, seconds: float) -> Generator[Question, Finding, None]:
        if not notes.is_decided:
            finding = yield Question(notes.position, seconds, self._notebook.earlier_win())
            self._notebook.note(notes, finding, seconds)

    def _judge(self, cursor: int, better: Move) -> Generator[Question, Finding, Blame]:
        """A slip, if the better move also does better on most reshuffles of the unseen cards."""
        position, played = self._game.positions[cursor], self._game.moves[cursor]
        if len(hidden := unseen(position, self._game.moves[:cursor])) < 2:
            return Blame.SLIP
        rng, votes = Random(cursor), [0, 0]
        while max(votes) <= RESHUFFLES // 2:
            other = reshuffled(position, hidden, rng)
            ours = yield from _cards_left(other.after(better))
            theirs = yield from _cards_left(other.after(played))
            votes[ours < theirs] += 1
        return Blame.SLIP if votes[True] > votes[False] else Blame.LUCK


def _longest_untried(in_doubt: list[Notes]) -> list[Notes]:
    """Of the stretches between searches that failed, only the first and last can move a bound."""
    tried = [at for at, notes in enumerate(in_doubt) if notes.seconds]
    return max(in_doubt[: tried[0]], in_doubt[tried[-1] + 1 :], key=len) if tried else in_doubt


def _cards_left(position: Position) -> Generator[Question, Finding, int]:
    """How many cards are left after the best play that a short search finds."""
    finding = yield Question(position, _SECONDS_A_RESHUFFLE)
    if finding.verdict is Verdict.WINNABLE:
        return 0
    return reduce(Position.after, finding.line, position).cards_left
