"""A challenge: a start, and a line that wins from it. A tool finds them ahead of time.

A shelf of them is gzipped text with a line for each: the position's JSON, a tab, and the moves.
"""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game import rules
from game.cards import Move, Position


class Challenge(NamedTuple):
    start: Position
    line: tuple[Move, ...]


class Shelf:
    """Parses only the challenges that are asked for."""

    def __init__(self, file: Path) -> None:
        self._rows = gzip.decompress(file.read_bytes()).splitlines()

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Challenge:
        start, line = self._rows[index].decode("ascii").split("\t")
        return Challenge(rules.from_dict(json.loads(start)), tuple(map(Move.parse, line.split())))


def shelve(file: Path, challenges: Iterable[Challenge]) -> None:
    rows = (
        f"{json.dumps(start.to_dict())}\t{' '.join(map(str, line))}\n" for start, line in challenges
    )
    file.write_bytes(gzip.compress("".join(rows).encode("ascii"), mtime=0))
