"""The database row for any play: its start, a log of moves, and the figures that screens show."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

SHARED = ""
"""The `player` of a shared play, such as a match."""
CLOSED = "closed"
"""The `result` of a play that was unfinished when its rules changed, and so cannot be resumed."""


class SavedPlay(NamedTuple):
    """One game, run, puzzle or match. Its `Kind` fills in the columns that mean something to it."""

    id: str
    kind: str
    game: str
    """Which game of its kind. A player is offered one unfinished play of each."""
    cards: str
    """Identifies the deal. It is equal for the same cards, whatever the options or way to play."""
    options: str = ""
    grade: str = ""
    """How the cards were chosen."""
    number: int | None = None
    day: str | None = None
    player: str = SHARED
    copy_of: str | None = None
    """The id of the play that this one diverged from."""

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
    """The top ten that its score is entered in."""
    undid: int = 0
    coached: int = 0
    seen_before: int = False
    result: str | None = None
    finished: int | None = None
    """In seconds since 1970."""

    aside: int = False
    """Whether it was put away: it is kept, but not offered."""
    writer: str = ""
    """A random id of the in-memory play that made the last move, to tell windows apart."""
    checksum: int = 0

    @property
    def facts(self) -> dict[str, Any]:
        return dict(json.loads(self.details))

    @property
    def is_untouched(self) -> bool:
        return not (self.log or self.result)

    @property
    def move_state(self) -> tuple[object, ...]:
        """The moves, cursor and result. Any move, undo or redo changes it, but time does not."""
        return self.log, self.cursor, self.result

    @property
    def version(self) -> int:
        return hash((self.writer, self.move_state))

    def includes(self, other: "SavedPlay") -> bool:
        """Whether it starts with all of another's moves. A finished play must match exactly."""
        if other.result:
            return self.ending == other.ending
        lines = zip_longest(str(self.log).split("\n"), str(other.log).split("\n"), fillvalue="")
        return all(not theirs or f"{ours} ".startswith(f"{theirs} ") for ours, theirs in lines)

    @property
    def ending(self) -> tuple[object, ...]:
        # The log also holds moves that were undone, so the cursor tells where the play ended. A
        # result that was imported without its moves can only be compared by its score.
        return self.log or self.score, self.cursor, self.result

    @property
    def true_checksum(self) -> int:
        """A checksum of the row. SQLite detects a corrupt page, but not a changed byte in a row."""
        # Make every number a float, since SQLite returns True as 1, and 1 as 1.0 in a REAL column.
        values = (float(each) if isinstance(each, int) else each for each in self[:_CHECKED])
        return zlib.crc32("\0".join(map(str, values)).encode(errors="replace"))

    @property
    def checksum_ok(self) -> bool:
        return self.checksum == self.true_checksum


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def rule_set(options: Iterable[str]) -> str:
    return ",".join(sorted(options))


_COLUMNS = ", ".join(SavedPlay._fields)
_CHECKED = SavedPlay._fields.index("aside")
"""The checksum covers the fields before this one."""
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
