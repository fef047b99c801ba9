"""Writing a backup, and taking in one that was dropped on the window."""

from functools import partial
from pathlib import Path
from threading import Thread

from game.scenes.navigator import Navigator
from game.store import Backup, Store, read_backup
from game.text import Text, cause_of, tr, tr_plural, verbatim
from game.ui.dialog import Action, Dialog
from game.ui.scene import Stage


def saved(stage: Stage, store: Store) -> Dialog:
    """Saves one, and gives the dialog that says how it went."""
    try:
        path = store.backup_to_documents()
    except OSError as error:
        return _failed(stage, tr("No backup was saved"), error)
    where = tr("It is “{file}”, in your Documents folder.", file=path.name)
    return Dialog(stage, tr("Backup saved"), where)


def _failed(stage: Stage, title: Text, error: BaseException) -> Dialog:
    return Dialog(stage, title, tr("The reason: {cause}", cause=cause_of(error)))


class Checking(Dialog):
    """Every game in the file is replayed first, on a thread, as a large one takes a while."""

    def __init__(self, stage: Stage, go: Navigator, store: Store, path: Path) -> None:
        from concurrent.futures import Future  # It brings in logging, which would slow the launch.

        cancel = Action(tr("Cancel"), "close")
        super().__init__(stage, tr("Checking the backup…"), verbatim(path.name), [cancel])
        self._go, self._store = go, store
        self._reading: Future[Backup] = Future()
        Thread(target=self._read, args=(path,), daemon=True).start()

    def _read(self, path: Path) -> None:
        try:
            self._reading.set_result(read_backup(path))
        except Exception as error:
            self._reading.set_exception(error)

    def update(self, step: float) -> None:
        if not self._reading.done():
            return
        self.stage.close()
        try:
            found = self._reading.result()
        except (OSError, ValueError) as error:
            self.stage.open(_failed(self.stage, tr("That cannot be imported"), error))
            return
        offer = tr(
            "It holds {players} and {games}. They are added, and nothing here is lost.",
            players=tr_plural("{count} player", "{count} players", found.player_count),
            games=tr_plural("{count} game", "{count} games", found.game_count),
        )
        accept = Action(tr("Import"), "save", partial(self._merge, found))
        actions = Action(tr("Not now"), "close"), accept
        self.stage.open(Dialog(self.stage, tr("Import this backup?"), offer, actions))

    def _merge(self, found: Backup) -> None:
        stage = self.stage
        try:
            added = self._store.merge(found)
        except ValueError as error:
            stage.open(_failed(stage, tr("Nothing was imported"), error))
            return
        self._go.menu()  # The game on the table may be one that the backup has further along.
        news = tr_plural("{count} game added.", "{count} games added.", added)
        stage.open(Dialog(stage, tr("Imported"), news))
