"""The tables of the household and kiosk databases, as a list of migration steps.

A file's format number is how many steps have been applied to it. To change the tables, add a step.
Never edit one that has been released.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from game.engine.text import tr
from game.store import format_3

Step = str | Callable[[sqlite3.Connection], None]
"""SQL, or a function where rows have to be worked on."""


class NewerError(sqlite3.DatabaseError):
    """The file was written by a later version of the game."""


class DamagedError(sqlite3.DatabaseError):
    """The file cannot be trusted, although SQLite may not have said so."""


class Schema(NamedTuple):
    file_name: str
    steps: tuple[Step, ...]

    def format_of(self, db: sqlite3.Connection) -> int:
        number: int = db.execute("PRAGMA user_version").fetchone()[0]
        if number > len(self.steps):
            raise NewerError(tr("it is from a newer version of the game"))
        return number

    def migrate(self, db: sqlite3.Connection) -> None:
        """Brings a database up to date, inside the caller's transaction."""
        done = self.format_of(db)
        with closing(sqlite3.connect(":memory:")) as model:
            for step in self.steps[:done]:
                _take(step, model)
            if done < 0 or columns(db) != columns(model):
                raise DamagedError(tr("its tables are not those of its format"))
        for step in self.steps[done:]:
            _take(step, db)
            done += 1
            db.execute(f"PRAGMA user_version = {done}")


def _take(step: Step, db: sqlite3.Connection) -> None:
    if callable(step):
        step(db)
        return
    for statement in step.split(";"):  # One by one, because `executescript` would commit.
        db.execute(statement)


def columns(db: sqlite3.Connection) -> dict[str, list[str]]:
    """The names of every table's columns."""
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {
        table: [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        for (table,) in db.execute(tables).fetchall()
    }


_HOUSEHOLD_1 = """
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, emblem INTEGER NOT NULL, settings TEXT NOT NULL
);
CREATE TABLE games (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, player TEXT NOT NULL,
    game TEXT NOT NULL, options TEXT NOT NULL, grade TEXT NOT NULL, number INTEGER, day TEXT,
    arcade INTEGER NOT NULL, cards TEXT NOT NULL, start TEXT NOT NULL,
    moves TEXT NOT NULL, cursor INTEGER NOT NULL, seconds REAL NOT NULL,
    undid INTEGER NOT NULL, coached INTEGER NOT NULL, seen_before INTEGER NOT NULL,
    result TEXT, finished INTEGER, progress REAL NOT NULL, score INTEGER NOT NULL,
    aside INTEGER NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX seen ON games (player, cards);
CREATE INDEX unfinished ON games (player, game) WHERE result IS NULL;
CREATE INDEX history ON games (
    player, game, options, finished, serial, result, undid, coached, seconds, cursor,
    seen_before, number
) WHERE result IS NOT NULL;
CREATE INDEX calendar ON games (player, game, day) WHERE day IS NOT NULL;
CREATE INDEX ranking ON games (game, options, grade, score DESC, finished)
    WHERE result IS NOT NULL AND arcade AND NOT seen_before;
CREATE TABLE hands (
    player TEXT, game TEXT, held TEXT NOT NULL, previous TEXT, PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE TABLE met (
    player TEXT, game TEXT, turn INTEGER, number INTEGER NOT NULL,
    PRIMARY KEY (player, game, turn)
) WITHOUT ROWID
"""

_KIOSK_1 = """
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE scores (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
    options TEXT NOT NULL, grade TEXT NOT NULL, initials TEXT NOT NULL, score INTEGER NOT NULL
);
CREATE TABLE plays (day TEXT NOT NULL UNIQUE, count INTEGER NOT NULL)
"""

_HOUSEHOLD_2 = """
ALTER TABLE games ADD COLUMN board TEXT;
DROP INDEX ranking;
CREATE INDEX ranking ON games (game, options, coalesce(board, grade), score DESC, finished)
    WHERE result IS NOT NULL AND arcade AND NOT seen_before;
CREATE TABLE runs (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, player TEXT NOT NULL,
    edition INTEGER NOT NULL, number INTEGER NOT NULL, mode TEXT NOT NULL,
    seen_before INTEGER NOT NULL, actions TEXT NOT NULL, round INTEGER NOT NULL,
    score INTEGER NOT NULL, seconds REAL NOT NULL, finished INTEGER, checksum INTEGER NOT NULL
);
CREATE INDEX runs_seen ON runs (player, number);
CREATE INDEX runs_in_hand ON runs (player) WHERE finished IS NULL;
CREATE INDEX runs_ranking ON runs (edition, mode, score DESC, finished)
    WHERE finished IS NOT NULL AND NOT seen_before;
CREATE TABLE puzzles (
    player TEXT, number INTEGER, star INTEGER NOT NULL, solution TEXT NOT NULL,
    moves TEXT NOT NULL, coached INTEGER NOT NULL, PRIMARY KEY (player, number)
) WITHOUT ROWID;
CREATE TABLE matches (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, over INTEGER NOT NULL, data TEXT NOT NULL
)
"""

_KIOSK_2 = "ALTER TABLE scores ADD COLUMN cards TEXT"

_KIOSK_3 = """
CREATE TABLE game_plays (
    day TEXT, game TEXT, count INTEGER NOT NULL, PRIMARY KEY (day, game)
) WITHOUT ROWID
"""

HOUSEHOLD = Schema("household.sqlite3", (_HOUSEHOLD_1, _HOUSEHOLD_2, format_3.migrate))
KIOSK = Schema("kiosk.sqlite3", (_KIOSK_1, _KIOSK_2, _KIOSK_3))
