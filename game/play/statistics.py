"""What a player's finished games add up to."""

from typing import NamedTuple


class Statistics(NamedTuple):
    played: int = 0
    won: int = 0
    unaided: int = 0
    """Wins that used no undo, restart or coach."""
    streak: int = 0
    """Wins since the last loss."""
    best_streak: int = 0
    best_seconds: float | None = None
    """Of a win. A game that was never timed, as in a typed backup, sets no record."""
    fewest_moves: int | None = None
    mean_seconds: float | None = None
    mean_moves: float | None = None
    """Both are of wins."""
    best_score: int | None = None
    """Of a Relaxed win, on cards not met before."""


def streaks(results: str) -> tuple[int, int]:
    """The streak now and the best, of results written oldest first as "w" and "l".

    >>> streaks("wwwlww")
    (2, 3)
    """
    runs = results.split("l")
    return len(runs[-1]), max(map(len, runs))
