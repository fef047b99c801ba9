"""The coach: whether the game can still be won, what to play, and where it went wrong."""

from collections.abc import Callable
from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from game.cards import Move
from game.cards.goals import CLEAR
from game.coach.aims import aimed
from game.coach.guessing import best_plan
from game.coach.notebook import Line, Notebook, Notes
from game.play import dealer
from game.play.playthrough import Playthrough
from game.solver.question import Question
from game.solver.worker import ProcessWorker, Worker

HINT_SECONDS = 0.2
"""How long a hint waits for a sure move before it settles for a guess."""
# Search times, in order: the automatic search after each move, each step of `way_back`, a question
# from the player, and a second try after the answer "not sure".
_UNASKED_SECONDS, PROBE, STUDY, _SECOND_TRY_SECONDS = 1.0, 0.6, 4.0, 15.0


class Outlook(StrEnum):
    YES = "yes"
    NO = "no"
    THINKING = "thinking"
    UNSURE = "unsure"


class Hint(NamedTuple):
    line: Line
    sure: bool
    """Whether the line is a win."""

    @property
    def move(self) -> Move:
        return self.line[0]


class WayBack(NamedTuple):
    cursor: int
    """The latest position known to be winnable, which may be the present one."""
    proven: bool
    """Whether the position after it is proven lost."""
    win: Line


class Coach:
    """Works out hints and verdicts for the game in play, using a background worker.

    No method waits: the table calls `poll`, and asks again until there is an answer.
    """

    def __init__(
        self, worker: Worker | None = None, clock: Callable[[], float] = monotonic
    ) -> None:
        self.worker = worker or ProcessWorker()
        self._clock = clock
        self._notebook: Notebook | None = None
        self._studying: tuple[Notes, float] | None = None
        """The position that the worker is searching, and the time limit of that search."""
        self._hint_due: float | None = None
        self._looking_back = False

    def follow(self, playthrough: Playthrough | None) -> None:
        """Catches up with a change to the game. None stops the worker's search."""
        self._hint_due, self._looking_back = None, False
        if playthrough:
            if not self._notebook or self._notebook.deal != playthrough.deal:
                self._notebook = Notebook(playthrough, dealer.solution(playthrough.deal))
            self._notebook.follow(playthrough)
        if (
            not playthrough
            or not playthrough.way.has_coach
            or not self._study(self._here, _UNASKED_SECONDS)
        ):
            self._studying = None
            self.worker.ask(None)

    def poll(self) -> bool:
        """Collects the worker's answer. True if what the coach says may have changed."""
        if not self._studying or not (finding := self.worker.reply()):
            return False
        (notes, seconds), self._studying = self._studying, None
        self._current_notebook.note(notes, finding, seconds)
        if self._looking_back:
            self.way_back()
        return True

    def verdict(self) -> Outlook:
        if self._here.is_decided:
            return _outlook(self._here)
        if self._looking_back or self._study(self._here, STUDY):
            return Outlook.THINKING
        return Outlook.UNSURE

    def think_on(self) -> Outlook:
        """Searches for longer after an unsure answer. Returns UNSURE once that has failed too."""
        if self.verdict() is Outlook.UNSURE and self._study(self._here, _SECOND_TRY_SECONDS):
            return Outlook.THINKING
        return self.verdict()

    def line(self) -> Line | None:
        """A known win from here. While the verdict is THINKING, one may yet be found."""
        return self._here.win if self.verdict() is Outlook.YES else None

    def hint(self) -> Hint | None:
        """The move to suggest.

        It is None while waiting up to HINT_SECONDS for a sure move, and when there is no move to
        make.
        """
        here = self._here
        if (line := self.line()) is not None:
            here.win = aimed(here.position, line) if line and here.goal == CLEAR else line
            return Hint(here.win, sure=True) if line else None
        if self._hint_due is None:
            self._hint_due = self._clock() + HINT_SECONDS
        if not (here.lost or here.seconds) and self._clock() < self._hint_due:
            return None
        here.plan = best_plan([notes.position for notes in self._current_notebook.trail], here.plan)
        return Hint(here.plan, sure=False) if here.plan else None

    def way_back(self) -> WayBack | Outlook:
        """Finds the latest winnable position, by binary search over the moves played.

        It searches between the last known win and the first later position where no win was found,
        and returns THINKING until the two are adjacent.
        """
        won = self._current_notebook.last_win
        later = self._current_notebook.trail[won + 1 :]
        failed = next((at for at, notes in enumerate(later) if notes.lost or notes.seconds), None)
        self._looking_back = bool(later) and failed != 0
        if self._looking_back:
            self._study(later[-1 if failed is None else failed // 2], PROBE)
            return Outlook.THINKING
        if won < 0:
            return _outlook(later[0])
        return WayBack(
            won, bool(later) and later[0].lost, self._current_notebook.trail[won].win or ()
        )

    def close(self) -> None:
        self._studying = None
        self.worker.close()

    @property
    def _current_notebook(self) -> Notebook:
        if self._notebook is None:
            raise RuntimeError("the coach has not been given a game to follow")
        return self._notebook

    @property
    def _here(self) -> Notes:
        return self._current_notebook.trail[-1]

    def _study(self, notes: Notes, seconds: float) -> bool:
        """Has the worker search a position for this long. False if no search is needed."""
        if notes.is_decided or notes.seconds >= seconds:
            return False
        # A shorter search of this position is left to finish, as it usually finds the answer.
        if not self._studying or self._studying[0] is not notes:
            self._studying = notes, seconds
            earlier = self._current_notebook.earlier_win()
            self.worker.ask(Question(notes.position, seconds, earlier, notes.goal))
        return True


def _outlook(notes: Notes) -> Outlook:
    if notes.win is not None:
        return Outlook.YES
    return Outlook.NO if notes.lost else Outlook.UNSURE
