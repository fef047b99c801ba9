"""What the command line asks of the game."""

from dataclasses import dataclass
from pathlib import Path

from game.cards import Position


@dataclass(frozen=True)
class Launch:
    folder: Path | None = None
    """Where players and games are kept. None is the platform's usual place."""
    game: str | None = None
    number: int | None = None
    options: tuple[str, ...] | None = None
    """With None, the player's saved house rules and variant are used."""
    position: Position | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    kiosk: bool = False
    mute: bool = False
    screenshot: Path | None = None
    mode: str | None = None
    """The folder name of the mode to start in, such as "puzzles". It is given `number`."""
    language: str | None = None
