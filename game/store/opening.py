"""Opening a database's file to write to it: checked, repaired if need be, and up to date."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from game.engine.text import Text, tr
from game.store import connections, files
from game.store.connections import FAULTS, is_damage
from game.store.schema import DamagedError, Schema

MOST_CHECKED_AT_ONCE = 500_000
"""In bytes. Checking a larger file would delay the launch, so that is left to its next backup."""

_RESTORED = tr("Your saved games were damaged, so the latest backup has taken their place.")
_AFRESH = tr("Your saved games were damaged and had no backup, so they have been set aside.")


def open_file(
    path: Path, schema: Schema, *, patience: float, suspect: bool = False
) -> tuple[sqlite3.Connection, Text | None]:
    """Returns the connection, and a notice for the player if the file had to be repaired."""
    with ExitStack() as stack:
        lock_error = _try_to_lock(path, patience, stack)
        try:
            return _open_checked(path, schema, patience, suspect), None
        except FAULTS as fault:
            if not is_damage(fault):
                raise
        if lock_error and connections.is_busy(lock_error):
            raise lock_error  # Another process may be repairing it, so this one tries again later.
        try:
            files.set_aside(path)
            notice = _RESTORED if files.restore(path, schema) else _AFRESH
        except OSError as error:
            raise DamagedError(tr("it is damaged")) from error
        return _open_checked(path, schema, patience, suspect=False), notice


def _try_to_lock(path: Path, patience: float, stack: ExitStack) -> Exception | None:
    """Takes the lock by which processes open and repair the file in turn, or returns why not.

    The lock is SQLite's own, on an empty file, because that works on every system and is released
    if the process is killed.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = stack.enter_context(closing(connections.connect(Path(f"{path}-lock"), "mode=rwc")))
        connections.wait_for_locks(lock, patience)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except FAULTS as fault:
        return fault
    return None


def _open_checked(path: Path, schema: Schema, patience: float, suspect: bool) -> sqlite3.Connection:
    with connections.closed_on_failure(connections.connect(path, "mode=rwc")) as db:
        connections.wait_for_locks(db, patience)
        files.check_not_behind(db, path, schema)
        if suspect or path.stat().st_size <= MOST_CHECKED_AT_ONCE:
            connections.check(db)
        number = schema.format_of(db)
        _use_a_log(db)
        if 0 < number < len(schema.steps):
            files.back_up(db, path)
            # Later backups do not push this copy out.
            files.keep_copy(db, path, f"format-{number}")
        with connections.transaction(db):
            schema.migrate(db)
            # This dummy write detects a read-only file. It also makes the first, slow sync of a new
            # log happen now and not during play.
            db.execute("PRAGMA application_id = 0")
        connections.wait_for_locks(db, connections.LOCK_SECONDS)
        return db


def _use_a_log(db: sqlite3.Connection) -> None:
    """Turns on write-ahead logging, which survives a power cut without syncing each commit.

    Checkpoints do wait for the disk, so they are left to BackgroundSync.
    """
    if db.execute("PRAGMA journal_mode = WAL").fetchone() != ("wal",):
        raise OSError(tr("this folder cannot hold games safely, as on a network drive"))
    db.executescript("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0")
