"""The list of modes. Each is a folder: see "Adding a mode" in docs/makers/architecture.md.

A mode's files are imported only when they are needed, so that `export` never imports pygame.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from game.scenes.mode import Mode
    from game.store.kind import Kind

FOLDERS = [
    "game.modes.moon_run",
    "game.modes.today",
    "game.modes.puzzles",
    "game.modes.match",
]
"""In the order of the menu."""


class Flag(NamedTuple):
    """A flag of the command line that goes straight to a mode, with a number."""

    name: str
    help: str
    numbers: range
    needs_number: bool = True


def _parts(file: str, name: str) -> dict[str, Any]:
    modules = {folder.rpartition(".")[2]: f"{folder}.{file}" for folder in FOLDERS}
    return {key: getattr(import_module(it), name) for key, it in modules.items() if find_spec(it)}


def modes() -> dict[str, "Mode"]:
    found: dict[str, Mode] = _parts("mode", "MODE")
    for folder, kind in _parts("saved", "KIND").items():
        found[folder].kind = kind
    return found


def flags() -> dict[str, Flag]:
    return _parts("flag", "FLAG")


def kinds() -> list["Kind[Any]"]:
    """Every kind of saved play, the classic games first."""
    from game.store.saved_game import GAME

    found = [GAME, *_parts("saved", "KIND").values()]
    if len({kind.key for kind in found}) < len(found):
        raise ValueError("two kinds of play have one key")
    return found
