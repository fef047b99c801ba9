"""Creates the window, the store, the coach and the stage, and connects them to the loop."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from random import Random

import pygame

from game import modes
from game.app import appearance, opening
from game.app.launch import Launch
from game.app.loop import DEEP_NAP, HIDDEN_NAP, REST_NAP, STEP, Loop
from game.coach.coach import Coach
from game.context.computer import Computer
from game.context.profile import Profile
from game.engine import errors, memory, text
from game.engine.audio.sound import Sound
from game.engine.audio.speech import Speech
from game.engine.draw import cache
from game.engine.draw.canvas import Canvas
from game.engine.input.devices import Devices
from game.engine.input.intents import Command, Intent, Signal, Step
from game.engine.text import languages, tr
from game.engine.ui.dialog import Dialog
from game.engine.ui.narrator import Narrator
from game.engine.ui.scene import Scene
from game.engine.ui.stage import Stage
from game.kiosk.store import KioskStore
from game.scenes.policy import Policy
from game.scenes.screens import Screens
from game.store import Store, default_folder
from game.store.ownership import Ownership

_ALERT_SECONDS = 1.5
"""How long after any input or motion the loop keeps its full rate, since more usually follows."""
_AWAY_SECONDS = 45
_MUSIC_SECONDS = 120
"""The music fades out after this long without input, as it would keep the computer awake."""


def _use_language(code: str) -> None:
    text.use(languages.catalogue(code))


class App:
    """The program that the loop runs."""

    def __init__(
        self,
        launch: Launch,
        coach: Coach | None = None,
        seed: int | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self._launch, self._chance = launch, Random(seed)
        self._folder = launch.folder or default_folder()
        ownership = None if launch.kiosk else Ownership(self._folder)
        # A new store names its first player ("Player 1") in this language.
        _use_language(appearance.language(launch))
        store = Store(None if launch.kiosk else self._folder)
        window = opening.window(launch, store.window)
        self._modes = modes.modes()
        profile = Profile(store, self._chance, today)
        look = appearance.look(window, launch, profile, self._modes.values())
        _use_language(look.language)
        cache.make_room_for(look.size)
        self.stage = Stage(look, Sound())
        self.computer = Computer(window, self._start_kiosk, self._set_pin)
        self.screens = Screens(
            self.stage,
            coach or Coach(),
            profile,
            self.computer,
            [*self._modes.values()],
            modes.kinds(),
        )
        self.screens.usual_language = appearance.language(launch)
        self._policy = Policy(self.stage, self.screens, self.computer, ownership)
        self._devices, self._canvas = Devices(), Canvas()
        self.narrator = Narrator(self.stage, Speech())
        self._frames = 0
        self._last_input, self._drawn_at = 0.0, -STEP
        self._looked_for: tuple[object, ...] = ()
        self._window_shape: tuple[object, ...] = ()
        self._ground: Scene | None = None

    def open(self) -> None:
        """Puts the first scene on the stage."""
        if self._launch.kiosk:
            self._start_kiosk()
        else:
            opening.show(self._launch, self.screens, self._modes)

    def _set_pin(self, digits: str) -> None:
        with closing(KioskStore(self._folder)) as store:
            store.set_pin(digits)

    def _start_kiosk(self) -> None:
        """Starts the locked kiosk if --kiosk was given, and otherwise the preview from Settings."""
        from game.kiosk.policy import NO_PIN, Kiosk, Preview  # Most launches never need these.

        self._policy.remember_window()
        store = KioskStore(self._folder)
        # The policy goes in first, so that any failure from here on leaves the kiosk locked.
        kind = Kiosk if self._launch.kiosk else Preview
        self._policy = kiosk = kind(self.stage, self.screens, self.computer, store, self._chance)
        self._devices.pointer.touched = True  # No pointer shows until a mouse moves.
        kiosk.reset()
        if self._launch.kiosk and not store.has_pin:
            print(NO_PIN, file=sys.stderr, flush=True)

    @property
    def running(self) -> bool:
        return self.computer.running

    @property
    def _moving(self) -> bool:
        """Whether the picture may have changed since it was last painted."""
        return self.stage.stale or self._drawn_at <= self.stage.still_at

    @property
    def nap(self) -> float:
        if self.computer.window.minimised:
            return HIDDEN_NAP
        stage = self.stage
        if stage.stale or stage.now <= max(self._last_input, stage.still_at) + _ALERT_SECONDS:
            return 0
        return DEEP_NAP if stage.now > self._last_input + _AWAY_SECONDS else REST_NAP

    @property
    def has_input(self) -> bool:
        return bool(pygame.event.peek())

    def listen(self) -> None:
        self._policy.notice_other_processes()
        stage, window = self.stage, self.computer.window
        events = pygame.event.get() if self.running else []
        if events:
            self._update_look()
        for event in events:
            window.follow(event, stage.now)
            for intent in self._devices.translate(
                event, stage.now, stage.look.size, stage.look.density
            ):
                self._handle(intent)
        window.show_pointer(not self._devices.pointer.touched)
        window.take_text(stage.top.takes_text)
        stage.has_pad = self._devices.pads.present
        self._narrate()

    def _narrate(self) -> None:
        store = self.screens.profile.store
        if store.speech and self.stage.stale:
            self._update_look()
        if trouble := self.narrator.update(store.speech):
            store.set_speech(on=False)
            self.stage.open(Dialog(self.stage, tr("Speech cannot start"), trouble))

    def _handle(self, intent: Intent) -> None:
        stage = self.stage
        stage.stale, self._last_input = True, stage.now
        if intent is Signal.CHANGED:
            self._canvas.forget()
        elif intent in (Signal.FOCUSED, Signal.BLURRED):
            stage.attended = intent is Signal.FOCUSED
        elif isinstance(intent, Command | Step):
            stage.attended = True  # A cabinet with no keyboard may never be given the focus.
        # Open the audio device before the first move needs it. A pointer that only crosses an
        # unfocused window does not count, since nobody is about to play.
        if stage.attended and (intent is Signal.FOCUSED or not isinstance(intent, Signal)):
            stage.sound.get_ready()
        self.narrator.hear(intent)
        if intent is Command.SPEECH:
            store = self.screens.profile.store
            store.set_speech(on=not store.speech)
        elif not self._policy.intercept(intent):
            stage.handle(intent)

    def update(self, step: float) -> None:
        self.stage.now += step
        if intent := self._devices.repeat(self.stage.now):
            self._handle(intent)
        self._policy.update(step)
        self.stage.top.update(step)

    def _update_look(self) -> None:
        """Rebuilds the look if the window, the player or the settings have changed.

        It does so for each new scene too, since the player may just have earned an ornament.
        """
        stage, window, profile = self.stage, self.computer.window, self.screens.profile
        shape = window.surface.size, window.size, window.fullscreen
        wanted = shape, profile, profile.settings, profile.has_chosen_language, stage.scenes[-1:]
        if wanted == self._looked_for:
            return
        if window.surface.size != stage.look.size:
            cache.make_room_for(window.surface.size)
        if shape != self._window_shape:
            self._window_shape = shape
            self._canvas.forget()
            self._policy.remember_window()
        self._looked_for = wanted
        stage.look = appearance.look(window, self._launch, profile, self._modes.values())
        stage.stale = True
        _use_language(stage.look.language)

    def _tidy(self) -> None:
        """Frees the previous scene's pictures all at once, before the next scene makes its own.

        The garbage collector does not know how large surfaces are, so it would free them late and a
        few at a time, which fragments the heap.
        """
        ground = self.stage.scenes[0]
        last, self._ground = self._ground, ground
        if last and last is not ground:
            if type(last) is not type(ground):
                cache.make_room_for(self.stage.look.size)
                self._canvas.forget()
            del last
            memory.release()

    def draw(self, ahead: float, *, skip_effects: bool = False) -> None:
        self._canvas.skip_effects = skip_effects
        if self._moving and not self.computer.window.minimised:
            self._paint(ahead)
        # Starting the sound and looking for pads can be slow, so the picture goes first.
        self._update_sound()
        self._frames += 1
        if self._frames == 1:
            self._devices.pads.listen(unfocused=self._launch.kiosk)

    def _update_sound(self) -> None:
        stage, profile, cue = self.stage, self.screens.profile, self.stage.music
        stage.sound.set_volume(
            0 if self._launch.mute or self._launch.screenshot else profile.volume
        )
        is_idle = stage.now > self._last_input + _MUSIC_SECONDS
        is_heard = stage.attended and not self.computer.window.minimised and not is_idle
        plays = is_heard and profile.has_music(cue)
        stage.sound.accompany(cue if plays else None, profile.music_volume, slowly=is_idle)

    def _paint(self, ahead: float) -> None:
        stage, window = self.stage, self.computer.window
        self._update_look()
        self._tidy()
        is_active = stage.now < self._last_input + _ALERT_SECONDS
        if stage.stale and is_active and not self._devices.pointer.touched:
            window.point(at_something=stage.top.invites(self._devices.pointer.at))
        stage.stale, self._drawn_at = False, stage.now + ahead
        backdrop = stage.draw(self._canvas, self._drawn_at)
        if self._canvas.present(window.surface, backdrop):
            window.flip()

    def recover(self) -> None:
        """Logs the exception that is being handled, and lets the policy choose the next scene."""
        errors.log(self._folder)
        self._canvas.forget()
        self._policy.recover(self.screens.abandon())

    def close(self) -> None:
        stage = self.stage
        if stage.scenes:
            stage.top.leave()
        self._policy.close()
        self.screens.coach.close()
        stage.sound.close()
        self.narrator.close()


def run(launch: Launch) -> None:
    watchdog = None
    if launch.kiosk:
        from game.kiosk import power  # Most launches never need these.
        from game.kiosk.watchdog import Watchdog

        watchdog = Watchdog()
    try:
        app = App(launch)
    except pygame.error as error:
        raise OSError(f"cannot open a window: {error}") from None
    if launch.kiosk:
        app.computer.shut_down = power.shut_down
    with closing(app), suppress(KeyboardInterrupt):
        # SDL would turn SIGTERM into a request to close the window, which a kiosk ignores.
        signal.signal(signal.SIGTERM, lambda *_: app.computer.quit())
        try:
            app.open()
        except Exception:
            app.recover()
        Loop(app).run(app.recover, watchdog.feed if watchdog else lambda: None)
