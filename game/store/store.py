"""The household's store, as a window sees it."""

from pathlib import Path

from game.store import values, window
from game.store.database import Database, T, Work
from game.store.games import Games
from game.store.household import Household
from game.store.players import Player
from game.store.plays import Plays
from game.store.schema import HOUSEHOLD
from game.store.window import WindowState


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("moonlit-patience", appauthor=False)


class Store:
    """One database, with its players and all that they play. With no folder, nothing is kept."""

    def __init__(self, folder: Path | None) -> None:
        self.folder, self.database = folder, Database(folder, HOUSEHOLD)
        self.household = Household(self.database)
        self.plays = Plays(self.database, self.household)
        self.games = Games(self.database, self.household, self.plays)
        self.speech = self.read(lambda db: values.fact(db, "speech")) is True
        """Whether speech is on.

        It is shared by all players, so that switching player cannot leave a blind user without
        speech.
        """

    def close(self) -> None:
        self.database.close()

    @property
    def player(self) -> Player:
        return self.household.player

    def read(self, query: Work[T]) -> T:
        return self.database.read(query)

    def changed_elsewhere(self) -> bool:
        """Whether another process has written. If it has, the current player is reloaded."""
        if changed := self.database.changed_elsewhere():
            self.household.refresh()
        return changed

    @property
    def window(self) -> WindowState | None:
        return self.read(window.recall)

    def remember_window(self, state: WindowState) -> None:
        if state != self.window:
            self.database.write(lambda db: window.remember(db, state), "window")

    def set_speech(self, *, on: bool) -> None:
        self.speech = on
        self.database.write(lambda db: values.set_fact(db, "speech", on), "speech")
