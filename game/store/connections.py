"""Connections to a database's file, and copies of it in memory."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.engine.text import Text, cause_of, tr
from game.store.schema import DamagedError

FAULTS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)
"""The errors that a bad file can cause.

UnicodeDecodeError arises when SQLite quotes damaged bytes in its own error message.
"""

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
    """The cause of a fault as a translatable Text, since SQLite's own messages are English."""
    return _CAUSES.get(_code(fault)) or cause_of(fault)


def is_busy(fault: Exception) -> bool:
    return _code(fault) == sqlite3.SQLITE_BUSY


def is_damage(fault: Exception) -> bool:
    # A plain SQLITE_ERROR is how a garbled header or table definition shows itself.
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return _code(fault) in damage or isinstance(fault, DamagedError | UnicodeDecodeError)


def connect(path: Path | None, query: str = "mode=rw") -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{query}" if path else ":memory:"
    uri = re.sub("^file://(?!/)", "file:////", uri)  # How SQLite takes a Windows network path.
    db = sqlite3.connect(uri, uri=True, timeout=LOCK_SECONDS, isolation_level=None)
    db.text_factory = lambda text: text.decode(errors="replace")
    db.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS's plain sync stops at the disk's cache.
    db.execute("PRAGMA secure_delete = ON")  # Or an erased name would linger in unused pages.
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
    """Opens a file for reading, even if it or its folder cannot be written.

    As a last resort this ignores the write-ahead log, and so misses the latest changes. With
    `whole`, it raises OSError instead.
    """
    # Reading the log needs a shared-memory index file. If the disk has no room for one, exclusive
    # mode keeps the index in memory. If nothing can be written at all, only the main file is read.
    for locking in ("NORMAL", "EXCLUSIVE"):
        with suppress(sqlite3.OperationalError), closed_on_failure(connect(path)) as db:
            db.executescript(f"PRAGMA locking_mode = {locking}; PRAGMA user_version")
            return db
    log = Path(f"{path}-wal")
    if whole and log.exists() and log.stat().st_size:
        raise OSError(tr("its latest changes cannot be read while it is locked or read-only"))
    return connect(path, "mode=ro&immutable=1")


def check(db: sqlite3.Connection) -> None:
    """Checks every page and index, and raises DamagedError if any is corrupt."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError(tr("it is damaged"))
