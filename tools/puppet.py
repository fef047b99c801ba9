"""The real application, worked through posted events on a clock of our own.

The tests, the benchmark, the chaos player and the manual's pictures all play through this.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import lru_cache
from typing import Any

import pygame
from pygame import Surface

from game.app.app import App
from game.app.launch import Launch
from game.app.loop import STEP, Loop
from game.cards import DRAW, REDEAL, STOCK, Move, Place
from game.coach.coach import Coach
from game.context.profile import Profile
from game.engine.draw import paint
from game.engine.draw.window import Window
from game.engine.input.intents import Point
from game.engine.ui.scene import Scene
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Button, Label
from game.games import GAMES
from game.play.playthrough import Playthrough
from game.table.scene import Table
from tools.inline_worker import InlineWorker


def remember_art() -> None:
    """For a process that launches the game over and over, and measures no time or memory."""
    rasterised = lru_cache(maxsize=3000)(paint.rasterised)
    paint.rasterised = lambda svg, size: rasterised(svg, tuple(size)).copy()


class Puppet:
    def __init__(
        self,
        launch: Launch,
        seed: int = 1,
        today: Callable[[], date] = date.today,
        states: int = 500,
    ) -> None:
        """The coach looks at no more than `states` positions for each answer."""
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        coach = Coach(InlineWorker(states), clock=lambda: self.stage.now)
        self.app = App(launch, coach, seed, today)
        self.loop = Loop(self.app)
        pygame.event.clear()
        self.app.open()
        self.frame()

    def close(self) -> None:
        self.app.close()

    # Looking

    @property
    def stage(self) -> Stage:
        return self.app.stage

    @property
    def profile(self) -> Profile:
        return self.app.screens.profile

    @property
    def window(self) -> Window:
        return self.app.computer.window

    @property
    def scene(self) -> Scene:
        return self.stage.top

    @property
    def table(self) -> Table:
        """The table, even when another scene is over it."""
        return next(scene for scene in self.stage.scenes[::-1] if isinstance(scene, Table))

    @property
    def activity(self) -> Any:
        """Whatever is on the table."""
        return self.table.activity

    @property
    def game(self) -> Playthrough:
        game: Playthrough = self.activity.game
        return game

    @property
    def words(self) -> str:
        """Everything that the top scene has written on it."""
        widgets = self.scene.widgets()
        return "\n".join(str(w.words) for w in widgets if isinstance(w, Label | Button))

    def picture(self) -> Surface:
        self.frame()
        return self.window.surface.copy()

    def spot(self, place: Place, cards: int = 1) -> Point:
        """A point on a pile's top card, or on the visible strip of the one `cards` from the top."""
        board = self.table.board
        if cards == 1:
            return board.top(place).centre
        return board.poses(place)[-cards].shifted(0, -0.47 * board.layout.card).centre

    # Time

    def frame(self, seconds: float = STEP) -> None:
        self.loop.frame(seconds)

    def idle(self, seconds: float, step: float = STEP) -> None:
        """Lets time pass, and draws none of it."""
        self.app.listen()
        for _ in range(round(seconds / step)):
            self.app.update(step)

    def wait(self, seconds: float) -> None:
        """Lets time pass, and draws only its last moment."""
        self.idle(seconds)
        self.frame(0)

    def settle(self) -> None:
        self.frame()
        while (left := self.scene.still_at - self.stage.now) > 0:
            self.wait(left + STEP)

    # Devices

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.Event(kind, **details))
        self.app.listen()

    def _window_point(self, at: Point) -> Point:
        density = self.stage.look.density
        return at[0] / density, at[1] / density

    def press(self, at: Point, *, touch: bool = False) -> None:
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._window_point(at), button=1, touch=touch)

    def release(self, at: Point, *, touch: bool = False) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self._window_point(at), button=1, touch=touch)

    def aim(self, at: Point, *, held: bool = False) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._window_point(at), buttons=(held, 0, 0), rel=(0, 0))

    def click(self, at: Point, *, touch: bool = False) -> None:
        self.press(at, touch=touch)
        self.release(at, touch=touch)

    def tap(self, at: Point, *, touch: bool = False) -> None:
        """A click with a pause after it, so that the next is not taken for a double-click."""
        self.click(at, touch=touch)
        for _ in range(32):
            self.app.update(STEP)

    def drag(self, start: Point, end: Point) -> None:
        self.press(start)
        self.aim(end, held=True)
        self.release(end)

    def key(self, key: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def resize(self, size: tuple[int, int]) -> None:
        self.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    # Playing

    def deal(self, game: str) -> None:
        """Goes straight to a new deal."""
        self.app.screens.play(self.profile.deal(game))

    def buttons_saying(self, *words: str) -> list[Button]:
        return [button for button in self.scene.buttons().values() if str(button.words) in words]

    def take_in(self) -> None:
        """A screen that cuts in ignores a press that comes before anyone could have read it."""
        if self.scene.cuts_in:
            self.idle(0.5)

    def push(self, *names: str) -> None:
        """Taps the button with each of these words in turn."""
        for name in names:
            self.take_in()
            if not (found := self.buttons_saying(name)):
                raise LookupError(f"no button says {name!r} among:\n{self.words}")
            self.tap(self.scrolled_to(found[0]).rect.center)

    def scrolled_to(self, button: Button) -> Button:
        """Taps the arrows of a screen that scrolls, until the button's middle shows."""
        view = self.scene.look.view
        while self.scene.length and not view.top <= button.rect.centery < view.bottom:
            arrow = self.scene.buttons()["scroll", 1 if button.rect.centery > 0 else -1]
            self.tap(arrow.rect.center)
            button = self.scene.buttons()[button.key]
        return button

    def play(self, moves: Iterable[Move | str], *, by_dragging: bool = False) -> None:
        for move in moves:
            self._make(Move.parse(move) if isinstance(move, str) else move, by_dragging)

    def choose_way(self, words: str) -> None:
        """From the menu, and back to it."""
        buttons = self.scene.buttons()
        self.tap(next(buttons["new", game] for game in GAMES if game in buttons).rect.center)
        self.push(words, "Back")

    def taps_for(self, move: Move) -> Iterator[Point]:
        """Where to tap for a move of Moon Run. Make each tap before asking for the next."""
        yield self.spot(move.source)
        if self.table.hand.source:
            yield self.spot(move.target)

    def _make(self, move: Move, by_dragging: bool) -> None:
        game, made = self.game, self.game.cursor
        if move in (DRAW, REDEAL) and STOCK in game.position.places():
            self.tap(self.spot(STOCK))
        elif move == REDEAL:
            self.push("Shuffle")
        elif by_dragging:
            start, board = self.spot(move.source, move.cards), self.table.board
            home, (x, y) = board.poses(move.source)[-move.cards], self.spot(move.target)
            self.drag(start, (x + start[0] - home.x, y + start[1] - home.y))
        else:
            self.tap(self.spot(move.source, move.cards))
            if game.cursor == made:
                self.tap(self.spot(move.target))
