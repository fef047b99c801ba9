"""Whatever is played, as a row: a start, a log of moves, and the figures that screens ask for."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

HOUSEHOLD = ""
"""The player of what several people play together."""
CLOSED = "closed"
"""The result of what was in hand when its rules were replaced. Its player never finished it."""


class SavedPlay(NamedTuple):
    """One game, run, puzzle or match. Its `Kind` fills in the columns that mean something to it."""

    id: str
    kind: str
    game: str
    """Which game of its kind. A player is offered one unfinished play of each."""
    cards: str
    """The same for the same cards, however they are played."""
    options: str = ""
    grade: str = ""
    """How the cards were chosen."""
    number: int | None = None
    day: str | None = None
    player: str = HOUSEHOLD
    copy_of: str | None = None
    """The id of the play that it parted from."""

    log: str = ""
    """The moves as words, with a line for each seat."""
    cursor: int = 0
    details: str = "{}"
    """JSON, for its kind alone to read."""
    seated: str = ""
    """The ids of the players who share it."""
    seconds: float = 0.0
    progress: float = 0.0
    score: int = 0
    board: str | None = None
    """The top ten that it is played for."""
    undid: int = False
    coached: int = False
    seen_before: int = False
    result: str | None = None
    finished: int | None = None
    """In seconds since 1970."""

    aside: int = False
    """Whether it was put away: it is kept, but not offered."""
    writer: str = ""
    """Which copy in memory made its last move."""
    checksum: int = 0

    @property
    def facts(self) -> dict[str, Any]:
        return dict(json.loads(self.details))

    @property
    def is_untouched(self) -> bool:
        return not (self.log or self.result)

    @property
    def standing(self) -> tuple[object, ...]:
        """Differs after anything that a player does to the cards."""
        return self.log, self.cursor, self.result

    @property
    def version(self) -> int:
        return hash((self.writer, self.standing))

    def includes(self, other: "SavedPlay") -> bool:
        """Whether it has all of another's moves. Nothing carries on from a finished play."""
        if other.result:
            # A result that was imported without its moves has only a score to be known by.
            return bool(self.result) and (self.log or self.score) == (other.log or other.score)
        lines = zip_longest(str(self.log).split("\n"), str(other.log).split("\n"), fillvalue="")
        return all(not theirs or f"{ours} ".startswith(f"{theirs} ") for ours, theirs in lines)

    @property
    def true_checksum(self) -> int:
        """SQLite notices a broken page, but not a changed letter inside a row."""
        # SQLite gives back 1 for True, and 1.0 for 1 in a column of seconds.
        values = (float(each) if isinstance(each, int) else each for each in self[:-3])
        return zlib.crc32("\0".join(map(str, values)).encode(errors="replace"))

    @property
    def is_whole(self) -> bool:
        return self.checksum == self.true_checksum


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def rule_set(options: Iterable[str]) -> str:
    return ",".join(sorted(options))


_COLUMNS = ", ".join(SavedPlay._fields)
_CHANGING = SavedPlay._fields[SavedPlay._fields.index("log") :]
_PUT = (
    f"INSERT INTO plays ({_COLUMNS}) VALUES ({', '.join('?' * len(SavedPlay._fields))})"
    f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{n} = excluded.{n}' for n in _CHANGING)}"
)


def select(db: sqlite3.Connection, where: str, *values: object) -> Iterator[SavedPlay]:
    return map(SavedPlay._make, db.execute(f"SELECT {_COLUMNS} FROM plays WHERE {where}", values))


def get(db: sqlite3.Connection, play_id: str) -> SavedPlay | None:
    return next(iter([*select(db, "id = ?", play_id)]), None)


def put(db: sqlite3.Connection, play: SavedPlay) -> None:
    db.execute(_PUT, (*play[:-1], play.true_checksum))
