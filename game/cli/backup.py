"""`moonlit export` and `moonlit import`."""

import sys
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from tqdm import tqdm

from game import modes
from game.store import Player, connections, export, merge, players
from game.store.database import Database
from game.store.importer import MOST_MEGABYTES, Backup, is_too_large, read_backup
from game.store.players import folded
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


def run_import(folder: Path, file: Path, same_names: Sequence[str] = ()) -> None:
    # No bar for a quick import, nor where standard error is not a terminal.
    bar = partial(tqdm, desc="Checking", unit=" games", delay=1, leave=False, disable=None)
    backup = read_backup(file, modes.kinds(), bar)
    with closing(Database(folder, HOUSEHOLD)) as database:
        same = _ids_of(same_names, backup, database.read(players.everyone))
        namesakes = database.read(lambda db: merge.namesakes(db, backup))
        added = merge.import_into(database, backup, same, partial(bar, desc="Adding"))
        if database.notice:
            print(database.notice, file=sys.stderr)
    whole = f"{_counted(len(backup.plays), 'game')} of {_counted(len(backup.players), 'player')}"
    print(f"Added {_counted(added, 'game')}. The file holds {whole}.")
    for name in (player.name for player in namesakes if player.id not in same):
        print(f"The file's {name} was kept apart from the {name} here, as --same was not given.")


def _ids_of(names: Sequence[str], backup: Backup, here: list[Player]) -> set[str]:
    for name in names:
        for side, everyone in (("the file", backup.players), ("this household", here)):
            if all(folded(player.name) != folded(name) for player in everyone):
                raise ValueError(f"--same: {side} has no player called {name!r:.50}")
    return {player.id for player in backup.players if folded(player.name) in map(folded, names)}


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _exported(path: Path) -> export.Export:
    try:
        if not path.exists():
            print(f"Nothing has been saved in {path.parent} yet.", file=sys.stderr)
        return export.of_file(path, modes.kinds(), date.today())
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
