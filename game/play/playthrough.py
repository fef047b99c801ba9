"""One game being played: its deal, the moves made, and its result."""

import os
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import cache

from game.cards import Move, Position
from game.cards.goals import Goal
from game.engine.text import TextError, tr
from game.play.ways import RELAXED, Way

_written = cache(str)


class Grade(StrEnum):
    """How a deal was chosen."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"
    DAILY = "daily"
    CHOSEN = "chosen"
    """By its number, or from a position file."""


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    WATCHED = "watched"
    """The coach played it to the end, so it is neither won nor lost."""


@dataclass(frozen=True)
class Deal:
    start: Position
    grade: Grade = Grade.CHOSEN
    number: int | None = None
    day: date | None = None
    """The day that a daily deal belongs to, however late it is finished."""
    book_grade: Grade | None = field(default=None, compare=False)
    """The grade of the cards themselves, however they were chosen."""
    line: tuple[Move, ...] = field(default=(), compare=False)
    """A known solution, for cards that are in no book."""

    @property
    def board(self) -> Grade:
        """The grade whose top ten it ranks in, which is the same however the deal was chosen."""
        return self.book_grade or self.grade

    @property
    def is_late(self) -> bool:
        """Whether this is a daily deal that was started on another day, and so counts as CHOSEN."""
        return self.day is not None and self.grade is not Grade.DAILY

    def begun_on(self, today: date) -> "Deal":
        return self if self.day in (None, today) else replace(self, grade=Grade.CHOSEN)


@dataclass(eq=False)
class Playthrough:
    """The start and a list of moves, with a cursor: undo and redo only move the cursor."""

    deal: Deal
    way: Way = RELAXED
    moves: list[Move] = field(default_factory=list)
    """Every move, including those past the cursor that redo would play again."""
    cursor: int = 0
    seconds: float = 0.0
    result: Result | None = None
    undid: int = 0
    """How often undo or restart was used."""
    coached: int = 0
    """How often the coach was asked."""
    seen_before: bool = False
    """Whether the player had met these cards already, so that the score does not rank."""
    restarted_from: int | None = None
    """The cursor that Undo returns to, straight after a restart."""
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    positions: list[Position] = field(init=False, repr=False)
    goals: list[Goal] = field(init=False, repr=False)
    """What is still to do, at each position."""
    notation: list[str] = field(init=False, repr=False)
    """The `moves` as text. It is kept up to date because the game is saved after every move."""

    def __post_init__(self) -> None:
        self.positions, self.goals, self.notation = [self.deal.start], [self.way.goal], []
        for move in self.moves:
            self._extend(move, self.positions[-1].play(move))
        if not 0 <= self.cursor <= len(self.moves):
            raise ValueError(f"the cursor must be from 0 to {len(self.moves)}")

    @property
    def game(self) -> str:
        return self.deal.start.game

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def goal(self) -> Goal:
        return self.goals[self.cursor]

    @property
    def is_won(self) -> bool:
        return self.goal.is_met(self.position)

    @property
    def played(self) -> list[Move]:
        return self.moves[: self.cursor]

    @property
    def started(self) -> bool:
        return bool(self.moves)

    @property
    def unaided(self) -> bool:
        return not (self.undid or self.coached)

    @property
    def progress(self) -> float:
        return 1 - self.position.cards_left / max(self.deal.start.cards_left, 1)

    @property
    def can_undo(self) -> bool:
        return self.can_rewind or (self.can_redo and bool(self.restarted_from))

    @property
    def can_rewind(self) -> bool:
        return self.way.has_undo and self.result is None and self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.result is None and self.cursor < len(self.moves)

    def as_far_as(self, cursor: int) -> "Playthrough":
        """A copy of this game up to `cursor`. It counts as coached, and its score does not rank."""
        moves, seconds = self.moves[:cursor], self.seconds if cursor else 0
        return Playthrough(
            self.deal, self.way, moves, cursor, seconds, coached=self.coached + 1, seen_before=True
        )

    def play(self, move: Move) -> None:
        """Plays a move at once. The winning move settles the result, before any animation."""
        if self.result:
            raise TextError(tr("the game is over"))
        if why := self.goal.why_too_late(self.position):
            raise TextError(why)
        position = self.position.play(move)
        del self.moves[self.cursor :], self.notation[self.cursor :]
        del self.positions[self.cursor + 1 :], self.goals[self.cursor + 1 :]
        self.moves.append(move)
        self._extend(move, position)
        self.cursor, self.restarted_from = self.cursor + 1, None
        if self.is_won:
            self.result = Result.WON

    def _extend(self, move: Move, position: Position) -> None:
        self.goals.append(self.goals[-1].after(self.positions[-1], position))
        self.positions.append(position)
        self.notation.append(_written(move))

    def redo(self) -> None:
        if self.can_redo:
            self.cursor, self.restarted_from = self.cursor + 1, None

    def rewind(self, cursor: int = 0) -> None:
        """Goes back, by default to the start. The moves are kept, so that redo can restore them."""
        if self.can_rewind and cursor < self.cursor:
            self.cursor, self.undid = cursor, self.undid + 1

    def give_up(self) -> None:
        """Marks the game as lost, unless no move has been made or it already has a result."""
        if self.started and self.result is None:
            self.result = Result.LOST

    def tick(self, seconds: float) -> None:
        if self.started and self.result is None:
            self.seconds += seconds
