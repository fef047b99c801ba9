"""Connections to a database's file, and copies of it in memory."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.engine.text import Text, cause_of, tr
from game.store.schema import DamagedError

FAULTS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)
"""All that a file can do to us. The last comes of SQLite quoting damage in its own message."""

LOCK_SECONDS = 0.5
"""How long to wait for another process to finish writing."""


_CAUSES = {
    sqlite3.SQLITE_FULL: tr("the disk is full"),
    sqlite3.SQLITE_IOERR: tr("the disk is full or failing"),
    sqlite3.SQLITE_READONLY: tr("the folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: tr("the folder cannot be opened"),
    sqlite3.SQLITE_BUSY: tr("another program is using the file"),
}


def _code(fault: Exception) -> int:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def cause(fault: Exception) -> Text:
    """In the player's language, where SQLite has only English."""
    return _CAUSES.get(_code(fault)) or cause_of(fault)


def is_damage(fault: Exception) -> bool:
    # A plain SQLITE_ERROR is how a garbled header or table definition shows itself.
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return _code(fault) in damage or isinstance(fault, DamagedError | UnicodeDecodeError)


def connect(path: Path | None, query: str = "mode=rw") -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{query}" if path else ":memory:"
    uri = re.sub("^file://(?!/)", "file:////", uri)  # How SQLite takes a Windows network path.
    db = sqlite3.connect(uri, uri=True, timeout=LOCK_SECONDS, isolation_level=None)
    db.text_factory = lambda text: text.decode(errors="replace")
    db.execute(
        "PRAGMA checkpoint_fullfsync = ON"
    )  # On macOS a plain sync stops at the disk's cache.
    return db


def wait_for_locks(db: sqlite3.Connection, seconds: float) -> None:
    db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock first, so that what is read inside stays true until the commit."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def closed_on_failure(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def copied(source: sqlite3.Connection, target: Path | None = None) -> sqlite3.Connection:
    """A copy in a new file, or by default in memory."""
    with closed_on_failure(connect(target, "mode=rwc")) as db, source:
        # `backup` would wait for a lock for ever, whereas a read gives up in time.
        source.executescript("BEGIN; PRAGMA user_version")
        source.backup(db)
        return db


def reader(path: Path, *, whole: bool = False) -> sqlite3.Connection:
    """For a file that perhaps cannot be written. Unless `whole`, it may do without the log."""
    # Reading the log takes an index file. With no room for one, an exclusive reader keeps the
    # index in memory; with no right to write at all, the main file is read by itself.
    for locking in ("NORMAL", "EXCLUSIVE"):
        with suppress(sqlite3.OperationalError), closed_on_failure(connect(path)) as db:
            db.executescript(f"PRAGMA locking_mode = {locking}; PRAGMA user_version")
            return db
    log = Path(f"{path}-wal")
    if whole and log.exists() and log.stat().st_size:
        raise OSError(tr("its latest changes cannot be read while it is locked or read-only"))
    return connect(path, "mode=ro&immutable=1")


def check(db: sqlite3.Connection) -> None:
    """Reads every page and index."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError(tr("it is damaged"))
