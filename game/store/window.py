"""Where the window was, for the next launch."""

import sqlite3
from dataclasses import asdict, dataclass

from game.store import values

_SIDES = range(1, 32_768)
_NOWHERE, _EDGES = -99_999, range(-65_536, 65_536)


@dataclass(frozen=True)
class WindowState:
    width: int
    height: int
    fullscreen: bool = False
    maximised: bool = False
    left: int = _NOWHERE
    top: int = _NOWHERE

    @property
    def corner(self) -> tuple[int, int] | None:
        return None if _NOWHERE in (self.left, self.top) else (self.left, self.top)


def recall(db: sqlite3.Connection) -> WindowState | None:
    allowed = {"width": _SIDES, "height": _SIDES, "left": _EDGES, "top": _EDGES}
    state = values.overlaid(WindowState(0, 0), values.fact(db, "window"), allowed)
    return state if state.width and state.height else None


def remember(db: sqlite3.Connection, state: WindowState) -> None:
    values.set_fact(db, "window", asdict(state))
