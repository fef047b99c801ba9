"""What a household may do to the computer that it plays on, and a kiosk's visitor may not."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from game.engine.draw.window import Window


class Computer:
    def __init__(self, window: Window, folder: Path, start_kiosk: Callable[[], None]) -> None:
        self.window, self.start_kiosk = window, start_kiosk
        self.running = True
        self._folder = folder

    def quit(self) -> None:
        self.running = False

    def leave_fullscreen(self) -> None:
        self.window.set_fullscreen(False)

    def set_pin(self, digits: str) -> None:
        from game.kiosk.store import KioskStore

        with closing(KioskStore(self._folder)) as store:
            store.set_pin(digits)

    def has_pin(self) -> bool:
        from game.kiosk.store import KioskStore

        with closing(KioskStore(self._folder)) as store:
            return store.has_pin
