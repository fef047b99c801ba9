"""Intents: the player's input, in a form that is the same for every device.

Scenes receive only these.
"""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

Point = tuple[float, float]


@dataclass(frozen=True)
class Press:
    at: Point
    again: bool = False
    """Whether this is the second half of a double-click."""


@dataclass(frozen=True)
class Aim:
    """The pointer moved."""

    at: Point
    held: bool


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class Held:
    """The pointer is still down. It is sent repeatedly, like a held key."""

    at: Point


@dataclass(frozen=True)
class RightClick:
    at: Point


@dataclass(frozen=True)
class Wheel:
    by: int
    """1 is down, and -1 up."""


@dataclass(frozen=True)
class Step:
    """Moves the cursor one stop in a direction."""

    dx: int
    dy: int


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far, before it is typed."""

    text: str


@dataclass(frozen=True)
class FileDropped:
    """A file dropped on the window."""

    path: Path


@dataclass(frozen=True)
class StaffButton:
    """The button that a kiosk's staff hold down has been pressed or released."""

    held: bool


class Command(Enum):
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ERASE = auto()
    PASTE = auto()
    DRAW = auto()
    SHUFFLE = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    NEW = auto()
    HELP = auto()
    FULLSCREEN = auto()
    MUTE = auto()
    SPEECH = auto()
    READ_SCREEN = auto()
    READ_PILE = auto()
    READ_TOPS = auto()
    READ_MOVES = auto()


class Signal(Enum):
    """An event from the window or the system, rather than an action by the player."""

    CHANGED = auto()
    FOCUSED = auto()
    BLURRED = auto()
    CLOSED = auto()
    UNPLUGGED = auto()
    """The pad that was in use has gone."""


Pointing = Press | Aim | Held | Release | RightClick | Wheel
Intent = Pointing | Step | Typed | Composing | FileDropped | StaffButton | Command | Signal

LEFT, RIGHT, UP, DOWN = Step(-1, 0), Step(1, 0), Step(0, -1), Step(0, 1)
NOWHERE = Aim((-1, -1), held=False)


def repeats(intent: Intent | None) -> bool:
    """Whether this intent repeats while its key or pad button is held."""
    return isinstance(intent, Step) or intent in (Command.ERASE, Command.UNDO, Command.REDO)
