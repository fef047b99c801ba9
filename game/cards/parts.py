"""Importing a game's other modules, which are in the same folder as its `rules.py`.

Each is imported on first use. That keeps `table.py`, and with it pygame, out of the solver's
process, and keeps the searches out of start-up.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Literal

from game.cards.position import Position


@cache
def part(kind: type[Position], name: Literal["habits", "search", "book"]) -> ModuleType | None:
    """Imports one of a game's optional modules, or returns None if the game lacks it."""
    module = f"{kind.folder}.{name}"
    return import_module(module) if find_spec(module) else None


def table_part(kind: type[Position]) -> ModuleType:
    return import_module(f"{kind.folder}.table")
