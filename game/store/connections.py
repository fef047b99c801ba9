"""Opening a database: on disk to be written, or as a copy in memory when that cannot be."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.store.schema import DamagedError, NewerError, Schema, columns
from game.text import tr

FAULTS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)
"""All that a file can do to us. The last comes of SQLite quoting damage in its own message."""

LOCK_SECONDS = 0.5
"""How long to wait for another copy of the game to finish writing."""

MOST_CHECKED_AT_ONCE = 500_000
"""In bytes. Checking a larger file would delay the launch, so that is left to BackgroundSync."""


def is_damage(fault: Exception) -> bool:
    code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
    # A plain SQLITE_ERROR is how a garbled header or table definition shows itself.
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return code in damage or isinstance(fault, DamagedError | UnicodeDecodeError)


def connect(path: Path | None, query: str = "mode=rw") -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{query}" if path else ":memory:"
    uri = re.sub("^file://(?!/)", "file:////", uri)  # How SQLite takes a Windows network path.
    db = sqlite3.connect(uri, uri=True, timeout=LOCK_SECONDS, isolation_level=None)
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock first, so that what is read inside stays true until the commit."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def _closed_on_failure(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def on_disk(path: Path, schema: Schema) -> sqlite3.Connection:
    """The file, up to date and writable. Its commits never wait for the disk."""
    with _closed_on_failure(connect(path, "mode=rwc")) as db:
        schema.format_of(db)
        if path.stat().st_size <= MOST_CHECKED_AT_ONCE:
            check(db)
        if db.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",):
            # BackgroundSync does the syncing and the checkpoints.
            db.executescript("PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 0")
        with transaction(db):
            schema.migrate(db)
        # A read-only file shows itself only when a write is tried.
        db.executescript("BEGIN; PRAGMA application_id = 0; ROLLBACK")
        return db


def close(db: sqlite3.Connection) -> None:
    """Closing folds the log into the file and deletes it, which is safe only with syncing on."""
    with suppress(*FAULTS):
        db.execute("PRAGMA synchronous = FULL")
    db.close()


def blank(schema: Schema) -> sqlite3.Connection:
    db = connect(None)
    schema.migrate(db)
    return db


def in_memory(path: Path, schema: Schema) -> sqlite3.Connection:
    """A whole and up-to-date copy of a file that perhaps cannot be written."""
    with closing(_reader(path, whole=True)) as source:
        return _migrated_copy(source, schema)


def _migrated_copy(source: sqlite3.Connection, schema: Schema) -> sqlite3.Connection:
    schema.format_of(source)
    with _closed_on_failure(connect(None)) as db:
        copy(source, db)
        schema.migrate(db)
        return db


def legible_part(path: Path, schema: Schema) -> sqlite3.Connection:
    """As `in_memory`, but makes do: of a newer file, with the tables and columns that we know."""
    with closing(_reader(path, whole=False)) as source:
        with suppress(NewerError):
            return _migrated_copy(source, schema)
        db = blank(schema)
        for table, names in columns(db).items():
            with suppress(*FAULTS), transaction(db):
                rows = source.execute(f"SELECT {', '.join(names)} FROM {table}")
                db.executemany(f"INSERT INTO {table} VALUES ({marks(len(names))})", rows)
        return db


def _reader(path: Path, *, whole: bool) -> sqlite3.Connection:
    # Reading the log takes an index file. With no room for one, an exclusive reader keeps the
    # index in memory; with no right to write at all, the main file is read by itself.
    for locking in ("NORMAL", "EXCLUSIVE"):
        with suppress(sqlite3.OperationalError), _closed_on_failure(connect(path)) as db:
            db.executescript(f"PRAGMA locking_mode = {locking}; PRAGMA user_version")
            return db
    log = Path(f"{path}-wal")
    if whole and log.exists() and log.stat().st_size:
        raise OSError(tr("its latest changes cannot be read while it is locked or read-only"))
    return connect(path, "mode=ro&immutable=1")


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # `backup` would wait for a lock for ever, whereas a read gives up in time.
    with source:
        source.execute("BEGIN")
        source.execute("PRAGMA user_version")
        source.backup(target)


def check(db: sqlite3.Connection) -> None:
    """Reads every page and index."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError(tr("it is damaged"))


def marks(count: int) -> str:
    return ", ".join("?" * count)
