"""The ways to play. Each says what is allowed, what scores and when the game is won."""

from dataclasses import dataclass

from game.cards.goals import CLEAR, Goal
from game.engine.text import Text, tr


@dataclass(frozen=True)
class Way:
    title: Text
    about: Text
    icon: str
    scored: bool = False
    """Whether the score ranks, and so may be banked by ending the game."""
    against_the_clock: bool = False
    """Whether time affects the score. If so, pausing hides the cards and the deal's number."""
    has_finish: bool = True
    """Whether the game may be finished automatically once it needs no more decisions."""
    sends_up: bool = False
    """Whether safe cards may go to the foundations automatically."""
    why_no_undo: Text | None = None
    why_no_coach: Text | None = None
    is_classic: bool = True
    """Whether the player may swap this deal for a new one."""
    goal: Goal = CLEAR
    head_start: int = 0
    """A percentage that is added to the score."""

    @property
    def has_undo(self) -> bool:
        return self.why_no_undo is None

    @property
    def has_coach(self) -> bool:
        return self.why_no_coach is None


RELAXED = Way(tr("Relaxed"), tr("Relaxed: undo, hints and no pressure."), "leaf", sends_up=True)
ARCADE = Way(
    tr("Arcade"),
    tr("Arcade: every move is final, and scores. On a Random deal it is the traditional game."),
    "bolt",
    scored=True,
    against_the_clock=True,
    why_no_undo=tr("In Arcade, every move is final."),
    why_no_coach=tr("Arcade has no hints."),
)
WAYS = (RELAXED, ARCADE)
"""The ways that a classic game can be played in. Modes define their own."""


def stored_way(arcade: object) -> Way:
    """Saved games, exports and settings all keep the way as this one flag."""
    return ARCADE if arcade else RELAXED
