"""Dialogs for saving a backup, and for importing one that was dropped on the window.

The work is done in a helper process, so that the window stays responsive.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from game.context.navigator import Navigator
from game.engine.text import NOTHING, Text, joined, tr, tr_plural, verbatim
from game.engine.ui.dialog import Action, Dialog
from game.store import Player, jobs
from game.store.importer import MOST_MEGABYTES
from game.store.jobs import Checked, Failed, Job, Merged, Progressed, Written
from game.store.schema import HOUSEHOLD, NewerError

_ROWS_A_STEP = 100
_CANCEL = Action(tr("Cancel"), "close")
_LEFT_OUT = tr("The backup holds every game except those that could not be read.")
_TOO_LARGE = tr(
    "The backup is whole, but larger than the {most} MB that can be imported.", most=MOST_MEGABYTES
)


def _reason(cause: Text) -> Text:
    return tr("The reason: {cause}", cause=cause)


class _Working(Dialog):
    """A dialog for a background job. Leaving it cancels the job, and changes nothing."""

    job: Job

    def leave(self) -> None:
        super().leave()
        self.job.cancel()

    def end(self, title: Text, words: Text) -> None:
        self.stage.close()
        self.stage.open(Dialog(self.stage, title, words))


class Saving(_Working):
    """Writes to Documents, and says how that went."""

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage, tr("Saving a backup…"), NOTHING, [_CANCEL])
        self._store, self._today = go.host.store, go.host.today()
        self._kinds = go.kinds

    def enter(self) -> None:
        import platformdirs

        folder, database = self._store.folder, self._store.database
        # If the store cannot save, its data is only in memory. That is sent to the helper a few
        # rows at each step, so that no frame stalls.
        self._unsent = None if folder and database.saving else database.dump()
        source = folder / HOUSEHOLD.file_name if folder and not self._unsent else None
        documents = platformdirs.user_documents_path()
        self.job = Job(jobs.save_backup, self._kinds, source, documents, self._today)

    def _send_more(self, unsent: Iterator[str]) -> None:
        piece, self.stage.stale = "".join(islice(unsent, _ROWS_A_STEP)), True
        if self._store.database.saving:  # The store can save again, so start over from its file.
            self.job.cancel()
            self.enter()
        else:
            self.job.send(piece)
            self._unsent = unsent if piece else None

    def update(self, step: float) -> None:
        if self._unsent:
            self._send_more(self._unsent)
        match self.job.news():
            case Written(file, unreadable, too_large):
                words = [tr("It is “{file}”, in your Documents folder.", file=file.name)]
                if unreadable or isinstance(self._store.database.fault, NewerError):
                    words.append(_LEFT_OUT)
                self.end(tr("Backup saved"), joined([*words, *[_TOO_LARGE] * too_large], " "))
            case Failed(cause):
                self.end(tr("No backup was saved"), _reason(cause))


class Importing(_Working):
    """Checks a dropped file, asks who is who, and adds it."""

    def __init__(self, go: Navigator, file: Path, folder: Path) -> None:
        super().__init__(go.stage, NOTHING, NOTHING)
        self._file, self._folder, self._kinds = file, folder, go.kinds

    def enter(self) -> None:
        self.job = Job(jobs.import_file, self._kinds, self._file, self._folder)
        self._work_on(tr("Checking the backup…"), failure=tr("That cannot be imported"))

    def _work_on(self, title: Text, failure: Text) -> None:
        self.title, self.words, self.progress = title, verbatim(self._file.name), 0.0
        self.actions, self._failure = [_CANCEL], failure

    def update(self, step: float) -> None:
        match news := self.job.news():
            case Progressed(share):
                self.progress = share
            case Checked():
                self._offer(news)
            case Merged(added):
                words = tr_plural("{count} game added.", "{count} games added.", added)
                self.end(tr("Imported"), words)
            case Failed(cause):
                self.end(self._failure, _reason(cause))
        self.stage.stale |= news is not None

    def _offer(self, found: Checked) -> None:
        self.title, self.progress = tr("Import this backup?"), None
        self.words = tr(
            "It holds {players} and {games}. They are added, and nothing here is lost.",
            players=tr_plural("{count} player", "{count} players", found.players),
            games=tr_plural("{count} game", "{count} games", found.games),
        )
        accept = Action(tr("Import"), "save", partial(self._ask, found.namesakes, []), closes=False)
        self.actions = Action(tr("Not now"), "close"), accept

    def _ask(self, namesakes: list[Player], same: list[str]) -> None:
        """Asks in turn about each name that is both here and in the backup, and then imports."""
        self.stage.renew()
        self.focus = None
        if not namesakes:
            self.job.send(same)
            self._work_on(tr("Importing…"), failure=tr("Nothing was imported"))
            return
        theirs, *rest = namesakes
        self.title = tr("The same person?")
        self.words = tr(
            "There is a player called {name} here, and one in the backup.", name=theirs.name
        )
        self.actions = (
            _CANCEL,
            Action(tr("Two different people"), "players", partial(self._ask, rest, same), False),
            Action(
                tr("The same person"), "check", partial(self._ask, rest, [*same, theirs.id]), False
            ),
        )
