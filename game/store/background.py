"""The thread that waits for the disk, so that no frame has to.

A commit hands its pages to the operating system, which is enough to outlive a kill. To outlive
a power cut they must be synced, and that can take many frames.
"""

import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from game.store import connections, files

SYNC_SECONDS = 0.5
BACKUP_SECONDS = 600
MOST_LOG_BYTES = 4 * 1024 * 1024


class BackgroundSync:
    """Syncs soon after each change and backs up now and then. At rest it is blocked."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._changed, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="background sync", daemon=True)
        self._backup_due = 0.0
        self._backed_up = True

    def note_change(self) -> None:
        self._backed_up = False
        self._changed.set()
        if self._thread.ident is None:
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._changed.set()
        if self._thread.is_alive():
            self._thread.join()

    def finish(self) -> None:
        """Stops, and does at once what the thread would have done later."""
        self.stop()
        self._tend(back_up=not self._backed_up)

    def _run(self) -> None:
        while self._changed.wait() and not self._stopping.wait(SYNC_SECONDS):
            self._changed.clear()
            self._tend(back_up=time.monotonic() >= self._backup_due)
            if self._stopping.is_set():
                return

    def _tend(self, *, back_up: bool) -> None:
        log = files.beside(self._path, "-wal")
        with suppress(*connections.FAULTS):
            files.sync(log)
            if log.stat().st_size > MOST_LOG_BYTES:
                self._empty_log()
        if back_up:
            self._back_up()

    def _empty_log(self) -> None:
        with closing(connections.connect(self._path)) as db:
            # The first write after a checkpoint starts the log afresh, and its new header must
            # reach the disk before anything else does. So that write, an idle one, is made here.
            db.executescript(
                "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 0;"
                "PRAGMA wal_checkpoint(PASSIVE); PRAGMA application_id = 0"
            )

    def _back_up(self) -> None:
        self._backup_due = time.monotonic() + BACKUP_SECONDS
        self._backed_up = True
        try:
            with closing(connections.connect(self._path)) as db:
                files.back_up(db, self._path)
        except connections.FAULTS as fault:
            self._backed_up = False
            if connections.is_damage(fault):
                with suppress(OSError):
                    files.damage_mark(self._path).touch()
