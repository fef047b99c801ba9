"""The kiosk's policy, which runs the ordinary scenes under the kiosk's restrictions."""

import math
from random import Random

import pygame

from game.context.computer import Computer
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
from game.engine.text import TextError, tr
from game.engine.ui.scene import Scene
from game.engine.ui.stage import Stage
from game.engine.ui.text_entry import PIN, TextEntry
from game.kiosk.attract import Attract
from game.kiosk.countdown import Countdown
from game.kiosk.staff import Staff
from game.kiosk.store import KioskStore
from game.kiosk.visitor import Visitor
from game.play.playthrough import Playthrough
from game.scenes.policy import Policy
from game.scenes.screens import Screens

STAFF_HOLD = 3.0
NO_PIN = (
    "No PIN is set, so the staff screen stays shut. Set one with `moonlit pin`, giving the same "
    "--data-dir. To stop the kiosk, press Ctrl+C here or send it SIGTERM."
)
_CORNER = 0.12
"""The side of the corner that staff hold, as a share of the window's shorter side."""


class Kiosk(Policy):
    """Locks the window, watches for idleness and for staff, and begins each visit afresh."""

    def __init__(
        self, stage: Stage, screens: Screens, computer: Computer, store: KioskStore, chance: Random
    ) -> None:
        super().__init__(stage, screens, computer, ownership=None)
        self._store, self._chance = store, chance
        self._idle, self._patience = 0.0, store.settings.idle_seconds
        self._staff_due = math.inf
        self._last_letter = Typed("")

    def reset(self) -> None:
        stage, screens, last = self.stage, self.screens, self.screens.host
        self._take_the_screen()
        stage.go(Scene(stage))  # Lets the visitor's last scene save before their store closes.
        screens.admit(Visitor(self._store, self._chance, last.today))
        last.depart()
        screens.coach.close()  # Its process's caches would otherwise fill from visitor to visitor.
        self._patience, stage.by_cursor = self._store.settings.idle_seconds, False
        stage.go(Attract(screens, self._store))

    def _take_the_screen(self) -> None:
        pygame.display.set_allow_screensaver(False)
        self.computer.window.set_fullscreen(True)

    def intercept(self, intent: Intent) -> bool:
        # Pointer movement and a repeated letter do not count as activity, since something left on
        # the screen or the keyboard could produce them for ever.
        letter = isinstance(intent, Typed) and intent != self._last_letter
        if letter or isinstance(intent, Press | RightClick | Step | Command):
            self._idle = 0.0
        if isinstance(intent, Typed):
            self._last_letter = intent
        self._watch_for_staff(intent)
        forbidden = intent in (Signal.CLOSED, Command.FULLSCREEN, Command.MUTE, Command.PASTE)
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
        # Speech that somebody switched on and walked away from must not greet the next visitor.
        is_fresh = isinstance(stage.top, Attract) and not self.screens.host.store.speech
        self._idle = 0.0 if is_fresh or isinstance(stage.top, Countdown) else self._idle + step
        if self._idle >= self._patience and isinstance(stage.scenes[0], Staff | Attract):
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
        self.stage.go(Staff(self.stage, self._store, today, self.reset, self.computer))

    def remember_window(self) -> None:
        """A kiosk's window is always the whole screen."""

    def recover(self, game: Playthrough | None) -> None:
        self.reset()

    def close(self) -> None:
        super().close()
        self._store.close()


class Preview(Kiosk):
    """The kiosk in an ordinary window, so that nobody can lock the computer from Settings."""

    def _take_the_screen(self) -> None:
        self.computer.leave_fullscreen()

    def intercept(self, intent: Intent) -> bool:
        if intent is Signal.CLOSED:
            self.computer.quit()
        return super().intercept(intent)
