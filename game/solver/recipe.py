"""How a book of deals is chosen and graded. A game lists its `RECIPES` in its `book.py`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cards import Move, Position

GAMES_A_GRADING = 24
"""How many times the ordinary player tries each deal."""


class GradeRecipe(NamedTuple):
    """How many deals of one grade a book holds, and what they must be like."""

    name: str
    size: int
    wins: range | None = None
    """How many of its tries the ordinary player wins on each."""
    fair_win: Callable[[Position], Sequence[Move]] | None = None
    """For a grade that asks more: the win that a deal must allow, or nothing if it has none."""


class Recipe(NamedTuple):
    grades: tuple[GradeRecipe, ...]
    """Easiest first. If they ask for no wins, the deals are ranked by how far the player gets."""
    options: tuple[str, ...] = ()
    states: int = 0
    """The solver's budget for proving a deal, where the player's lucky wins are too rare.

    Grades that ask for no wins cannot do without it.
    """
    daily: bool = True
    """Whether it supplies Today's deal."""


def by_wins(
    sizes: tuple[int, int, int], easy: int, medium: tuple[int, int]
) -> tuple[GradeRecipe, ...]:
    """Easy deals are won at least `easy` times, medium ones within a span, hard ones hardly."""
    return (
        GradeRecipe("easy", sizes[0], range(easy, GAMES_A_GRADING + 1)),
        GradeRecipe("medium", sizes[1], range(medium[0], medium[1] + 1)),
        GradeRecipe("hard", sizes[2], range(2)),
    )


def in_thirds(size: int) -> tuple[GradeRecipe, ...]:
    """For a game that the ordinary player seldom wins."""
    return tuple(GradeRecipe(name, size // 3) for name in ("easy", "medium", "hard"))
