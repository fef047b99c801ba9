"""A scene with a game on it: the cards, the counters, and the sights and sounds of a move."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import Surface

from game.cards import DRAW, FOUNDATION, REDEAL, Card, Move
from game.play.playthrough import Playthrough
from game.play.score import score
from game.scenes.parts import hud
from game.scenes.scene import Scene, Stage
from game.view.board import GLIDE, Board
from game.view.canvas import Canvas
from game.view.design import design_of
from game.view.effects import Effects
from game.view.frame import Frame, frame_for
from game.view.marks import Mark
from game.view.pose import Pose
from game.view.sky import sky
from game.view.widgets import Widget


class Felt(Scene):
    def __init__(self, stage: Stage, playthrough: Playthrough) -> None:
        super().__init__(stage)
        self.lay_out(playthrough)

    def lay_out(self, playthrough: Playthrough) -> None:
        self.playthrough, self.score = playthrough, score(playthrough)
        self.effects = Effects()
        self._board = Board(playthrough.position, self.frame.layout, self.look)
        self._board.deal(self.stage.now)
        self.play_sound("deal")

    @property
    def frame(self) -> Frame:
        return frame_for(
            design_of(type(self.playthrough.position)),
            self.playthrough.deal.start.options,
            self.look,
        )

    @property
    def board(self) -> Board:
        """Always fitted to the window and the settings as they are now."""
        if self._board.look != self.look:
            self._board.fit(self.frame.layout, self.look)
            self.effects = Effects()
        return self._board

    @property
    def unit(self) -> float:
        return self.frame.unit

    @property
    def still_at(self) -> float:
        return max(self._board.still_at, self.effects.still_at)

    def play_sound(self, name: str, step: int = 0) -> None:
        self.stage.sound.play(name, step)

    def show(self, cascade: Sequence[Card] = ()) -> None:
        """Brings the cards and the score up to date with the playthrough."""
        self.board.show(self.playthrough.position, self.stage.now, cascade)
        self.score, self.stage.stale = score(self.playthrough), True

    def perform(self, move: Move) -> None:
        """Plays a move for onlookers, with nothing saved."""
        self.playthrough.play(move)
        self.show()
        self.cheer(move)

    def cheer(self, move: Move) -> None:
        """Answers a move that has just been shown."""
        if move in (DRAW, REDEAL):
            self.play_sound("draw" if move == DRAW else "shuffle")
            return
        self.play_sound("place")
        at, height = self.board.top(move.target).centre, self.frame.layout.card
        landing, earned = self.stage.now + GLIDE * self.look.pace * 0.6, self.score.latest
        if earned:
            self.play_sound("chime", self.score.combo - 1)
        if move.target.kind == FOUNDATION and not self.playthrough.position.need(move.target).ranks:
            self.play_sound("flourish")
            self.effects.burst(at, height * 1.5, 30, landing)
            self.effects.burst(at, height * 0.9, 16, landing + 0.15)
        elif earned and self.score.combo > 1:
            self.effects.burst(at, height * 0.95, 4 + 2 * self.score.combo, landing)
        if earned and self.playthrough.arcade and not self.house.settings.hide_clock:
            self.effects.points(at, f"+{earned}", (20 + self.score.combo) * self.unit, landing)

    def lit(self) -> Iterable[tuple[Mark, Pose]]:
        return ()

    def widgets(self) -> Iterator[Widget]:
        hide_clock, warning = self.house.settings.hide_clock, self.house.warning
        yield from hud.counters(self.frame, self.playthrough, self.score, hide_clock, warning)
        yield from hud.markings(self.frame, self.playthrough.position, self.look)

    def backdrop(self) -> Surface:
        return sky(self.look.size, self.look.theme, self.frame.layout.moon)

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        self.board.draw(canvas, now, self.lit())
        self.effects.draw(canvas, now, self.look)
