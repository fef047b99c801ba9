"""The files round a database: its automatic backups, and damaged ones that were set aside."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game.store import connections
from game.store.schema import DamagedError
from game.text import tr

MOST_BACKUPS = 3
_ABANDONED_SECONDS = 3600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the file's place only once it is whole and on disk."""
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        sync(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


@contextmanager
def alone(path: Path) -> Iterator[None]:
    """Makes copies of the game take turns at creating or repairing a database.

    The lock is SQLite's own, on an empty file: it works everywhere, and a kill releases it.
    """
    with ExitStack() as stack:
        # Where no lock can be made, nothing can be repaired either.
        with suppress(*connections.FAULTS):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(
                closing(connections.connect(beside(path, "-lock"), "mode=rwc"))
            )
            lock.executescript(
                "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE"
            )
        yield


def damage_mark(path: Path) -> Path:
    """Exists from when a full check finds damage until the file is set aside, in whichever run."""
    return beside(path, "-unsound")


def check_unharmed(path: Path) -> None:
    """Raises for harm that SQLite would not see: to it, a lost or emptied file is a new one."""
    lost = not (path.exists() and path.stat().st_size) and backups(path)
    if lost or damage_mark(path).exists():
        raise DamagedError(tr("it is damaged"))


def identity(path: Path) -> int | None:
    """Tells a file from another that has since taken its name."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def backups(path: Path) -> list[Path]:
    """Newest first. They are numbered, not dated, so that a wrong clock cannot reorder them."""
    pattern = f"{path.stem}-{'[0-9]' * 8}{path.suffix}"
    try:
        return sorted((path.parent / "backups").glob(pattern), reverse=True)
    except OSError:
        return []


def back_up(db: sqlite3.Connection, path: Path) -> None:
    """Adds a backup, and only then drops the oldest. A damaged copy raises instead."""
    older, folder = backups(path), path.parent / "backups"
    folder.mkdir(exist_ok=True)
    number = int(older[0].stem[-8:]) + 1 if older else 1
    with (
        replacing(folder / f"{path.stem}-{number:08}{path.suffix}") as draft,
        closing(connections.connect(draft, "mode=rwc")) as copy,
    ):
        connections.copy(db, copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        connections.check(copy)
    for spare in older[MOST_BACKUPS - 1 :]:
        spare.unlink()
    for litter in folder.glob("*.part*"):
        if time.time() - litter.stat().st_mtime > _ABANDONED_SECONDS:
            litter.unlink()


def set_aside(path: Path) -> None:
    """Renames a damaged database with its log, so that both can still be opened together."""
    stamp = f"{time.strftime('%Y-%m-%d')}-{os.urandom(3).hex()}"
    aside = path.with_stem(f"{path.stem}-damaged-{stamp}")
    for ending in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            beside(path, ending).rename(beside(aside, ending))
    damage_mark(path).unlink(missing_ok=True)


def restore(path: Path) -> bool:
    """Puts the latest sound backup in the database's place, if there is one."""
    for backup in backups(path):
        try:
            with closing(connections.connect(backup, "mode=ro&immutable=1")) as db:
                connections.check(db)
        except connections.FAULTS:
            continue
        if backup.stat().st_size:
            with replacing(path) as draft:
                shutil.copyfile(backup, draft)
            return True
    return False
