"""An import in a process of its own.

A thread would share the interpreter's lock with the window, could not be stopped in mid-parse,
and would leave its memory behind. A process is cancelled by killing it, and SQLite undoes the rest.
"""

import signal
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.store.backup import read_backup
from game.store.database import Database
from game.store.merge import import_into
from game.store.schema import HOUSEHOLD
from game.text import Text, cause_of, tr

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")


class Progress(NamedTuple):
    share: float


class Checked(NamedTuple):
    players: int
    games: int


class Merged(NamedTuple):
    added: int


class Failed(NamedTuple):
    cause: Text


News = Progress | Checked | Merged | Failed


class ImportJob:
    """Checks a file at once, and merges it into the household in `folder` when told to."""

    def __init__(self, file: Path, folder: Path) -> None:
        from multiprocessing import get_context

        context = get_context("spawn")  # A forked child would inherit pygame and the window.
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, file, folder), daemon=True)
        with theirs:
            self._process.start()

    def news(self) -> News | None:
        """Never waits. Merged and Failed are the last."""
        try:
            news: News | None = self._pipe.recv() if self._pipe.poll() else None
        except (EOFError, OSError):
            news = Failed(tr("the import stopped unexpectedly"))
        if isinstance(news, Merged | Failed):
            self._pipe.close()  # It may still be making its backup, and is left to.
        return news

    def merge(self) -> None:
        with suppress(OSError):  # If it has died, `news` will say so.
            self._pipe.send(True)

    def cancel(self) -> None:
        if not self._pipe.closed:
            self._process.kill()
            self._pipe.close()


def _work(pipe: "Connection", file: Path, folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    watch = partial(_reporting, pipe)
    with suppress(EOFError, ConnectionError):  # The window has gone.
        try:
            backup = read_backup(file, watch)
            pipe.send(Checked(backup.player_count, backup.game_count))
            pipe.recv()
            with closing(Database(folder, HOUSEHOLD)) as database:
                pipe.send(Merged(import_into(database, backup, watch)))
        except ValueError as error:
            pipe.send(Failed(cause_of(error)))


def _reporting(pipe: "Connection", items: Sequence[Item]) -> Iterator[Item]:
    for done, item in enumerate(items):
        if not done % (1 + len(items) // 100):
            try:
                pipe.send(Progress(done / len(items)))
            except OSError as error:  # Or the store would take it for a fault of its own file.
                raise EOFError from error
        yield item
