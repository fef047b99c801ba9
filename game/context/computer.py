"""Actions on the computer itself, such as quitting. A kiosk's visitor is not given them."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.draw.window import Window


@dataclass
class Computer:
    window: Window
    preview_kiosk: Callable[[], None]
    set_pin: Callable[[str], None]
    shut_down: Callable[[], None] | None = None
    """Only a real kiosk is given this, so that no preview or test can turn a computer off."""
    running: bool = True

    def quit(self) -> None:
        self.running = False

    def leave_fullscreen(self) -> None:
        self.window.set_fullscreen(False)
