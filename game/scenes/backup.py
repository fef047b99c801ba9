"""Writing a backup, and taking in one that was dropped on the window."""

from pathlib import Path

from game.store import Store
from game.store.import_job import Checked, Failed, ImportJob, Merged, Progress
from game.text import NOTHING, Text, cause_of, tr, tr_plural, verbatim
from game.ui.dialog import Action, Dialog
from game.ui.scene import Stage


def saved(stage: Stage, store: Store) -> Dialog:
    """Saves one, and gives the dialog that says how it went."""
    try:
        path = store.backup_to_documents()
    except OSError as error:
        return Dialog(stage, tr("No backup was saved"), _reason(cause_of(error)))
    where = tr("It is “{file}”, in your Documents folder.", file=path.name)
    return Dialog(stage, tr("Backup saved"), where)


def _reason(cause: Text) -> Text:
    return tr("The reason: {cause}", cause=cause)


class Importing(Dialog):
    """Checks a dropped file, asks, and adds it. Leaving at any point changes nothing."""

    def __init__(self, stage: Stage, file: Path, folder: Path) -> None:
        super().__init__(stage, NOTHING, NOTHING)
        self._file, self._folder = file, folder

    def enter(self) -> None:
        self._job = ImportJob(self._file, self._folder)
        self._work_on(tr("Checking the backup…"))

    def leave(self) -> None:
        super().leave()
        self._job.cancel()

    def _work_on(self, title: Text) -> None:
        self.title, self.words, self.progress = title, verbatim(self._file.name), 0.0
        self.actions, self._merging = [Action(tr("Cancel"), "close")], False

    def update(self, step: float) -> None:
        match news := self._job.news():
            case Progress(share):
                self.progress = share
            case Checked(players, games):
                self._offer(players, games)
            case Merged(added):
                self._end(
                    tr("Imported"), tr_plural("{count} game added.", "{count} games added.", added)
                )
            case Failed(cause):
                title = (
                    tr("Nothing was imported") if self._merging else tr("That cannot be imported")
                )
                self._end(title, _reason(cause))
        self.stage.stale |= news is not None

    def _offer(self, players: int, games: int) -> None:
        self.title, self.progress = tr("Import this backup?"), None
        self.words = tr(
            "It holds {players} and {games}. They are added, and nothing here is lost.",
            players=tr_plural("{count} player", "{count} players", players),
            games=tr_plural("{count} game", "{count} games", games),
        )
        accept = Action(tr("Import"), "save", self._merge, closes=False)
        self.actions = Action(tr("Not now"), "close"), accept

    def _merge(self) -> None:
        self._job.merge()
        self._work_on(tr("Importing…"))
        self._merging = True

    def _end(self, title: Text, words: Text) -> None:
        self.stage.close()
        self.stage.open(Dialog(self.stage, title, words))
