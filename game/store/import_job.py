"""An import in a process of its own.

A thread would share the interpreter's lock with the window, could not be stopped in mid-parse,
and would leave its memory behind. A process is cancelled by killing it, and SQLite undoes the rest.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from queue import Empty
from typing import NamedTuple, TypeVar

from game.helper import Channel, Helper
from game.store.backup import read_backup
from game.store.database import Database
from game.store.merge import import_into
from game.store.schema import HOUSEHOLD
from game.text import Text, cause_of, tr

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
        self._helper, self._done = Helper(_work, file, folder), False

    def news(self) -> News | None:
        """Never waits. Merged and Failed are the last."""
        try:
            news: News = self._helper.receive(0)
        except Empty:
            return None
        except EOFError:
            news = Failed(tr("the import stopped unexpectedly"))
        self._done = isinstance(news, Merged | Failed)
        return news

    def merge(self) -> None:
        self._helper.send(True)

    def cancel(self) -> None:
        if not self._done:  # Or it may still be making its backup, and is left to.
            self._helper.kill()


def _work(game: Channel, file: Path, folder: Path) -> None:
    watch = partial(_reporting, game)
    try:
        backup = read_backup(file, watch)
        game.send(Checked(backup.player_count, backup.game_count))
        game.receive()
        with closing(Database(folder, HOUSEHOLD)) as database:
            game.send(Merged(import_into(database, backup, watch)))
    except ValueError as error:
        game.send(Failed(cause_of(error)))


def _reporting(game: Channel, items: Sequence[Item]) -> Iterator[Item]:
    for done, item in enumerate(items):
        if game.ended:
            raise EOFError
        if not done % (1 + len(items) // 100):
            game.send(Progress(done / len(items)))
        yield item
