"""A database that always answers.

Work is a function of a connection. While the file cannot be written, work runs on a stand-in
in memory, and each change is kept, to be run again on the file as soon as that is possible.
"""

import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.store import connections, files
from game.store.background import BackgroundSync
from game.store.connections import FAULTS, is_damage, transaction
from game.store.schema import DamagedError, NewerError, Schema
from game.text import Text, TextError, cause_of, tr

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

RETRY_SECONDS = 2.0
MOST_OWED = 10_000
"""Bounds the memory of a kiosk that runs for months on a read-only disk."""

RESTORED = tr("Your saved games were damaged, so the latest backup has taken their place.")
STARTED_AFRESH = tr("Your saved games were damaged and had no backup, so they have been set aside.")
UNREPAIRED = tr("Your saved games are damaged, so you are seeing what could still be read.")
NEWER = tr(
    "Your saved games are from a newer version of the game, so this one will not change them."
)


class Database:
    def __init__(self, folder: Path | None, schema: Schema) -> None:
        self.notice: Text | None = None
        self.fault: Exception | None = None
        """Why changes are not reaching the file."""
        self._schema = schema
        self._file: _File | None = None
        self._path = folder / schema.file_name if folder else None
        self._owed: deque[tuple[str | None, Work[object]]] = deque(maxlen=MOST_OWED)
        self._retry_due = 0.0
        self._sources: Iterator[Path] = iter(())
        self._db = connections.blank(schema)
        if fault := self._attach():
            self._stand_in(fault)

    @property
    def saving(self) -> bool:
        if self.fault and time.monotonic() >= self._retry_due:
            self._attach()
        return self.fault is None

    def read(self, work: Work[T]) -> T:
        return self._surely(lambda: work(self._db))

    def write(self, work: Work[T], key: str | None = None) -> T:
        """Runs work in one transaction. Of owed changes in a row with one key, the last will do."""
        outcome = self._surely(lambda: self._commit(work))
        if self.fault:
            if key and self._owed and self._owed[-1][0] == key:
                self._owed.pop()
            self._owed.append((key, work))
        return outcome

    def write_or_refuse(self, work: Work[T]) -> T:
        """For a change that must reach the file now or not be made. ValueError says why not."""

        def attempt() -> T:
            if self.fault:
                why = tr("nothing was changed: cannot save in {file}: {cause}")
                raise TextError(why.format(file=str(self._path), cause=cause_of(self.fault)))
            return self._commit(work)

        self._retry_due = 0.0
        return self._surely(attempt)

    def close(self) -> None:
        if self._owed:
            self._attach()
        if self._file:
            self._file.sync.finish()
        connections.close(self._db)
        self._file = self._path = self.fault = None

    def _commit(self, work: Work[T]) -> T:
        if self._file:
            self._file.check()
        with transaction(self._db):
            self._schema.format_of(self._db)
            outcome = work(self._db)
        if self._file:
            self._file.sync.note_change()
        return outcome

    def _surely(self, attempt: Callable[[], T]) -> T:
        """Tries the file, then the file opened anew, then each stand-in down to a blank one."""
        may_reopen = self.saving
        for _ in range(files.MOST_BACKUPS + 3):
            try:
                return attempt()
            except sqlite3.ProgrammingError:
                raise
            except FAULTS as fault:
                if self._file:
                    self._detach(fault, reopen=may_reopen)
                    may_reopen = False
                else:
                    self._next_stand_in()
        return attempt()

    def _detach(self, fault: Exception, *, reopen: bool) -> None:
        assert self._file
        file, self._file = self._file, None
        file.sync.stop()
        connections.close(self._db)
        if is_damage(fault) and not file.replaced:
            with suppress(OSError):
                files.damage_mark(file.path).touch()
        if reopen and (is_damage(fault) or file.replaced):
            if later_fault := self._attach():
                self._stand_in(later_fault)
        else:
            self._stand_in(fault)

    def _attach(self) -> Exception | None:
        """Moves to the file and pays what is owed to it, or gives the reason that it cannot."""
        if self._path is None:
            return None
        self._retry_due = time.monotonic() + RETRY_SECONDS
        db = None
        try:
            with files.alone(self._path):
                db = self._open(self._path)
            with transaction(db):
                for _, work in self._owed:
                    work(db)
        except FAULTS as fault:
            if db:
                connections.close(db)
            return fault
        self._db.close()
        self._db, self._file, self.fault = db, _File(self._path), None
        if self._owed:
            self._owed.clear()
            self._file.sync.note_change()
        return None

    def _open(self, path: Path) -> sqlite3.Connection:
        try:
            files.check_unharmed(path)
            return connections.on_disk(path, self._schema)
        except FAULTS as fault:
            if not is_damage(fault):
                raise
        try:
            files.set_aside(path)
            self.notice = RESTORED if files.restore(path) else STARTED_AFRESH
        except OSError as error:
            raise DamagedError(tr("it is damaged")) from error
        return connections.on_disk(path, self._schema)

    def _stand_in(self, fault: Exception) -> None:
        assert self._path
        self.fault, self._retry_due = fault, time.monotonic() + RETRY_SECONDS
        if isinstance(fault, NewerError):
            self.notice = NEWER
        elif is_damage(fault):
            self.notice = UNREPAIRED
        itself = [] if is_damage(fault) else [self._path]
        self._sources = iter(itself + files.backups(self._path))
        self._next_stand_in()

    def _next_stand_in(self) -> None:
        self._db.close()
        for source in self._sources:
            with suppress(*FAULTS):
                return self._adopt(connections.legible_part(source, self._schema))
        return self._adopt(connections.blank(self._schema))

    def _adopt(self, db: sqlite3.Connection) -> None:
        self._db = db
        for _, work in self._owed:
            work(db)


class _File:
    """The database file, for as long as it is open."""

    def __init__(self, path: Path) -> None:
        self.path, self.sync = path, BackgroundSync(path)
        self._identity, self._mark = files.identity(path), files.damage_mark(path)

    @property
    def replaced(self) -> bool:
        return files.identity(self.path) != self._identity

    def check(self) -> None:
        """SQLite would go on writing to a file that has been renamed or deleted."""
        if self.replaced:
            raise OSError(tr("it has been moved"))
        if self._mark.exists():
            raise DamagedError(tr("it is damaged"))
