"""Writing a file of challenges, as `game.modes.challenge` reads it."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path

from game.cards.goals import CLEAR
from game.modes.challenge import Challenge


def _row(challenge: Challenge) -> str:
    start, line, goal = challenge
    cells = [json.dumps(start.to_dict()), " ".join(map(str, line))]
    return "\t".join(cells if goal == CLEAR else [*cells, str(goal)]) + "\n"


def shelve(file: Path, challenges: Iterable[Challenge]) -> None:
    file.write_bytes(gzip.compress("".join(map(_row, challenges)).encode("ascii"), mtime=0))
