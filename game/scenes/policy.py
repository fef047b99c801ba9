"""Behaviour that applies on every screen in a household. The kiosk overrides it in a subclass."""

from collections import Counter
from datetime import date
from functools import partial

from game.context.computer import Computer
from game.engine.input.intents import Command, FileDropped, Intent, Signal
from game.engine.text import tr
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.stage import Stage
from game.play.playthrough import Playthrough
from game.scenes.backup import Importing
from game.scenes.not_saving import unless_unsaved
from game.scenes.screens import Screens
from game.store import WindowState
from game.store.ownership import Ownership

_MOST_FAILURES = 2


class Policy:
    """Handles the keys that work everywhere, looks after the store, and recovers from errors."""

    def __init__(
        self, stage: Stage, screens: Screens, computer: Computer, ownership: Ownership | None
    ) -> None:
        self.stage, self.screens, self.computer = stage, screens, computer
        self._ownership = ownership
        self._day: date | None = None
        self._failures: Counter[tuple[str, int]] = Counter()

    def intercept(self, intent: Intent) -> bool:
        """Deals with an intent that is for no one scene, and says whether it did."""
        window, profile = self.computer.window, self.screens.profile
        match intent:
            case Signal.CLOSED:
                unless_unsaved(self.screens, self.computer.quit)
            case Command.FULLSCREEN:
                window.set_fullscreen(not window.fullscreen)
            case Command.MUTE if not self.stage.top.takes_text:
                profile.change(muted=not profile.settings.muted)
            case FileDropped(path) if folder := profile.store.folder:
                self.stage.open(Importing(self.screens, path, folder))
            case _:
                return False
        return True

    def notice_other_processes(self) -> None:
        """Reacts to changes that other processes have made. Call it before handling any input."""
        store = self.screens.profile.store
        # Quit if a newer window has opened. But wait until this one can save, or its latest games
        # would be lost.
        if self._ownership and self._ownership.lost and store.database.saving:
            self.computer.quit()
        elif store.changed_elsewhere():
            self.stage.top.load()
            self.stage.stale = True

    def update(self, step: float) -> None:
        profile = self.screens.profile
        if (today := profile.today()) != self._day:
            self._day = today
            profile.store.household.erase_overdue(today)
        if notice := profile.store.database.notice:
            self.stage.open(Dialog(self.stage, tr("About your saved games"), notice))
            profile.store.database.notice = None

    def remember_window(self) -> None:
        window = self.computer.window
        left, top, width, height = window.place
        state = WindowState(width, height, window.fullscreen, window.maximised, left, top)
        self.screens.profile.store.remember_window(state)

    def recover(self, game: Playthrough | None) -> None:
        """Apologises after an unexpected error, and offers to resume the game that was open.

        If it keeps failing at the same move, the offer is to put it away.
        """
        actions = [Action(tr("Main menu"), "home", self.screens.menu)]
        words = tr("Your games are saved.")
        if game and not game.result:
            self._failures[game.id, game.cursor] += 1
            if self._failures[game.id, game.cursor] < _MOST_FAILURES:
                resume = partial(self._resume, game)
                actions.insert(0, Action(tr("Back to my game"), "play", resume))
            else:
                words = tr("That game keeps failing. You can keep it for later, or put it away.")
                keep = Action(tr("Keep it for later"), "save", self.screens.menu)
                actions = [keep, Action(tr("Put away"), "trash", partial(self._put_away, game))]
        self.stage.go(Dialog(self.stage, tr("Sorry, something went wrong"), words, actions))

    def _resume(self, game: Playthrough) -> None:
        profile = self.screens.profile
        self.screens.play(profile.store.games.load(game.id) or profile.resume(game.game))

    def _put_away(self, game: Playthrough) -> None:
        self.screens.profile.store.plays.put_away(game.id)
        self.screens.menu()

    def close(self) -> None:
        self.remember_window()
        self.computer.window.close()  # Close it first, as the store's backup may take a moment.
        self.screens.host.depart()
