"""An import or a backup, in a process of its own.

A thread would compete with the window for the GIL, could not be stopped while parsing, and would
not give its memory back. A process is cancelled by killing it, and SQLite rolls back whatever it
had not committed.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from datetime import date
from functools import partial
from itertools import chain, count
from pathlib import Path
from queue import Empty
from typing import Any, NamedTuple, TypeVar

from game.engine.helper import Channel, Helper
from game.engine.text import Text, cause_of, tr
from game.store import connections, export, merge
from game.store.database import Database
from game.store.importer import is_too_large, read_backup
from game.store.kind import Kind
from game.store.players import Player
from game.store.schema import HOUSEHOLD

Item = TypeVar("Item")


class Progressed(NamedTuple):
    share: float


class Checked(NamedTuple):
    """The file is valid. The import now waits to hear which `namesakes` are existing players."""

    players: int
    games: int
    namesakes: list[Player]


class Merged(NamedTuple):
    added: int


class Written(NamedTuple):
    file: Path
    unreadable: int
    too_large: bool


class Failed(NamedTuple):
    cause: Text


News = Progressed | Checked | Merged | Written | Failed


class Job:
    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        self._helper, self._done = Helper(work, *arguments), False

    def news(self) -> News | None:
        """The next message, or None at once. Merged, Written and Failed each end the job."""
        try:
            news: News = self._helper.receive(0)
        except Empty:
            return None
        except EOFError:
            news = Failed(tr("it stopped unexpectedly"))
        self._done = isinstance(news, Merged | Written | Failed)
        return news

    def send(self, message: object) -> None:
        self._helper.send(message)

    def cancel(self) -> None:
        # A finished import may still be making its automatic backup, so it is not killed.
        if not self._done:
            self._helper.kill()


def import_file(window: Channel, kinds: Sequence[Kind[Any]], file: Path, folder: Path) -> None:
    progress = partial(_reporting, window)
    try:
        backup = read_backup(file, kinds, progress)
        with closing(Database(folder, HOUSEHOLD)) as database:
            namesakes = database.read(lambda db: merge.namesakes(db, backup))
            window.send(Checked(len(backup.players), len(backup.plays), namesakes))
            window.send(Merged(merge.import_into(database, backup, window.receive(), progress)))
    except ValueError as error:
        window.send(Failed(cause_of(error)))


def _reporting(window: Channel, items: Sequence[Item]) -> Iterator[Item]:
    for done, item in enumerate(items):
        if window.ended:
            raise EOFError
        if not done % (1 + len(items) // 100):
            window.send(Progressed(done / len(items)))
        yield item


def save_backup(
    window: Channel, kinds: Sequence[Kind[Any]], source: Path | None, folder: Path, today: date
) -> None:
    """Writes a dated file, never over an earlier one.

    With no `source`, the window sends the store as pieces of SQL, and then an empty one.
    """
    endings = chain([""], (f" ({number})" for number in count(2)))
    names = (folder / f"Moonlit Patience {today}{ending}.json" for ending in endings)
    try:
        if source:
            text, unreadable = export.of_file(source, kinds, today)
        else:
            (copy := connections.connect(None)).executescript("".join(iter(window.receive, "")))
            text, unreadable = export.of_copy(copy, kinds, today)
        folder.mkdir(parents=True, exist_ok=True)
        export.write(text, file := next(name for name in names if not name.exists()))
        window.send(Written(file, unreadable, is_too_large(len(text))))
    except connections.FAULTS as fault:
        window.send(Failed(connections.cause(fault)))
