"""`moonlit pin`: sets or clears the PIN of the kiosk's staff screen."""

import sys
from contextlib import closing
from getpass import getpass
from pathlib import Path

from game.kiosk.store import KioskStore


def run(folder: Path, clear: bool) -> None:
    digits = None if clear else _ask()
    with closing(KioskStore(folder)) as kiosk:
        kiosk.set_pin(digits)
        if not kiosk.saving:
            raise OSError(
                f"cannot save the PIN in {folder}: it is read-only or full,"
                " or belongs to a newer version of the game"
            )
    print("The PIN is cleared, so the staff screen stays shut." if clear else "The PIN is set.")


def _ask() -> str:
    if sys.stdin is None:
        raise ValueError("there is no terminal to ask for a PIN; set it in the game's settings")
    if not sys.stdin.isatty():
        return sys.stdin.readline().strip()
    try:
        digits = getpass("New PIN (4 to 8 digits): ").strip()
        again = getpass("The same again: ").strip()
    except EOFError:
        raise ValueError("no PIN was given, so nothing was changed") from None
    if digits != again:
        raise ValueError("the two PINs differ, so nothing was changed")
    return digits
