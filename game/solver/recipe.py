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
    """The range of tries that the ordinary player must win on each deal."""
    fair_win: Callable[[Position], Sequence[Move]] | None = None
    """An extra test of a deal. It returns a win of the kind required, or no moves to reject it."""


class Recipe(NamedTuple):
    grades: tuple[GradeRecipe, ...]
    """Easiest first.

    If they set no `wins`, deals are ranked by how far the ordinary player gets.
    """
    options: tuple[str, ...] = ()
    states: int = 0
    """The solver's budget for proving a deal, where the player's lucky wins are too rare.

    It is required if the grades set no `wins`.
    """
    daily: bool = True
    """Whether it supplies Today's deal."""


def by_wins(
    sizes: tuple[int, int, int], easy: int, medium: tuple[int, int]
) -> tuple[GradeRecipe, ...]:
    """Grades by the ordinary player's wins: at least `easy`, within `medium`, or at most one."""
    return (
        GradeRecipe("easy", sizes[0], range(easy, GAMES_A_GRADING + 1)),
        GradeRecipe("medium", sizes[1], range(medium[0], medium[1] + 1)),
        GradeRecipe("hard", sizes[2], range(2)),
    )


def in_thirds(size: int) -> tuple[GradeRecipe, ...]:
    """For a game that the ordinary player seldom wins."""
    return tuple(GradeRecipe(name, size // 3) for name in ("easy", "medium", "hard"))
