"""One window owns a household: the newest.

A window signs a small file as it opens, and closes when it finds another's signature there. The
newer one waits for nothing, so a hung older one cannot block it.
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
            self._signature = self._signed()  # Whoever signed before us is not newer.

    @property
    def lost(self) -> bool:
        signature = self._signed()
        return len(signature) == _SIGNATURE_BYTES and signature != self._signature

    def _signed(self) -> bytes:
        with suppress(OSError):
            return self._file.read_bytes()
        return b""
