"""The coach: whether the game can still be won, what to play, and where it went wrong."""

from collections.abc import Callable
from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from game.play import dealer
from game.play.finishing import finish
from game.play.guessing import guess
from game.play.notebook import Line, Notebook
from game.play.playthrough import Playthrough
from game.rules import Move
from game.solver.question import Question
from game.solver.worker import InlineWorker, ProcessWorker, Worker

__all__ = ["Coach", "Hint", "InlineWorker", "Outlook", "WayBack", "finish"]

HINT_SECONDS = 0.2
"""How long a hint waits for a sure move before it settles for a guess."""
# Seconds of search: unasked, for each step on the way back, and for the player's own question.
_GLANCE, _PROBE, _STUDY = 1.0, 0.6, 4.0


class Outlook(StrEnum):
    YES = "yes"
    NO = "no"
    THINKING = "thinking"
    UNSURE = "unsure"


class Hint(NamedTuple):
    move: Move
    sure: bool
    """Whether the move begins a known win."""


class WayBack(NamedTuple):
    cursor: int
    """The latest position known to be winnable, which may be the present one."""
    proven: bool
    """Whether the position after it is proven lost."""


class Coach:
    """No method waits: the table asks again after each `poll` that says there is news."""

    def __init__(self, worker: Worker | None = None, clock: Callable[[], float] = monotonic):
        self._worker = worker or ProcessWorker()
        self._clock = clock
        self._playthrough: Playthrough | None = None
        self._notebook = Notebook()
        self._question: Question | None = None
        self._hint_due: float | None = None
        self._looking_back = False

    def follow(self, playthrough: Playthrough | None) -> None:
        """Takes in a change to the game, or with None lets the worker rest."""
        if playthrough and playthrough.deal != self._notebook.deal:
            self._notebook = Notebook(playthrough.deal, dealer.solution(playthrough.deal))
        self._playthrough, self._hint_due, self._looking_back = playthrough, None, False
        if playthrough:
            self._notebook.trace(playthrough)
        if not playthrough or playthrough.arcade or not self._study(playthrough.cursor, _GLANCE):
            self._ask(None)

    def poll(self) -> bool:
        """Collects the worker's answer. True if what the coach says may have changed."""
        if not self._question or not (finding := self._worker.reply()):
            return False
        question, self._question = self._question, None
        self._notebook.note(question, finding)
        self._notebook.trace(self._game)
        if self._looking_back:
            self.way_back()
        return True

    def verdict(self) -> Outlook:
        if not self._looking_back and self._study(self._game.cursor, _STUDY):
            return Outlook.THINKING
        return self._outlook(self._game.cursor)

    def line(self) -> Line | None:
        """A known win from here. While the verdict is THINKING, one may yet be found."""
        self.verdict()
        return self._notebook.wins.get(self._game.position)

    def hint(self) -> Hint | None:
        """None for at most HINT_SECONDS after the first ask, or if there is no move to make."""
        game = self._game
        if (line := self.line()) is not None:
            return Hint(line[0], sure=True) if line else None
        if self._hint_due is None:
            self._hint_due = self._clock() + HINT_SECONDS
        untried = game.position not in self._notebook.seconds
        if untried and self._question and self._clock() < self._hint_due:
            return None
        move = guess(game.positions[: game.cursor + 1], self._notebook.plans)
        return move and Hint(move, sure=False)

    def way_back(self) -> WayBack | Outlook:
        """Halves the gap between the last known win and the first position after it without."""
        game, notebook = self._game, self._notebook
        won = notebook.last_win(game, game.cursor)
        later = range(won + 1, game.cursor + 1)
        failed = next((cursor for cursor in later if notebook.tried(game.positions[cursor])), None)
        self._looking_back = bool(later) and failed != won + 1
        if self._looking_back:
            self._study(game.cursor if failed is None else (won + failed) // 2, _PROBE)
            return Outlook.THINKING
        if won < 0:
            return self._outlook(0)
        return WayBack(won, proven=bool(later) and game.positions[won + 1] in notebook.lost)

    def close(self) -> None:
        self._question = None
        self._worker.close()

    @property
    def _game(self) -> Playthrough:
        if self._playthrough is None:
            raise RuntimeError("the coach is not following a game")
        return self._playthrough

    def _outlook(self, cursor: int) -> Outlook:
        position = self._game.positions[cursor]
        if position in self._notebook.wins:
            return Outlook.YES
        return Outlook.NO if position in self._notebook.lost else Outlook.UNSURE

    def _study(self, cursor: int, seconds: float) -> bool:
        """Sees that a position gets this much thought. False if it needs no more."""
        game, notebook = self._game, self._notebook
        position = game.positions[cursor]
        if notebook.is_decided(position) or notebook.seconds.get(position, 0) >= seconds:
            return False
        # A shorter look that is under way is left to end, as it usually finds the answer.
        if not self._question or self._question.position != position:
            self._ask(Question(position, seconds, notebook.lead(game, cursor)))
        return True

    def _ask(self, question: Question | None) -> None:
        self._question = question
        self._worker.ask(question)
