"""The kiosk: one policy over the ordinary scenes, with a forgetful house for each visitor."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

import pygame

from game.input.intents import (
    Aim,
    Command,
    FileDropped,
    Intent,
    Press,
    Release,
    Signal,
    StaffButton,
)
from game.play.playthrough import Playthrough
from game.play.score import score
from game.policy import Policy
from game.scenes.attract import Attract
from game.scenes.countdown import Countdown
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.entry import PIN, Entry
from game.scenes.parts.house import House, Right
from game.scenes.scene import Stage
from game.scenes.staff import Staff
from game.store import HighScore, KioskStore, Store

STAFF_HOLD = 3.0
NO_PIN = (
    "No PIN is set, so the staff screen stays shut. Set one with `moonlit pin`, giving the same "
    "--data-dir. To stop the kiosk, press Ctrl+C here or send it SIGTERM."
)
_CORNER = 0.12
"""The side of the corner that staff hold, as a share of the window's shorter side."""


class Visit(House):
    """Everything but a signed high score is forgotten when the visitor leaves."""

    rights = Right(0)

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
    def warning(self) -> str:
        return ""

    def save(self, playthrough: Playthrough) -> None:
        super().save(playthrough)
        if playthrough.started and playthrough.id not in self._counted:
            self._counted.add(playthrough.id)
            self._kiosk.count_play(self.today())

    def top_ten(self, playthrough: Playthrough) -> list[HighScore]:
        deal = playthrough.deal
        scores = self._kiosk.top_ten(playthrough.game, deal.start.options, deal.grade)
        if self.signer(playthrough):
            scores.append(HighScore("You", score(playthrough).total, playthrough.id))
        return sorted(scores, key=lambda entry: -entry.score)[:10]

    def signer(self, playthrough: Playthrough) -> Callable[[str], None] | None:
        return (
            partial(self._kiosk.add_score, playthrough) if self._kiosk.ranks(playthrough) else None
        )


class Kiosk(Policy):
    def __init__(self, stage: Stage, store: KioskStore, chance: Random) -> None:
        super().__init__(stage)
        self._store, self._chance = store, chance
        self._idle, self._patience = 0.0, store.settings.idle_seconds
        self._staff_due = math.inf

    def reset(self) -> None:
        stage, last = self.stage, self.stage.house
        pygame.display.set_allow_screensaver(False)
        stage.window.set_fullscreen(True)
        stage.go(Dialog(stage, "", ""))  # Lets the visitor's last scene leave their own house.
        stage.house = Visit(self._store, self._chance, last.today)
        last.store.close()
        self._patience, stage.by_cursor = self._store.settings.idle_seconds, False
        stage.go(Attract(stage, self._store, stage.go_home))

    def intercept(self, intent: Intent) -> bool:
        if not isinstance(intent, Signal):
            self._idle = 0.0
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
                stage.open(Entry(stage, "Staff PIN", PIN, self._admit))
        self._idle = 0.0 if isinstance(stage.top, Attract | Countdown) else self._idle + step
        if self._idle >= self._patience and isinstance(stage.scenes[0], Staff):
            self.reset()  # A countdown here would hand the staff screen to whoever came next.
        elif self._idle >= self._patience:
            stage.open(Countdown(stage, self.reset))

    def _admit(self, digits: str) -> None:
        if wait := math.ceil(self._store.pin_wait()):
            raise ValueError(f"Too many wrong tries. Wait {wait} s, then try again.")
        if not self._store.try_pin(digits):
            raise ValueError("That is not the PIN.")
        self.stage.go(Staff(self.stage, self._store, self.reset))

    def remember_window(self) -> None:
        """A kiosk's window is always the whole screen."""

    def recover(self, game: Playthrough | None) -> None:
        self.reset()

    def close(self) -> None:
        super().close()
        self._store.close()
