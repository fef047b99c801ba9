"""A scene with a game on it: the cards, the counters, and the sights and sounds of what happens."""

from collections.abc import Iterable, Iterator

from pygame import Surface

from game.cards import DRAW, REDEAL, STOCK, Place
from game.play.events import Completed, Event, FinishedOff, Played, Redone, Refused, Scored, Undone
from game.play.playthrough import Playthrough
from game.play.referee import Referee
from game.profile import Profile
from game.scenes.table import hud
from game.text import tr
from game.ui.scene import Scene, Stage
from game.ui.widgets import Widget
from game.view.board import GLIDE, Board
from game.view.canvas import Canvas
from game.view.design import design_of
from game.view.effects import Effects
from game.view.frame import Frame, frame_for
from game.view.marks import Mark
from game.view.pose import Pose
from game.view.sky import sky

_MOVE_SOUNDS = {DRAW: "draw", REDEAL: "shuffle"}
_SOUNDS: dict[type[Event], str] = {
    Refused: "refuse",
    Undone: "undo",
    Redone: "place",
    FinishedOff: "shuffle",
    Completed: "flourish",
}


class CardScene(Scene):
    def __init__(
        self, stage: Stage, profile: Profile, playthrough: Playthrough, *, dealt: bool = True
    ) -> None:
        super().__init__(stage)
        self.profile, self.playthrough = profile, playthrough
        self.referee = Referee(playthrough)
        self._design = design_of(type(playthrough.position))
        self._effects = Effects()
        self._board = Board(playthrough.position, self.frame.layout, self.look)
        if dealt:
            self._board.deal(stage.now)
            self.play_sound("deal")

    @property
    def frame(self) -> Frame:
        return frame_for(self._design, self.playthrough.deal.start.options, self.look)

    @property
    def board(self) -> Board:
        """Always fitted to the window and the settings as they are now."""
        if self._board.look != self.look:
            self._board.fit(self.frame.layout, self.look)
            self._effects = Effects()
        return self._board

    @property
    def unit(self) -> float:
        return self.frame.unit

    @property
    def still_at(self) -> float:
        return max(self._board.still_at, self._effects.still_at)

    def play_sound(self, name: str, step: int = 0) -> None:
        self.stage.sound.play(name, step)

    def show(self, events: list[Event]) -> None:
        """Moves the cards, and makes the sounds and the sparks."""
        for event in events:
            self.stage.stale = True
            if sound := _SOUNDS.get(type(event)):
                self.play_sound(sound)
            match event:
                case Played():
                    self._show_move(event, [e.place for e in events if isinstance(e, Completed)])
                case Undone() | Redone():
                    self.board.show(self.playthrough.position, self.stage.now)
                case FinishedOff(cards):
                    self.board.show(self.playthrough.position, self.stage.now, cards)
                case Scored():
                    self._cheer(event)
                case Completed(place):
                    self._sparkle(place, 1.5, 30)
                    self._sparkle(place, 0.9, 16, delay=0.15)

    def _show_move(self, played: Played, completed: list[Place]) -> None:
        move, before, after = played.move, played.before, self.playthrough.position
        self.play_sound(_MOVE_SOUNDS.get(move, "place"))
        # A draw onto the piles is dealt a card at a time.
        dealt = before.stock[len(after.stock) :][::-1] if move == DRAW and not after.waste else ()
        swept = [card for place in completed if place != move.target for card in after.pile(place)]
        self.board.show(before.midway(move) if swept else after, self.stage.now, dealt)
        if swept:
            self.board.show_next(after, swept)

    def _cheer(self, scored: Scored) -> None:
        place = STOCK if scored.move == DRAW else scored.move.target
        self.play_sound("chime", scored.combo - 1)
        if scored.combo > 1:
            self._sparkle(place, 0.95, 4 + 2 * scored.combo)
        if self.playthrough.way.scored and not self.profile.settings.hide_clock:
            words, size = tr("+{points}", points=scored.points), (20 + scored.combo) * self.unit
            self._effects.points(self.board.top(place).centre, words, size, self._landing(place))

    def _sparkle(self, place: Place, reach: float, sparks: int, delay: float = 0) -> None:
        at, height = self.board.top(place).centre, self.frame.layout.card
        self._effects.burst(at, height * reach, sparks, self._landing(place) + delay)

    def _landing(self, place: Place) -> float:
        """A gliding card has all but arrived well before it stops."""
        return max(self.stage.now, self.board.lands_at(place) - GLIDE * self.look.pace * 0.4)

    @property
    def face_down(self) -> bool:
        return False

    def lit(self) -> Iterable[tuple[Mark, Pose]]:
        return ()

    def widgets(self) -> Iterator[Widget]:
        game, profile = self.playthrough, self.profile
        yield from hud.about_the_game(self.frame, game, self._design, profile.warning)
        yield from hud.counters(self.frame, game, self.referee.score, profile.settings.hide_clock)
        yield from hud.markings(self.frame, game.position, self._design, self.look)

    def backdrop(self) -> Surface:
        return sky(self.look.size, self.look.theme, self.frame.layout.moon)

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        if self.face_down:
            self.board.draw_face_down(canvas)
        else:
            self.board.draw(canvas, now, self.lit())
            self._effects.draw(canvas, now, self.look)
