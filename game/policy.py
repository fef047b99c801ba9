"""What happens round the scenes in an ordinary household. The kiosk is the other policy."""

from collections import Counter
from functools import partial

from game.input.intents import Command, FileDropped, Intent, Signal
from game.play.playthrough import Playthrough
from game.scenes.parts.dialog import Action, Dialog
from game.scenes.scene import Stage
from game.store import WindowState

_MOST_FAILURES = 2


class Policy:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._failures: Counter[tuple[str, int]] = Counter()

    def intercept(self, intent: Intent) -> bool:
        """Deals with an intent that is for no one scene, and says whether it did."""
        stage, house = self.stage, self.stage.house
        match intent:
            case Signal.CLOSED:
                stage.quit()
            case Command.FULLSCREEN:
                stage.window.set_fullscreen(not stage.window.fullscreen)
            case Command.MUTE if not stage.top.takes_text:
                house.change(muted=not house.settings.muted)
            case FileDropped(path):
                stage.open(stage.screens.backup(stage, path))
            case _:
                return False
        return True

    def update(self, step: float) -> None:
        store = self.stage.house.store
        if store.notice:
            self.stage.open(Dialog(self.stage, "About your saved games", store.notice))
            store.notice = None

    def remember_window(self) -> None:
        window = self.stage.window
        self.stage.house.store.remember_window(WindowState(*window.size, window.fullscreen))

    def recover(self, game: Playthrough | None) -> None:
        """After an unexpected error, which is in the log by now."""
        stage = self.stage
        actions, words = [Action("Main menu", "home", stage.go_home)], "Your games are saved."
        if game and not game.result:
            self._failures[game.id, game.cursor] += 1
            if self._failures[game.id, game.cursor] < _MOST_FAILURES:
                resume = partial(self._resume, game.game)
                actions.insert(0, Action("Back to my game", "play", resume))
            else:
                stage.house.store.set_aside(game)
                words = "That game keeps failing, so it has been put aside. The rest are safe."
        stage.go(Dialog(stage, "Sorry, something went wrong", words, actions))

    def _resume(self, game: str) -> None:
        self.stage.play(self.stage.house.resume(game))

    def close(self) -> None:
        self.remember_window()
        self.stage.window.close()  # First, since the store may take a moment over its backup.
        self.stage.house.store.close()
