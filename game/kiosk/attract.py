"""A kiosk with nobody at it: the games play themselves, silently, between pages of high scores."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from pygame import Surface

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.draw.look import DeckStyle, Theme
from game.engine.draw.paint import Size
from game.engine.input.intents import Command, Intent, Press, Step
from game.engine.text import Text, joined, tr
from game.engine.ui import spoken
from game.engine.ui.figures import top_ten
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.stage import Stage, veil
from game.engine.ui.widgets import Label, Panel, Picture, Widget
from game.games import GAMES
from game.kiosk.demonstrations import (
    GAME_SECONDS,
    LONG_CHAINS,
    ChainDemonstration,
    GameDemonstration,
    invitation,
)
from game.kiosk.store import KioskStore, ScoreList
from game.modes.moon_run import titles as run_titles
from game.modes.moon_run.course import RUN
from game.modes.moon_run.picture import moon_run
from game.play import dealer
from game.play.playthrough import Grade, Playthrough
from game.scenes.rule_cards import PAD_BUTTONS
from game.table.scene import Table
from game.view.pictures import miniature

DIM_AFTER = 15 * 60
_DIM_SLOWNESS, _TITLE_SECONDS = 10, 7


class Attract(Scene):
    """Cycles through demonstrations and top tens. Any press only opens the menu."""

    def __init__(self, go: Navigator, store: KioskStore) -> None:
        super().__init__(go.stage)
        self._go, self._began = go, go.stage.now
        self.dimmed = False
        self._acts = self._programme(go.host, store)
        self._act, self._seconds_left = next(self._acts)

    def _programme(self, profile: Profile, store: KioskStore) -> Iterator[tuple[Scene, float]]:
        chance = Random(self.stage.now)
        for turn in count():
            game = profile.games[turn % len(profile.games)]
            yield self._chain(2 * turn)
            yield _Title(self.stage, _board(store, RUN, turn), moon_run), _TITLE_SECONDS
            deal = dealer.graded(game, profile.options(game), Grade.EASY, (), chance)
            yield Table(GameDemonstration(self._go, Playthrough(deal))), GAME_SECONDS
            yield self._chain(2 * turn + 1)
            board = _board(store, game, turn // len(profile.games))
            yield _Title(self.stage, board, partial(miniature, GAMES[game])), _TITLE_SECONDS

    def _chain(self, turn: int) -> tuple[Scene, float]:
        lesson = ChainDemonstration(self._go, LONG_CHAINS[turn % len(LONG_CHAINS)])
        return Table(lesson), lesson.seconds

    @property
    def still_at(self) -> float:
        return self._act.still_at

    def update(self, step: float) -> None:
        if not self.dimmed and self.stage.now - self._began > DIM_AFTER:
            self.dimmed = self.stage.stale = True
        step /= _DIM_SLOWNESS if self.dimmed else 1
        # With speech on, the moves would be read out faster than any voice can say them.
        to_say, self.stage.to_say = self.stage.to_say, None
        self._act.update(step)
        self.stage.to_say = to_say
        self._seconds_left -= step
        if self._seconds_left <= 0:
            (self._act, self._seconds_left), self.stage.stale = next(self._acts), True

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press | Step | Command):
            self._go.menu()

    def whole(self) -> list[Text]:
        return spoken.labels(self._act.shown())

    def backdrop(self) -> Surface:
        return self._act.backdrop()

    def draw(self, canvas: Canvas, now: float) -> None:
        self._act.draw(canvas, now)
        if self.dimmed:
            veil(canvas, self.look.size, "#000000a8")


def _board(store: KioskStore, game: str, turn: int) -> ScoreList:
    boards = [board for board in store.boards() if board.game == game and board.is_open]
    title = run_titles.of_game(game)
    return boards[turn % len(boards)] if boards else ScoreList(game, title, [])


class _Title(Scene):
    length = None

    def __init__(
        self, stage: Stage, board: ScoreList, picture: Callable[[Size, Theme, DeckStyle], Surface]
    ) -> None:
        super().__init__(stage)
        self._picture, self._heading = picture, joined([tr("Top ten"), board.title])
        self._scores = [(entry.name, entry.score) for entry in board.scores]
        self._effects = Effects()
        self._effects.shooting_stars(self.look, stage.now)
        self._effects.fireworks(self.look, stage.now)

    @property
    def still_at(self) -> float:
        return self._effects.still_at

    def draw(self, canvas: Canvas, now: float) -> None:
        self._effects.lights(canvas, now, self.look)
        super().draw(canvas, now)

    def widgets(self) -> Iterator[Widget]:
        unit = self.unit
        head, rest = cut_top(self.page, 150 * unit, 10 * unit)
        yield Picture(head, paint.title(head.size, self.look.theme.light))
        if self.stage.has_pad:
            foot, rest = cut_bottom(rest, 40 * unit)
            yield Label(foot, PAD_BUTTONS, 20, "soft")
        foot, rest = cut_bottom(rest, 84 * unit, 10 * unit)
        yield Label(foot, invitation(self.stage), 48, weight="Bold")
        face, panel = (rows if self.look.tall else columns)(rest, 1, 1.15, gap=20 * unit)
        yield Picture(face, self._picture(face.size, self.look.theme, self.look.deck))
        yield Panel(panel)
        line, board = cut_top(inset(panel, 18 * unit), 36 * unit, 8 * unit)
        yield Label(line, self._heading, 22, "gold")
        yield from top_ten(board, self._scores, 21, 2)
