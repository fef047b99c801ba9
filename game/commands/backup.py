"""`moonlit export` and `moonlit import`."""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from tqdm import tqdm

from game.store import connections, export, files, read_backup
from game.store.backup import MOST_MEGABYTES, is_too_large
from game.store.database import Database
from game.store.merge import import_into
from game.store.schema import HOUSEHOLD


def run_export(folder: Path, file: Path | None) -> None:
    text, unreadable = _exported(folder / HOUSEHOLD.file_name)
    if file is None:
        print(text, end="", flush=True)
    else:
        _write(text, file, folder)
    if is_too_large(len(text)):
        print(
            f"It is whole, but larger than the {MOST_MEGABYTES} MB that import reads.",
            file=sys.stderr,
        )
    if unreadable:
        print(f"Left out {_counted(unreadable, 'game')} that could not be read.", file=sys.stderr)


def run_import(folder: Path, file: Path) -> None:
    # No bar for a quick import, nor where standard error is not a terminal.
    bar = partial(tqdm, desc="Checking", unit=" games", delay=1, leave=False, disable=None)
    backup = read_backup(file, bar)
    with closing(Database(folder, HOUSEHOLD)) as database:
        added = import_into(database, backup, partial(bar, desc="Adding"))
        if database.notice:
            print(database.notice, file=sys.stderr)
    whole = f"{_counted(backup.game_count, 'game')} of {_counted(backup.player_count, 'player')}"
    print(f"Added {_counted(added, 'game')}. The file holds {whole}.")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _exported(path: Path) -> tuple[str, int]:
    """Unlike the game, an export repairs nothing and never makes do with part of the store."""
    try:
        exists = path.exists()
        with closing(
            connections.reader(path, whole=True) if exists else connections.connect(None)
        ) as file:
            files.check_not_behind(file, path, HOUSEHOLD)
            db = connections.copied(file)
        if not exists:
            print(f"Nothing has been saved in {path.parent} yet.", file=sys.stderr)
        with closing(db):
            HOUSEHOLD.migrate(db)
            connections.check(db)
            return export.as_text(db)
    except connections.FAULTS as fault:
        damaged = "it is damaged; open the game once to restore its latest backup"
        why = damaged if connections.is_damage(fault) else fault
        raise ValueError(f"cannot export {path}: {why}") from None


def _write(text: str, file: Path, folder: Path) -> None:
    target = file.resolve()
    if target.is_relative_to(folder.resolve()) and ".sqlite3" in target.name:
        raise ValueError(f"{file} is part of the store itself; choose another name")
    try:
        if file.exists() and not file.is_file():
            # A pipe or a device is written to, never replaced.
            file.write_text(text, encoding="utf-8")
        else:
            export.write(text, target)
    except OSError as error:
        raise OSError(f"cannot write {file}: {error.strerror}") from None
