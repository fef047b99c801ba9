"""A kiosk with nobody at it: the games play themselves, silently, between pages of high scores."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from pygame import Surface

from game.cards import Move, Position
from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import DeckStyle, Theme
from game.engine.draw.marks import Mark
from game.engine.draw.paint import Size
from game.engine.draw.pose import Pose
from game.engine.input.intents import Command, Intent, Press, Step
from game.engine.text import NOTHING, Text, joined, tr
from game.engine.ui.figures import top_ten
from game.engine.ui.scene import Scene, Stage, veil
from game.engine.ui.spacing import columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.widgets import Label, Panel, Picture, Widget
from game.games import GAMES
from game.kiosk.store import KioskStore, ScoreList
from game.modes.moon_run import titles as run_titles
from game.modes.moon_run.course import RUN, SHORT_RUN
from game.modes.moon_run.display import RoundDisplay
from game.modes.moon_run.picture import moon_run
from game.modes.moon_run.round import ArcRound, Round
from game.modes.moon_run.run import Run
from game.play import dealer
from game.play.playthrough import Grade, Playthrough
from game.play.referee import Referee
from game.scenes.rule_cards import PAD_BUTTONS
from game.solver.habits import ideas
from game.table.activity import Activity
from game.table.autoplay import Autoplay
from game.table.display import GameDisplay
from game.table.scene import Table
from game.view.pictures import miniature

DIM_AFTER = 15 * 60
_DIM_SLOWNESS, _A_MOVE = 10, 1.0
_TITLE_SECONDS, _GAME_SECONDS, _RUN_SECONDS = 9, 45, 60


def _invitation(stage: Stage) -> Text:
    return tr("Press to play") if stage.has_pad else tr("Touch to play")


class Attract(Scene):
    """Shows one act after another. Whatever wakes it does nothing else."""

    def __init__(self, go: Navigator, store: KioskStore) -> None:
        super().__init__(go.stage)
        self._go, self._began = go, go.stage.now
        self.dimmed = False
        self._acts = self._programme(go.host, store)
        self._act, self._seconds_left = next(self._acts)

    def _programme(self, profile: Profile, store: KioskStore) -> Iterator[tuple[Scene, float]]:
        chance = Random(self.stage.now)
        for turn in count():
            yield _Title(self.stage, _board(store, RUN, turn), moon_run), _TITLE_SECONDS
            yield _RunDemonstration(self._go, dealer.any_number(chance)), _RUN_SECONDS
            game = profile.games[turn % len(profile.games)]
            board = _board(store, game, turn // len(profile.games))
            yield _Title(self.stage, board, partial(miniature, GAMES[game])), _TITLE_SECONDS
            deal = dealer.graded(game, profile.options(game), Grade.EASY, (), chance)
            yield Table(_Demonstration(self._go, Playthrough(deal))), _GAME_SECONDS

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
            self._go.menu()

    def backdrop(self) -> Surface:
        return self._act.backdrop()

    def draw(self, canvas: Canvas, now: float) -> None:
        self._act.draw(canvas, now)
        if self.dimmed:
            veil(canvas, self.look.size, "#000000a8")


def _board(store: KioskStore, game: str, turn: int) -> ScoreList:
    boards = [board for board in store.boards() if board.game == game and board.is_open]
    title = run_titles.TITLE if game == RUN else GAMES[game].title
    return boards[turn % len(boards)] if boards else ScoreList(game, title, [])


class _Title(Scene):
    length = None

    def __init__(
        self, stage: Stage, board: ScoreList, picture: Callable[[Size, Theme, DeckStyle], Surface]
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


class _Demonstration(Activity):
    is_silent = True  # A waiting room stays quiet.

    def __init__(self, go: Navigator, game: Playthrough) -> None:
        self.game, self._referee = game, Referee(game)
        super().__init__(go, GameDisplay(self._referee, go.host))
        # A game with no book has no win to show, so it is played by its rules of thumb.
        moves = dealer.solution(game.deal) or _by_rules_of_thumb(game.position)
        self._autoplay = Autoplay(moves, wait=1.5)

    def update(self, step: float) -> None:
        self.game.tick(step)
        if move := self._autoplay.due(step):
            self.table.show(self._referee.play(move))

    def widgets(self) -> Iterator[Widget]:
        frame = self.table.frame
        yield Label(frame.bar.move(0, -4 * frame.unit), _invitation(self.stage), 36, weight="Bold")
        yield Picture(frame.voice, paint.title(frame.voice.size, self.stage.look.theme.light))


def _best_move(round_: Round) -> Move:
    """The next of a Crescent round's known line, or in the ring whatever scores the most."""
    if isinstance(round_, ArcRound):
        return round_.line[round_.moves]
    landings = round_.landings()
    best = max(landings, key=lambda move: landings[move].points, default=None)
    return best or round_.position.legal_moves()[0]


class _RoundDemonstration(Activity):
    is_silent = is_busy = True
    display: RoundDisplay

    def __init__(self, go: Navigator, run: Run) -> None:
        super().__init__(go, RoundDisplay(go.stage, go.host, run, [], NOTHING))
        self._run, self._wait = run, 2 * _A_MOVE

    def begin(self) -> None:
        self.display.begin()

    def update(self, step: float) -> None:
        self.display.announce(self.display.update(step))
        self._wait -= step * self.display.shows_cards
        if self._wait <= 0 and self._run.playing:
            self._wait = _A_MOVE
            self.display.announce(self._run.play(_best_move(self._run.round)))

    def widgets(self) -> Iterator[Widget]:
        if self.display.shows_cards:
            yield Label(self.table.frame.voice, _invitation(self.stage), 36, weight="Bold")

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        return self.display.lit()

    def draw_over(self, canvas: Canvas, now: float) -> None:
        self.display.draw_over(canvas, now)


class _RunDemonstration(Scene):
    """One round after another."""

    def __init__(self, go: Navigator, number: int) -> None:
        super().__init__(go.stage)
        self._go, self._run = go, Run(number, rounds=SHORT_RUN)
        self._begin_round()

    def _begin_round(self) -> None:
        self._round = _RoundDemonstration(self._go, self._run)
        self._table = Table(self._round)

    @property
    def still_at(self) -> float:
        return self._table.still_at

    def update(self, step: float) -> None:
        self._table.update(step)
        if self.stage.now > self._round.display.ended_at + 1.5 and not self._run.over:
            self._run.go_on(next(iter(self._run.offer), None))
            self._begin_round()

    def backdrop(self) -> Surface:
        return self._table.backdrop()

    def draw(self, canvas: Canvas, now: float) -> None:
        self._table.draw(canvas, now)
