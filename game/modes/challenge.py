"""A challenge: a position, a goal, and moves that reach it. A tool finds them ahead of time.

A file of them is gzipped text with one challenge on each line. Tabs separate the position's JSON,
the moves, and the goal, which is left out if it is to clear the table.
"""

import gzip
import json
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game import rules
from game.cards import Move, Position, goals
from game.cards.goals import CLEAR, Goal


class Challenge(NamedTuple):
    start: Position
    line: tuple[Move, ...]
    goal: Goal = CLEAR


class ChallengeFile:
    """Parses only the challenges that are asked for."""

    def __init__(self, file: Path) -> None:
        self._rows = gzip.decompress(file.read_bytes()).splitlines()

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Challenge:
        return _parsed(self._rows[index])


@lru_cache(maxsize=16)
def _parsed(row: bytes) -> Challenge:
    start, line, *goal = row.decode("ascii").split("\t")
    moves = tuple(map(Move.parse, line.split()))
    return Challenge(rules.from_dict(json.loads(start)), moves, *map(goals.parse, goal))
