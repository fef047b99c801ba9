"""A kiosk with nobody at it: the games play themselves, silently, between pages of high scores."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from pygame import Surface

from game.cards import Move, Position
from game.context.profile import Profile
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import DeckStyle, Theme
from game.engine.draw.paint import Size
from game.engine.input.intents import Command, Intent, Press, Step
from game.engine.text import Text, joined, tr
from game.engine.ui.figures import top_ten
from game.engine.ui.scene import Scene, Stage, veil
from game.engine.ui.spacing import columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.widgets import Label, Panel, Picture, Widget
from game.games import GAMES
from game.kiosk.store import Board, KioskStore
from game.modes.moon_run.round_scene import RoundScene
from game.modes.moon_run.run import Run
from game.modes.today.rules import RUN
from game.play import dealer
from game.play.playthrough import Grade, Playthrough
from game.play.referee import Referee
from game.play.ways import MOON_RUN
from game.scenes.rule_cards import PAD_BUTTONS
from game.solver.habits import ideas
from game.table.autoplay import Autoplay
from game.table.card_scene import CardScene
from game.view.pictures import miniature, moon_run

DIM_AFTER = 15 * 60
_DIM_SLOWNESS = 10
_TITLE_SECONDS, _GAME_SECONDS, _RUN_SECONDS = 9, 45, 60


def _invitation(stage: Stage) -> Text:
    return tr("Press to play") if stage.has_pad else tr("Touch to play")


class Attract(Scene):
    """Shows one act after another. Whatever wakes it does nothing else."""

    def __init__(
        self, stage: Stage, profile: Profile, store: KioskStore, wake: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._wake, self._began = wake, stage.now
        self.dimmed = False
        self._acts = self._programme(profile, store)
        self._act, self._seconds_left = next(self._acts)

    def _programme(self, profile: Profile, store: KioskStore) -> Iterator[tuple[Scene, float]]:
        chance = Random(self.stage.now)
        for turn in count():
            yield _Title(self.stage, _board(store, RUN, turn), moon_run), _TITLE_SECONDS
            yield _RunDemonstration(self.stage, profile, dealer.any_number(chance)), _RUN_SECONDS
            game = profile.games[turn % len(profile.games)]
            board = _board(store, game, turn // len(profile.games))
            yield _Title(self.stage, board, partial(miniature, GAMES[game])), _TITLE_SECONDS
            deal = dealer.graded(game, profile.options(game), Grade.EASY, (), chance)
            yield _Demonstration(self.stage, profile, Playthrough(deal)), _GAME_SECONDS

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


def _board(store: KioskStore, game: str, turn: int) -> Board:
    boards = [board for board in store.boards() if board.game == game]
    title = MOON_RUN.title if game == RUN else GAMES[game].title
    return boards[turn % len(boards)] if boards else Board(game, title, [])


class _Title(Scene):
    length = None

    def __init__(
        self, stage: Stage, board: Board, picture: Callable[[Size, Theme, DeckStyle], Surface]
    ) -> None:
        super().__init__(stage)
        self._picture, self._heading = picture, joined([tr("Top ten"), board.title])
        self._scores = [(entry.name, entry.score) for entry in board.scores]

    def widgets(self) -> Iterator[Widget]:
        unit = self.unit
        head, rest = cut_top(self.page, 150 * unit, 10 * unit)
        yield Picture(head, paint.title(head.size, self.look.theme.light))
        if self.stage.has_pad:
            foot, rest = cut_bottom(rest, 40 * unit)
            yield Label(foot, PAD_BUTTONS, 20, "soft")
        foot, rest = cut_bottom(rest, 84 * unit, 10 * unit)
        yield Label(foot, _invitation(self.stage), 48, weight="Bold")
        face, panel = (rows if self.look.tall else columns)(rest, 1, 1.15, gap=20 * unit)
        yield Picture(face, self._picture(face.size, self.look.theme, self.look.deck))
        yield Panel(panel)
        line, board = cut_top(inset(panel, 18 * unit), 36 * unit, 8 * unit)
        yield Label(line, self._heading, 22, "gold")
        if self._scores:
            yield from top_ten(board, self._scores, 21, 2)
        else:
            yield Label(board, tr("No scores yet.\nBe the first!"), 24, "soft")


def _by_rules_of_thumb(position: Position) -> Iterator[Move]:
    for _ in range(_GAME_SECONDS):
        for move in next(ideas(position, Random(0)), ()):
            yield move
            position = position.after(move)
        if position.is_won:
            return


class _Demonstration(CardScene):
    def __init__(self, stage: Stage, profile: Profile, playthrough: Playthrough) -> None:
        super().__init__(stage, profile, Referee(playthrough))
        # A game with no book has no win to show, so it is played by its rules of thumb.
        moves = dealer.solution(playthrough.deal) or _by_rules_of_thumb(playthrough.position)
        self._autoplay = Autoplay(moves, wait=1.5)

    def play_sound(self, name: str, step: int = 0) -> None:
        """A waiting room stays quiet."""

    def update(self, step: float) -> None:
        self.playthrough.tick(step)
        if move := self._autoplay.due(step):
            self.show(self.referee.play(move))

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        yield Label(
            self.frame.bar.move(0, -4 * self.unit), _invitation(self.stage), 36, weight="Bold"
        )
        voice = self.frame.voice
        yield Picture(voice, paint.title(voice.size, self.look.theme.light))


class _RoundDemonstration(RoundScene):
    def __init__(self, stage: Stage, profile: Profile, run: Run) -> None:
        super().__init__(stage, profile, run)
        self._autoplay = Autoplay(run.round.challenge.line, wait=1.6)

    def play_sound(self, name: str, step: int = 0) -> None:
        """A waiting room stays quiet."""

    def update(self, step: float) -> None:
        super().update(step)
        if not self.title_left and (move := self._autoplay.due(step)):
            self.announce(self.run.play(move))

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        if not self.title_left:
            yield Label(self.frame.voice, _invitation(self.stage), 36, weight="Bold")


class _RunDemonstration(Scene):
    """One round after another."""

    def __init__(self, stage: Stage, profile: Profile, number: int) -> None:
        super().__init__(stage)
        self._round = _RoundDemonstration(stage, profile, Run(number))

    @property
    def still_at(self) -> float:
        return self._round.still_at

    def update(self, step: float) -> None:
        last = self._round
        last.update(step)
        if self.stage.now > last.ended_at + 1.5 and not last.run.over:
            last.run.go_on(next(iter(last.run.offer), None))
            self._round = _RoundDemonstration(self.stage, last.profile, last.run)

    def backdrop(self) -> Surface:
        return self._round.backdrop()

    def draw(self, canvas: Canvas, now: float) -> None:
        self._round.draw(canvas, now)
