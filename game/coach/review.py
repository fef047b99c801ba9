"""Looking back over a lost game: which move lost it, and whether the player could have known."""

from collections.abc import Generator
from enum import Enum, auto
from functools import reduce
from random import Random
from typing import NamedTuple

from game.cards import Move, Position
from game.coach.notebook import Line, Notebook, Notes
from game.coach.seen import reshuffled, unseen
from game.play import dealer
from game.play.playthrough import Playthrough
from game.solver.question import Question
from game.solver.verdict import Finding, Verdict
from game.solver.worker import Worker

_PATIENCE, _MOST_FAILURES = (0.5, 2, 6, 20, 60), 3
"""The time limits for searches. The next is used once _MOST_FAILURES have ended undecided."""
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
    """A background search for the move that lost a game.

    Call `poll` until `is_finished`. A provisional `account` may be set earlier, and is refined as
    the search goes on.
    """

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

    @property
    def win(self) -> Line:
        """The moves that win from the last winnable position."""
        won = self._notebook.last_win
        return self._notebook.trail[won].win or () if won >= 0 else ()

    @property
    def is_finished(self) -> bool:
        return self._question is None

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
        yield from self._study(self._notebook.trail[-1], _PATIENCE[0])
        for seconds in _PATIENCE:
            yield from self._narrow_down(seconds)
            if not self._in_doubt():
                break
            self.account = self._account()
        account = self._account()
        if account.blame is Blame.SLIP:
            return account._replace(blame=(yield from self._judge(account.last_win, self.win[0])))
        return account

    def _account(self) -> Account:
        won, lost = self.bounds
        if won < 0:
            blame = Blame.THE_DEAL if lost == 0 else Blame.UNKNOWN
        elif won == self._game.cursor:
            blame = Blame.LEFT_EARLY
        else:
            blame = Blame.SLIP if lost == won + 1 else Blame.UNPROVEN
        return Account(blame, won, lost, self.win)

    def _narrow_down(self, seconds: float) -> Generator[Question, Finding, None]:
        failures = 0
        while failures < _MOST_FAILURES and (
            untried := _longest_untried(self._in_doubt(), seconds)
        ):
            notes = untried[len(untried) // 2]
            yield from self._study(notes, seconds)
            failures += not notes.is_decided
            if self.account and self._in_doubt():
                self.account = self._account()

    def _in_doubt(self) -> list[Notes]:
        won, lost = self.bounds
        return self._notebook.trail[won + 1 : lost]

    def _study(self, notes: Notes, seconds: float) -> Generator[Question, Finding, None]:
        if not notes.is_decided:
            finding = yield Question(notes.position, seconds, self._notebook.earlier_win())
            self._notebook.note(notes, finding, seconds)
            self._pass_harmless_moves()

    def _pass_harmless_moves(self) -> None:
        """Moves the bounds past reversible moves, which cannot change whether the game is won."""
        trail, (won, lost) = self._notebook.trail, self.bounds
        while 0 <= won < len(trail) - 1 and (back := self._move_back(won)):
            win = (back, *(trail[won].win or ()))
            self._notebook.note(trail[won + 1], Finding(Verdict.WINNABLE, win), 0)
            won += 1
        while lost and self._move_back(lost - 1):
            lost -= 1
            self._notebook.note(trail[lost], Finding(Verdict.LOST), 0)

    def _move_back(self, cursor: int) -> Move | None:
        move, (before, after) = self._game.moves[cursor], self._game.positions[cursor : cursor + 2]
        back = Move(move.target, move.source, move.cards)
        return None if after.why_not(back) or after.after(back) != before else back

    def _judge(self, cursor: int, better: Move) -> Generator[Question, Finding, Blame]:
        """Decides whether the losing move was a slip or bad luck.

        It was a slip if the better move also does better in most reshuffles of the unseen cards.
        """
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


def _longest_untried(in_doubt: list[Notes], seconds: float) -> list[Notes]:
    """The longer run of positions not yet searched for this long, at either end of `in_doubt`.

    The runs between two failed searches are skipped, as they are not next to either bound.
    """
    tried = [at for at, notes in enumerate(in_doubt) if notes.seconds >= seconds]
    return max(in_doubt[: tried[0]], in_doubt[tried[-1] + 1 :], key=len) if tried else in_doubt


def _cards_left(position: Position) -> Generator[Question, Finding, int]:
    """How many cards are left after the best play that a short search finds."""
    finding = yield Question(position, _SECONDS_A_RESHUFFLE)
    if finding.verdict is Verdict.WINNABLE:
        return 0
    return reduce(Position.after, finding.line, position).cards_left
