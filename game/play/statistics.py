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
    """The fastest win. A game with no time, as in a hand-written backup, sets no record."""
    fewest_moves: int | None = None
    mean_seconds: float | None = None
    mean_moves: float | None = None
    """Both means count only wins."""
    best_score: int | None = None
    """The best score of a Relaxed win on a deal that the player had not seen before."""

    @property
    def percent_won(self) -> int:
        """Rounded, but never to 100 unless every game was won, or to 0 unless none was.

        >>> [Statistics(201, won).percent_won for won in (0, 1, 200, 201)]
        [0, 1, 99, 100]
        """
        percent = round(100 * self.won / max(self.played, 1))
        return min(max(percent, 1), 99) if 0 < self.won < self.played else percent


def streaks(results: str) -> tuple[int, int]:
    """The streak now and the best, of results written oldest first as "w" and "l".

    >>> streaks("wwwlww")
    (2, 3)
    """
    runs = results.split("l")
    return len(runs[-1]), max(map(len, runs))
