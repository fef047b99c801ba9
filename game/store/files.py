"""The files round a database: its automatic backups, and damaged ones that were set aside."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.engine.text import tr
from game.store import connections, removal, values
from game.store.schema import DamagedError, Schema

MOST_BACKUPS = 3
_ABANDONED_SECONDS = 3600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path to write to, which replaces `path` once it is safely on disk."""
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def backups(path: Path) -> list[Path]:
    """Newest first. They are numbered, not dated, so that a wrong clock cannot reorder them."""
    return _in_backups(path, "[0-9]" * 8)


def copies(path: Path) -> list[Path]:
    """Every backup that could replace the database, the best first."""
    return backups(path) + _in_backups(path, "format-[0-9]")


def _in_backups(path: Path, ending: str) -> list[Path]:
    with suppress(OSError):
        return sorted(path.parent.glob(f"backups/{path.stem}-{ending}{path.suffix}"), reverse=True)
    return []


def keep_copy(db: sqlite3.Connection, path: Path, ending: str) -> None:
    """Copies the database into the backups folder. Raises, and keeps nothing, if it is damaged."""
    (folder := path.parent / "backups").mkdir(exist_ok=True)
    with (
        replacing(folder / f"{path.stem}-{ending}{path.suffix}") as draft,
        closing(connections.copied(db, draft)) as copy,
    ):
        copy.execute("PRAGMA journal_mode = DELETE")
        connections.check(copy)
    for litter in folder.glob("*.part*"):
        if time.time() - litter.stat().st_mtime > _ABANDONED_SECONDS:
            litter.unlink()


def back_up(db: sqlite3.Connection, path: Path) -> None:
    """Adds a backup. Only then does it drop the oldest, and any that holds an erased player."""
    older = backups(path)
    keep_copy(db, path, f"{int(older[0].stem[-8:]) + 1 if older else 1:08}")
    for spare in older[MOST_BACKUPS - 1 :]:
        spare.unlink()
    for copy in copies(path)[1:]:
        if _holds_an_erased_player(copy, db):
            copy.unlink()


def _holds_an_erased_player(copy: Path, db: sqlite3.Connection) -> bool:
    with suppress(*connections.FAULTS), closing(_open_copy(copy)) as older:
        return removal.is_left_in(older, db)
    return False


def _open_copy(copy: Path) -> sqlite3.Connection:
    return connections.connect(copy, "mode=ro&immutable=1")


def _age(db: sqlite3.Connection, schema: Schema) -> tuple[int, int]:
    """The database's format and change count, which only ever increase.

    Comparing them with a backup's reveals a deleted file or a lost write-ahead log, neither of
    which SQLite reports.
    """
    return (number, values.changes(db)) if (number := schema.format_of(db)) else (0, 0)


def _best_copy(path: Path, schema: Schema, later_than: tuple[int, int]) -> Path | None:
    for copy in copies(path):
        with suppress(*connections.FAULTS), closing(_open_copy(copy)) as db:
            if (age := _age(db, schema)) > later_than:
                connections.check(db)
                return copy
            if any(age):
                return None
    return None


def check_not_behind(db: sqlite3.Connection, path: Path, schema: Schema) -> None:
    """Raises if the latest backup holds changes that the database has lost."""
    # Check twice, because another process may write and back up between our two reads.
    if all(_best_copy(path, schema, _age(db, schema)) for _ in range(2)):
        raise DamagedError(tr("it is damaged"))


def set_aside(path: Path) -> None:
    """Renames a damaged database with its log, so that both can still be opened together."""
    aside = path.with_stem(f"{path.stem}-damaged-{time.strftime('%Y-%m-%d')}-{os.urandom(3).hex()}")
    for ending in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")


def restore(path: Path, schema: Schema) -> bool:
    """Puts the best sound backup in the database's place, if there is one."""
    if copy := _best_copy(path, schema, later_than=(0, 0)):
        with replacing(path) as draft:
            shutil.copyfile(copy, draft)
    return bool(copy)
