"""Games that play themselves for a passer-by, in silence, since a waiting room stays quiet."""

from collections.abc import Iterator
from random import Random

from pygame import Surface

from game.cards import Move, Position
from game.context.navigator import Navigator
from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose, ease
from game.engine.text import NOTHING, Text, tr
from game.engine.ui.spacing import cut_bottom, cut_right, inset
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Label, Panel, Picture, Widget
from game.modes.moon_run.course import SHORT_RUN
from game.modes.moon_run.display import RoundDisplay
from game.modes.moon_run.open_hand import OpenHand
from game.modes.moon_run.run import Run
from game.play import dealer
from game.play.playthrough import Playthrough
from game.play.referee import Referee
from game.solver.habits import ideas
from game.table.activity import Activity
from game.table.autoplay import Autoplay
from game.table.display import GameDisplay
from game.view import pointing

GAME_SECONDS = 30
LONG_CHAINS = 1, 63, 189, 153, 77
"""The numbers of runs whose first hand begins a chain of ten or more."""
_LESSONS = {
    0: tr("Tap a card. It goes on a card one lower."),
    2: tr("Stay on the moon’s pile, or go to the next, to make a chain."),
    6: tr("The longer the chain, the more each card scores!"),
}
"""The captions, by the number of cards played when each appears."""
_FIRST_MOVES, _LATER_MOVES = (1.9, 1.7, 1.2, 1, 0.9, 0.8), 0.7
"""The seconds that the finger takes for each of the first moves, and for every later one."""
_MOST_IDEAS = 30
"""More than a demonstration has time to play."""


def invitation(stage: Stage) -> Text:
    return tr("Press to play") if stage.has_pad else tr("Touch to play")


def _by_rules_of_thumb(position: Position) -> Iterator[Move]:
    for _ in range(_MOST_IDEAS):
        for move in next(ideas(position, Random(0)), ()):
            yield move
            position = position.after(move)
        if position.is_won:
            return


class GameDemonstration(Activity):
    is_silent = True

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
        yield Label(frame.bar.move(0, -4 * frame.unit), invitation(self.stage), 36, weight="Bold")
        yield Picture(
            frame.message_area, paint.title(frame.message_area.size, self.stage.look.theme.light)
        )


def longest_chain(position: OpenHand) -> list[Move]:
    """The longest chain that taps alone can make, found by a search that can see the stock."""
    taps = (position.tap(place) for place in position.hand)
    scoring = (move for move in taps if move in position.landings)
    onward = (m for m in scoring if position.landings[m].chain.length > position.chain.length)
    lines = ([move, *longest_chain(position.after(move))] for move in onward)
    return max(lines, key=len, default=[])


@cached
def _finger(side: int) -> Surface:
    """A pointing hand, with its fingertip at the middle of the top edge."""
    path = (
        "M42 12a8 8 0 0 1 16 0V40a7 7 0 0 1 13 3a7 7 0 0 1 13 4a6 6 0 0 1 12 4V72Q96 98 70 98H60"
        "Q46 98 38 86L22 62C17 53 28 47 34 54L42 64Z"
    )
    ink = f"{paint.ink('fill', '#ffffffe0')} {paint.ink('stroke', '#23246b')}"
    return paint.figure(side, f'<path d="{path}" {ink} stroke-width="4.5"/>')


class ChainDemonstration(Activity):
    """An animated finger plays one long chain of Moon Run, while captions explain the rule."""

    is_silent = is_busy = True
    display: RoundDisplay

    def __init__(self, go: Navigator, number: int) -> None:
        self._run = run = Run(number, rounds=SHORT_RUN)
        super().__init__(go, RoundDisplay(go.stage, go.host, run, [], NOTHING))
        assert isinstance(run.round.position, OpenHand)
        self._moves, self._played, self._waited = longest_chain(run.round.position), 0, 0.0

    @property
    def seconds(self) -> float:
        return sum(map(_pause_before, range(len(self._moves)))) + 3

    def begin(self) -> None:
        self.display.begin()
        self.display.deal()
        self.table.board.hurry = 0.5  # Slowly enough for a stranger to follow.

    def update(self, step: float) -> None:
        self._waited += step
        if self._played < len(self._moves) and self._waited >= _pause_before(self._played):
            self.display.cheers.show(self._run.play(self._moves[self._played]))
            self._played, self._waited = self._played + 1, 0
            self.table.board.hurry += 0.15

    def widgets(self) -> Iterator[Widget]:
        unit, room = self.table.unit, self.table.frame.message_area
        foot, rest = cut_bottom(room, 60 * unit, 6 * unit)
        if self.stage.look.portrait:
            rest, foot = room, cut_right(room, room.width * 0.76)[0].move(0, room.height)
            foot = foot.clip(self.stage.look.view)
        yield Panel(rest, solid=True)
        lesson = _LESSONS[max(moves for moves in _LESSONS if moves <= self._played)]
        yield Label(inset(rest, 9 * unit), lesson, 30, "gold", weight="Bold")
        yield Label(foot, invitation(self.stage), 36, weight="Bold")

    @property
    def _coming(self) -> list[Move]:
        """The move that the finger is about to make."""
        is_near = self._waited > _pause_before(self._played) * 0.5
        return self._moves[self._played : self._played + 1] if is_near else []

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        yield from self.display.lit()
        for move in self._coming:
            yield Mark.HINT, self.table.board.top(move.source)
            yield Mark.TARGET, self.table.board.top(move.target)

    def draw_under(self, canvas: Canvas, now: float) -> None:
        for move in self._coming:
            pointing.trace(canvas, self.table.board, move)

    def draw_over(self, canvas: Canvas, now: float) -> None:
        self.display.draw_over(canvas, now)
        board, card = self.table.board, self.table.frame.layout.card
        away = Pose(self.stage.look.size[0] * 0.85, self.stage.look.size[1] * 0.8)
        stops = [away, *(board.top(move.source) for move in self._moves), away]
        share = (self._waited + now - self.stage.now) / _pause_before(self._played)
        at = stops[self._played].towards(stops[self._played + 1], ease(share * 1.7))
        side = round(card * (0.8 if share > 0.85 else 0.9))
        canvas.stamp(_finger(side), (at.x - side / 2, at.y - card * 0.12))


def _pause_before(move: int) -> float:
    return _FIRST_MOVES[move] if move < len(_FIRST_MOVES) else _LATER_MOVES
