"""The kiosk: one policy over the ordinary scenes, with a forgetful profile for each visitor."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

import pygame

from game.context.computer import Computer
from game.context.profile import Profile
from game.engine.input.intents import (
    Aim,
    Command,
    FileDropped,
    Intent,
    Press,
    Release,
    RightClick,
    Signal,
    StaffButton,
    Step,
    Typed,
)
from game.engine.text import Text, TextError, tr
from game.engine.ui.scene import Scene, Stage
from game.engine.ui.text_entry import PIN, TextEntry
from game.kiosk.attract import Attract
from game.kiosk.countdown import Countdown
from game.kiosk.staff import Staff
from game.kiosk.store import KioskStore, why_no_rank, why_run_does_not_rank
from game.modes.moon_run.course import Mode
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import RUNS
from game.play.finishing import conclude
from game.play.playthrough import Playthrough
from game.scenes.policy import Policy
from game.scenes.screens import Screens
from game.store import HighScore, Store
from game.store.saved_game import GAME

STAFF_HOLD = 3.0
NO_PIN = (
    "No PIN is set, so the staff screen stays shut. Set one with `moonlit pin`, giving the same "
    "--data-dir. To stop the kiosk, press Ctrl+C here or send it SIGTERM."
)
_BEATEN = tr("These cards hold one place in the top ten, and that score was not beaten.")
_CORNER = 0.12
"""The side of the corner that staff hold, as a share of the window's shorter side."""


class Visitor(Profile):
    """Everything but a high score is forgotten when the visitor leaves."""

    at_home = False

    def __init__(self, kiosk: KioskStore, chance: Random, today: Callable[[], date]) -> None:
        super().__init__(Store(None), chance, today)
        self._kiosk, self._offer = kiosk, kiosk.settings
        self._counted: set[str] = set()

    @property
    def games(self) -> tuple[str, ...]:
        return self._offer.games

    @property
    def volume(self) -> float:
        return self._offer.volume / 10

    @property
    def warning(self) -> Text | None:
        return None

    def depart(self) -> None:
        """A score is banked for a visitor who has walked away, since nothing can wait here."""
        plays = self.store.plays
        for saved in plays.unfinished(GAME):
            if saved.board and (game := plays.resume(GAME, saved)):
                conclude(game)
                self._kiosk.add_score(game)
        for saved in plays.unfinished(RUNS):
            if run := plays.resume(RUNS, saved):
                run.quit()
                self._kiosk.add_run(run)
        super().depart()

    def save(self, playthrough: Playthrough) -> None:
        super().save(playthrough)
        if playthrough.started:
            self.count_play(playthrough.id)
        if playthrough.result:
            self._kiosk.add_score(playthrough)

    def save_run(self, run: Run) -> None:
        super().save_run(run)
        if run.started:
            self.count_play(run.id)
        self._kiosk.add_run(run)

    def count_play(self, game_id: str) -> None:
        if game_id not in self._counted:
            self._counted.add(game_id)
            self._kiosk.count_play(self.today())

    def top_ten(self, playthrough: Playthrough) -> list[HighScore]:
        deal = playthrough.deal
        scores = self._kiosk.top_ten(playthrough.game, deal.start.options, deal.board)
        return self._as_seen_by(playthrough.id, scores)

    def run_top_ten(self, mode: Mode, run: Run | None = None) -> list[HighScore]:
        scores = self._kiosk.run_top_ten(mode)
        return self._as_seen_by(run.id, scores) if run else scores

    def _as_seen_by(self, game_id: str, scores: list[HighScore]) -> list[HighScore]:
        mine, you = game_id if self.signer(game_id) else None, tr("You").translated()
        return [entry._replace(name=you) if entry.game_id == mine else entry for entry in scores]

    def why_no_rank(self, playthrough: Playthrough) -> Text | None:
        return why_no_rank(playthrough) or (_BEATEN if self._kiosk.is_beaten(playthrough) else None)

    def why_run_does_not_rank(self, run: Run) -> Text | None:
        return why_run_does_not_rank(run) or (_BEATEN if self._kiosk.is_beaten(run) else None)

    def signer(self, game_id: str) -> Callable[[str], None] | None:
        return partial(self._kiosk.sign, game_id) if self._kiosk.is_unsigned(game_id) else None


class Kiosk(Policy):
    def __init__(
        self, stage: Stage, screens: Screens, computer: Computer, store: KioskStore, chance: Random
    ) -> None:
        super().__init__(stage, screens, computer, ownership=None)
        self._store, self._chance = store, chance
        self._idle, self._patience = 0.0, store.settings.idle_seconds
        self._staff_due = math.inf
        self._last_letter = Typed("")

    def reset(self) -> None:
        stage, screens, last = self.stage, self.screens, self.screens.profile
        pygame.display.set_allow_screensaver(False)
        self.computer.window.set_fullscreen(True)
        stage.go(Scene(stage))  # Lets the visitor's last scene save before their store closes.
        screens.admit(Visitor(self._store, self._chance, last.today))
        last.depart()
        self._patience, stage.by_cursor = self._store.settings.idle_seconds, False
        stage.go(Attract(stage, screens.profile, self._store, screens.menu))

    def intercept(self, intent: Intent) -> bool:
        # A pointer can tremble under something left on the screen, and a held letter repeats.
        letter = isinstance(intent, Typed) and intent != self._last_letter
        if letter or isinstance(intent, Press | RightClick | Step | Command):
            self._idle = 0.0
        if isinstance(intent, Typed):
            self._last_letter = intent
        self._watch_for_staff(intent)
        forbidden = intent in (Signal.CLOSED, Command.FULLSCREEN, Command.MUTE)
        return forbidden or isinstance(intent, FileDropped)

    def _watch_for_staff(self, intent: Intent) -> None:
        corner = min(self.stage.look.size) * _CORNER
        match intent:
            case StaffButton(held=True):
                self._staff_due = min(self._staff_due, self.stage.now + STAFF_HOLD)
            case Press(at) if max(at) < corner:
                self._staff_due = self.stage.now + STAFF_HOLD
            case Aim(at, held=True) if max(at) >= corner:
                self._staff_due = math.inf
            case StaffButton() | Release() | Signal.BLURRED:
                self._staff_due = math.inf

    def update(self, step: float) -> None:
        stage = self.stage
        if stage.now >= self._staff_due:
            self._staff_due = math.inf
            if self._store.has_pin:
                stage.open(TextEntry(stage, tr("Staff PIN"), PIN, self._admit))
        self._idle = 0.0 if isinstance(stage.top, Attract | Countdown) else self._idle + step
        if self._idle >= self._patience and isinstance(stage.scenes[0], Staff):
            self.reset()  # A countdown here would hand the staff screen to whoever came next.
        elif self._idle >= self._patience:
            stage.open(Countdown(stage, self.reset))

    def _admit(self, digits: str) -> None:
        if wait := math.ceil(self._store.pin_wait()):
            raise TextError(
                tr("Too many wrong tries. Wait {seconds} s, then try again.", seconds=wait)
            )
        if not self._store.try_pin(digits):
            raise TextError(tr("That is not the PIN."))
        today = self.screens.profile.today()
        self.stage.go(Staff(self.stage, self._store, today, self.reset, self.computer.quit))

    def remember_window(self) -> None:
        """A kiosk's window is always the whole screen."""

    def recover(self, game: Playthrough | None) -> None:
        self.reset()

    def close(self) -> None:
        super().close()
        self._store.close()
