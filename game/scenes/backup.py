"""Writing a backup, and taking in one that was dropped on the window."""

from functools import partial
from pathlib import Path
from threading import Thread

from game.scenes.parts.dialog import Action, Dialog
from game.scenes.parts.words import counted, sentence
from game.scenes.scene import Stage
from game.store import Backup, read_backup


def backup(stage: Stage, dropped: Path | None) -> Dialog:
    return _Checking(stage, dropped) if dropped else _written(stage)


def _written(stage: Stage) -> Dialog:
    try:
        path = stage.house.store.backup_to_documents()
    except OSError as error:
        return _failed(stage, "No backup was saved", error)
    return Dialog(stage, "Backup saved", f"It is “{path.name}”, in your Documents folder.")


def _failed(stage: Stage, title: str, error: BaseException) -> Dialog:
    return Dialog(stage, title, sentence(getattr(error, "strerror", None) or str(error))[:240])


class _Checking(Dialog):
    """Every game in the file is replayed first, on a thread, as a large one takes a while."""

    def __init__(self, stage: Stage, path: Path) -> None:
        from concurrent.futures import Future  # It brings in logging, which would slow the launch.

        super().__init__(stage, "Checking the backup…", path.name, [Action("Cancel", "close")])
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
            self.stage.open(_failed(self.stage, "That cannot be imported", error))
            return
        holds = f"{counted(found.player_count, 'player')} and {counted(found.game_count, 'game')}"
        actions = Action("Not now", "close"), Action("Import", "save", partial(self._merge, found))
        offer = f"It holds {holds}. They are added, and nothing here is lost."
        self.stage.open(Dialog(self.stage, "Import this backup?", offer, actions))

    def _merge(self, found: Backup) -> None:
        stage = self.stage
        try:
            added = self.house.store.merge(found)
        except ValueError as error:
            stage.open(_failed(stage, "Nothing was imported", error))
            return
        stage.go_home()  # The game on the table may be one that the backup has further along.
        stage.open(Dialog(stage, "Imported", f"{counted(added, 'game')} added."))
