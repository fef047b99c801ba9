"""A database that keeps working when its file is damaged, locked or read-only.

Each read or write is a function that takes a connection (`Work`). While the file cannot be written,
these run on a stand-in database in memory. The writes are also queued, and are replayed on the file
once it can be written again.
"""

import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.engine.text import Text, TextError, tr
from game.store import connections, files, values
from game.store.background import BackgroundSync
from game.store.connections import FAULTS, is_damage, transaction
from game.store.opening import open_file
from game.store.schema import DamagedError, NewerError, Schema

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

RETRY_SECONDS = 2.0
PATIENCE_SECONDS = 2.0
"""How long a launch waits for another process's lock before it makes do with a stand-in."""

_UNREPAIRED = tr("Your saved games are damaged, so you are seeing what could still be read.")
_NEWER = tr(
    "Your saved games are from a newer version of the game, so this one will not change them."
)


class Database:
    """One SQLite file, with its recovery and its automatic backups."""

    def __init__(self, folder: Path | None, schema: Schema) -> None:
        self.notice: Text | None = None
        self.fault: Exception | None = None
        """Why changes are not reaching the file."""
        self._schema, self._path = schema, folder / schema.file_name if folder else None
        self._sync: BackgroundSync | None = None
        """None unless the real file is open."""
        self._inode = self._changes = 0
        self._queued: dict[Hashable, Work[object]] = {}
        self._retry_due = 0.0
        self._stand_ins: Iterator[Path] = iter(())
        self._db = self._up_to_date(connections.connect(None))
        if fault := self._attach(PATIENCE_SECONDS):
            self._stand_in(fault)
        self.changed_elsewhere()

    @property
    def saving(self) -> bool:
        if self.fault and time.monotonic() >= self._retry_due:
            self._attach(patience=0)
        return self.fault is None

    @property
    def why_not_saving(self) -> Text | None:
        return None if self.saving or not self.fault else connections.cause(self.fault)

    def dump(self) -> Iterator[str]:
        """Lazily yields the SQL that recreates the database.

        It ends early if the connection is closed meanwhile, as happens when the file becomes
        writable again.
        """
        with suppress(sqlite3.ProgrammingError):
            yield f"PRAGMA user_version = {len(self._schema.steps)};"
            yield from self._db.iterdump()

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since this was last asked."""
        known, self._changes = self._changes, self.read(values.changes)
        return known != self._changes

    def read(self, work: Work[T]) -> T:
        return self._with_recovery(work)

    def write(self, work: Work[T], key: str | None = None) -> T:
        """Runs `work` in one transaction, and queues it if the file cannot be written.

        A queued write replaces any earlier one with the same `key`.
        """
        outcome = self._with_recovery(lambda db: self._commit(db, work))
        if self.fault:
            self._queued.pop(key, None)
            self._queued[key or object()] = work
        return outcome

    def write_or_refuse(self, work: Work[T]) -> T:
        """For a change that must reach the file now or not be made. ValueError says why not."""

        def attempt(db: sqlite3.Connection) -> T:
            if self.fault:
                why = tr("nothing was changed: cannot save in {file}: {cause}")
                raise TextError(
                    why.format(file=str(self._path), cause=connections.cause(self.fault))
                )
            return self._commit(db, work)

        return self._with_recovery(attempt)

    def close(self) -> None:
        if self._queued:
            self._attach(PATIENCE_SECONDS)
        if sync := self._sync:
            sync.stop()
            sync.back_up()
        self._db.close()
        if sync and sync.found_damage and self._path:
            # The next launch will find the file missing, restore a backup and tell the player.
            with suppress(OSError):
                files.set_aside(self._path)
        self._sync = self._path = self.fault = None

    def _commit(self, db: sqlite3.Connection, work: Work[T]) -> T:
        with transaction(db):
            self._schema.format_of(db)
            outcome = work(db)
            values.add_one(db, "changes")
        self._changes += 1
        if self._sync:
            self._sync.note_change()
        return outcome

    def _with_recovery(self, work: Work[T]) -> T:
        """Runs `work`, and after each fault retries it on the next best database.

        The order is the file, the file reopened and repaired, in-memory copies of the file and its
        backups, and last an empty database.
        """
        may_reopen = self.saving
        for _ in range(files.MOST_BACKUPS + len(self._schema.steps) + 2):
            try:
                self._check_file()
                return work(self._db)
            except sqlite3.ProgrammingError:
                raise
            except FAULTS as fault:
                if self._sync:
                    self._detach(self._sync, fault, may_reopen and is_damage(fault))
                    may_reopen = False
                else:
                    self._next_stand_in()
        return work(self._db)

    def _check_file(self) -> None:
        """Raises if a backup found damage, or if the file has been renamed or deleted.

        SQLite would not notice the latter, and would go on using the old file.
        """
        if self._sync and self._path:
            there = self._path.exists() and self._path.stat().st_ino == self._inode
            if self._sync.found_damage or not there:
                raise DamagedError(tr("it is damaged"))

    def _detach(self, sync: BackgroundSync, fault: Exception, reopen: bool) -> None:
        sync.stop()
        self._db.close()
        self._sync = None
        if lasting := (self._attach(PATIENCE_SECONDS, suspect=True) if reopen else fault):
            self._stand_in(lasting)

    def _attach(self, patience: float, *, suspect: bool = False) -> Exception | None:
        """Reconnects and replays the queued writes, or gives the reason that it cannot."""
        if self._path is None:
            return None
        self._retry_due = time.monotonic() + RETRY_SECONDS
        try:
            db, notice = open_file(self._path, self._schema, patience=patience, suspect=suspect)
            self.notice = notice or self.notice
            with connections.closed_on_failure(db):
                self._inode = self._path.stat().st_ino
                if self._queued:
                    self._commit(db, self._replay_queued)
        except FAULTS as fault:
            return fault
        self._db.close()
        self._db, self._sync, self.fault, self._changes = db, BackgroundSync(self._path), None, -1
        if self._queued:
            self._queued.clear()
            self._sync.note_change()
        return None

    def _replay_queued(self, db: sqlite3.Connection) -> None:
        for work in self._queued.values():
            work(db)

    def _stand_in(self, fault: Exception) -> None:
        assert self._path
        self.fault, self._retry_due = fault, time.monotonic() + RETRY_SECONDS
        if isinstance(fault, NewerError) or is_damage(fault):
            self.notice = _UNREPAIRED if is_damage(fault) else _NEWER
        itself = [] if is_damage(fault) else [self._path]
        self._stand_ins = iter(itself + files.copies(self._path))
        self._next_stand_in()

    def _next_stand_in(self) -> None:
        self._db.close()
        for source in self._stand_ins:
            with suppress(*FAULTS), closing(connections.reader(source)) as file:
                files.check_not_behind(file, self._path or source, self._schema)
                self._db = self._up_to_date(connections.copied(file))
                return
        self._db = self._up_to_date(connections.connect(None))

    def _up_to_date(self, db: sqlite3.Connection) -> sqlite3.Connection:
        with connections.closed_on_failure(db):
            self._schema.migrate(db)
            self._replay_queued(db)
            return db
