"""Finding the other parts of a game, which lie in the folder of its rules.

Each is loaded when it is first asked for, so the solver's process never imports a table, and
with it pygame, and a launch imports no search.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Literal

from game.cards.position import Position


@cache
def part(kind: type[Position], name: Literal["habits", "search", "book"]) -> ModuleType | None:
    """One of the parts that a game can do without."""
    module = f"{kind.folder}.{name}"
    return import_module(module) if find_spec(module) else None


def table_part(kind: type[Position]) -> ModuleType:
    return import_module(f"{kind.folder}.table")
