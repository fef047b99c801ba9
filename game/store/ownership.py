"""Only one window may use a household at a time, and the newest takes over.

Each window writes a random signature to a small file when it opens, and closes when it finds a
different one there. The new window does not wait for the old one, so a hung window cannot block it.
"""

import os
from contextlib import suppress
from pathlib import Path

_SIGNATURE_BYTES = 16


class Ownership:
    def __init__(self, folder: Path) -> None:
        self._file, self._signature = folder / "household.owner", os.urandom(_SIGNATURE_BYTES)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(self._signature)
        except OSError:
            # The file cannot be written. Adopt the signature in it, so that an older window's is
            # not mistaken for a newer one's.
            self._signature = self._signed()

    @property
    def lost(self) -> bool:
        signature = self._signed()
        return len(signature) == _SIGNATURE_BYTES and signature != self._signature

    def _signed(self) -> bytes:
        with suppress(OSError):
            return self._file.read_bytes()
        return b""
