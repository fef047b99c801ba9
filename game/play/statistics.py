"""What a run of finished games adds up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

Outcome = tuple[bool, bool, float, int]
"""Of one finished game: whether it was won, whether unaided, its seconds and its moves."""


@dataclass(frozen=True)
class Statistics:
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

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> Self:
        """The figures for games given oldest first.

        >>> Statistics.of([(True, True, 95.0, 80), (False, True, 9.0, 3)]).best_seconds
        95.0
        """
        played = unaided_wins = streak = best_streak = 0
        times, lengths = [], []
        for won, unaided, seconds, moves in outcomes:
            played += 1
            streak = streak + 1 if won else 0
            if won:
                best_streak = max(best_streak, streak)
                unaided_wins += unaided
                times.append(seconds)
                lengths.append(moves)
        fastest, shortest = min(filter(None, times), default=None), min(lengths, default=None)
        return cls(played, len(lengths), unaided_wins, streak, best_streak, fastest, shortest)
