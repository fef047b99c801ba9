"""A thread that does the slow disk work, so that no frame has to wait for it."""

import os
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from game.store import connections, files

PAUSE_SECONDS, QUIET_SECONDS, BACKUP_SECONDS = 0.5, 60, 600
LONG_LOG_BYTES, MOST_LOG_BYTES = 2**22, 2**26


class BackgroundSync:
    """Syncs changes to disk, makes periodic backups, and checkpoints the write-ahead log.

    While nothing changes, the thread sleeps.
    """

    def __init__(self, path: Path) -> None:
        self.found_damage = False
        self._path = path
        self._changed, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="background sync", daemon=True)
        self._backup_due, self._backed_up = 0.0, True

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

    def back_up(self) -> None:
        if self._backed_up:
            return
        self._backup_due, self._backed_up = time.monotonic() + BACKUP_SECONDS, True
        try:
            with closing(connections.connect(self._path)) as db:
                files.back_up(db, self._path)
        except connections.FAULTS as fault:
            self._backed_up, self.found_damage = False, connections.is_damage(fault)

    def _run(self) -> None:
        busy = True
        while True:
            busy = self._changed.wait(QUIET_SECONDS if busy else None)
            self._changed.clear()
            if self._stopping.wait(PAUSE_SECONDS):
                return
            self._flush_log()
            if time.monotonic() >= self._backup_due:
                self.back_up()
            # Restarting the log holds the write lock during a disk sync, which could delay a save.
            # So while the player is active, the log is allowed to grow much larger.
            self._checkpoint(MOST_LOG_BYTES if busy else LONG_LOG_BYTES)

    def _flush_log(self) -> None:
        """Forces the write-ahead log to disk.

        The operating system may otherwise keep a commit in memory for half a minute, and a kiosk
        can be unplugged at any time.

        Closing a file can release the process's locks on it. That is safe here, because SQLite
        holds no lock on the log file.
        """
        with suppress(OSError), Path(f"{self._path}-wal").open("r+b") as log:
            os.fsync(log.fileno())

    def _checkpoint(self, longer_than: int) -> None:
        with suppress(*connections.FAULTS):
            if Path(f"{self._path}-wal").stat().st_size > longer_than:
                with closing(connections.connect(self._path)) as db:
                    # The first write after a checkpoint waits for the disk. Setting application_id
                    # is a dummy write, so that this thread waits and not the game.
                    db.executescript(
                        "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 0;"
                        "PRAGMA wal_checkpoint(PASSIVE); PRAGMA application_id = 0"
                    )
