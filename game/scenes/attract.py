"""A kiosk with nobody at it: the games play themselves, silently, between pages of high scores."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from pygame import Surface

from game.games import GAMES
from game.input.intents import Command, Intent, Press, Step
from game.play import dealer
from game.play.playthrough import Grade, Playthrough
from game.scenes.parts import scores, words
from game.scenes.parts.autoplay import Autoplay
from game.scenes.parts.felt import Felt
from game.scenes.scene import Scene, Stage, veil
from game.store import KioskStore
from game.view import paint
from game.view.canvas import Canvas
from game.view.pictures import miniature
from game.view.spacing import columns, cut_bottom, cut_top, inset, rows
from game.view.widgets import Label, Panel, Picture, Widget

DIM_AFTER = 15 * 60
_DIM_SLOWNESS = 10
_TITLE_SECONDS, _GAME_SECONDS = 9, 45
_INVITATION = "Touch to play"


class Attract(Scene):
    """Shows one act after another. Whatever wakes it does nothing else."""

    def __init__(self, stage: Stage, store: KioskStore, wake: Callable[[], None]) -> None:
        super().__init__(stage)
        self._wake, self._began = wake, stage.now
        self.dimmed = False
        self._acts = self._programme(store)
        self._act, self._seconds_left = next(self._acts)

    def _programme(self, store: KioskStore) -> Iterator[tuple[Scene, float]]:
        chance = Random(self.stage.now)
        for turn in count():
            game = self.house.games[turn % len(self.house.games)]
            yield _Title(self.stage, store, game, turn // len(self.house.games)), _TITLE_SECONDS
            deal = dealer.graded(game, (), Grade.EASY, (), chance)
            yield _Demonstration(self.stage, Playthrough(deal)), _GAME_SECONDS

    @property
    def still_at(self) -> float:
        return self._act.still_at

    def update(self, step: float) -> None:
        if not self.dimmed and self.stage.now - self._began > DIM_AFTER:
            self.dimmed = self.stage.stale = True
        step /= _DIM_SLOWNESS if self.dimmed else 1
        self._act.update(step)
        self._seconds_left -= step
        if self._seconds_left <= 0:
            (self._act, self._seconds_left), self.stage.stale = next(self._acts), True

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press | Step | Command):
            self._wake()

    def backdrop(self) -> Surface:
        return self._act.backdrop()

    def draw(self, canvas: Canvas, now: float) -> None:
        self._act.draw(canvas, now)
        if self.dimmed:
            veil(canvas, self.look.size, "#000000a8")


class _Title(Scene):
    def __init__(self, stage: Stage, store: KioskStore, game: str, turn: int) -> None:
        super().__init__(stage)
        boards = [board for board in store.boards() if board[0] == game] or [(game, (), Grade.EASY)]
        _, options, grade = board = boards[turn % len(boards)]
        self._game, self._scores = game, store.top_ten(*board)
        rule_set = [words.rule_set(options)] if options else []
        self._heading = " · ".join([str(GAMES[game].title), words.GRADES[grade], *rule_set])

    def widgets(self) -> Iterator[Widget]:
        unit = self.unit
        head, rest = cut_top(self.look.page, 150 * unit, 10 * unit)
        yield Picture(head, paint.title(head.size, self.look.theme.light))
        foot, rest = cut_bottom(rest, 84 * unit, 10 * unit)
        yield Label(foot, _INVITATION, 48, weight="Bold")
        face, panel = (rows if self.look.tall else columns)(rest, 1, 1.15, gap=20 * unit)
        yield Picture(
            face, miniature(GAMES[self._game], face.size, self.look.theme, self.look.deck)
        )
        yield Panel(panel)
        line, board = cut_top(inset(panel, 18 * unit), 36 * unit, 8 * unit)
        yield Label(line, f"Top ten · {self._heading}", 22, "gold")
        if self._scores:
            yield from scores.top_ten(board, self._scores, 21, 2)
        else:
            yield Label(board, "No scores yet.\nPlay Arcade, and be the first!", 24, "soft")


class _Demonstration(Felt):
    def __init__(self, stage: Stage, playthrough: Playthrough) -> None:
        super().__init__(stage, playthrough)
        self._autoplay = Autoplay(dealer.solution(playthrough.deal) or (), self.perform, wait=1.5)

    def play_sound(self, name: str, step: int = 0) -> None:
        """A waiting room stays quiet."""

    def update(self, step: float) -> None:
        self.playthrough.tick(step)
        self._autoplay.update(step)

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        yield Label(self.frame.bar.move(0, -4 * self.unit), _INVITATION, 36, weight="Bold")
        voice = self.frame.voice
        yield Picture(voice, paint.title(voice.size, self.look.theme.light))
