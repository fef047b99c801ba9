"""A backup of an open store, made at once rather than beside the window."""

from datetime import date
from pathlib import Path

from game import modes
from game.store import Store, export
from game.store.schema import HOUSEHOLD


def backup_of(store: Store, folder: Path | None = None) -> Path:
    """A new file each time."""
    assert store.folder
    folder = folder or store.folder / "exports"
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"{len([*folder.iterdir()])}.json"
    export.write(
        export.of_file(store.folder / HOUSEHOLD.file_name, modes.kinds(), date.min).text, file
    )
    return file
