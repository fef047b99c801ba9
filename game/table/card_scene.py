"""A scene with a game on it: the cards, the counters, and the sights and sounds of what happens."""

import math
from collections.abc import Iterable, Iterator, Sequence

from pygame import Rect, Surface

from game.cards import DRAW, REDEAL, STOCK, Place
from game.context.profile import Profile
from game.engine.draw import marks
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.draw.sky import sky
from game.engine.text import Text, tr
from game.engine.ui import spoken
from game.engine.ui.scene import Scene, Stage
from game.engine.ui.widgets import Pen, Widget
from game.play import titles
from game.play.events import Completed, Event, Played, Redone, Refused, Scored, Swept, Undone
from game.play.referee import Referee
from game.play.score import MOST_COMBO
from game.store.records import HighScore, next_to_beat
from game.table import hud
from game.table.combo_show import ComboShow, Gauge
from game.table.reader import Reader
from game.view.board import GLIDE, Board
from game.view.design import Design, design_of
from game.view.frame import Frame, frame_for

_BETWEEN_SHOWERS = 6
_MOVE_SOUNDS = {DRAW: "draw", REDEAL: "shuffle"}
_SOUNDS: dict[type[Event], str] = {
    Refused: "refuse",
    Undone: "undo",
    Redone: "place",
    Swept: "shuffle",
    Completed: "flourish",
}


class CardScene(Scene):
    rivals: Sequence[HighScore] = ()
    """The top ten that this game is played for."""
    length = None

    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        referee: Referee,
        *,
        design: Design | None = None,
        dealt: bool = True,
    ) -> None:
        super().__init__(stage)
        self.profile, self.referee, self.playthrough = profile, referee, referee.playthrough
        self.design = design or design_of(type(self.playthrough.position))
        self.combo_show = ComboShow(self.gauge.height)
        self._last_combo, self._showered_at = 0, -math.inf
        self.effects = Effects()
        self._board = Board(self.playthrough.position, self.frame.layout, self.look)
        if dealt:
            self._board.deal(stage.now)
            self.play_sound("deal")

    @property
    def frame(self) -> Frame:
        return frame_for(self.design, self.playthrough.deal.start.options, self.look)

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
        return max(self._board.still_at, self.effects.still_at, self.combo_show.still_at)

    @property
    def shows_score(self) -> bool:
        return self.playthrough.way.scored and not self.profile.settings.hide_clock

    @property
    def gauge(self) -> Gauge:
        return Gauge(self.referee.score.combo if self.shows_score else 0, MOST_COMBO)

    @property
    def meter_room(self) -> Rect | None:
        return None

    def play_sound(self, name: str, step: int = 0) -> None:
        self.stage.sound.play(name, step)

    def show(self, events: list[Event]) -> None:
        """Moves the cards, and makes the sounds and the sparks."""
        self._tell(events)
        for event in events:
            self.stage.stale = True
            if sound := _SOUNDS.get(type(event)):
                self.play_sound(sound)
            match event:
                case Played() if any(isinstance(later, Swept) for later in events):
                    self.board.show(event.before.after(event.move), self.stage.now)
                case Played():
                    self._show_move(event, [e.place for e in events if isinstance(e, Completed)])
                case Undone() | Redone():
                    self.board.show(self.playthrough.position, self.stage.now)
                case Swept(cards) if isinstance(events[0], Played):
                    self.board.show_next(self.playthrough.position, cards)
                case Swept(cards):
                    self.board.show(self.playthrough.position, self.stage.now, cards)
                case Scored():
                    self._cheer(event)
                case Completed(place):
                    self._sparkle(place, 1.5, 30)
                    self._sparkle(place, 0.9, 16, delay=0.15)

    def _tell(self, events: list[Event]) -> None:
        if self.stage.to_say is not None:
            reader = Reader(self.playthrough.position, self.frame.layout)
            self.stage.say(*reader.news(events, before=self.board.position))

    def news(self) -> list[Text]:
        """Not the counters, which never stand still."""
        return [self.heading.title, *self.remarks]

    def whole(self) -> list[Text]:
        return [*spoken.labels(self.status()), *spoken.labels(self._markings()), *self.remarks]

    @property
    def remarks(self) -> list[Text]:
        """What the table's voice is saying."""
        return []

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
        place, combo = STOCK if scored.move == DRAW else scored.move.target, scored.combo
        at, height, lands = (
            self.board.top(place).centre,
            self.frame.layout.card,
            self._landing(place),
        )
        self.play_sound("chime", combo - 1)
        if combo > 1:
            self._sparkle(place, 0.95 + 0.09 * combo, 4 + 3 * min(combo, MOST_COMBO))
        if self.shows_score:
            self.effects.glow(at, height * 1.8, lands)
            words = tr("+{points}", points=scored.points).translated()
            self.effects.sign(
                at, marks.plaque(words, round(height * (0.12 + 0.006 * combo))), lands
            )
        if room := self.meter_room:
            tip = self.combo_show.feed(room, self.unit, self.gauge, self.stage.now)
            self.effects.flight(at, tip, lands, 0.4)
        if self.shows_score and combo == self.gauge.levels > self._last_combo:
            self._shower()
        self._last_combo = combo

    def _shower(self) -> None:
        """Shooting stars, for a meter that has just filled."""
        (width, height), now = self.look.size, self.stage.now
        if now > self._showered_at + _BETWEEN_SHOWERS:
            self._showered_at = now
            self.play_sound("full")
            for star, x in enumerate((0.98, 0.36, 0.8, 0.22, 0.6)):
                start, end = (width * x, 0), (width * (x - 0.24), height * 0.42)
                self.effects.flight(start, end, now + star * 0.16, 0.7)

    def _sparkle(self, place: Place, reach: float, sparks: int, delay: float = 0) -> None:
        at, height = self.board.top(place).centre, self.frame.layout.card
        self.effects.burst(at, height * reach, sparks, self._landing(place) + delay)

    def _landing(self, place: Place) -> float:
        """A gliding card has all but arrived well before it stops."""
        return max(self.stage.now, self.board.lands_at(place) - GLIDE * self.board.pace * 0.4)

    @property
    def face_down(self) -> bool:
        return False

    def lit(self) -> Iterable[tuple[Mark, Pose]]:
        return ()

    @property
    def heading(self) -> hud.Heading:
        position, way = self.playthrough.position, self.playthrough.way
        kind = titles.grade(self.playthrough.deal) if way.has_other_deals else way.title
        return hud.Heading(position.title, self.design.still_to_do(position), kind)

    def status(self) -> Iterator[Widget]:
        """What the two corners say."""
        game, profile = self.playthrough, self.profile
        yield from hud.heading(self.frame, self.heading, game.way.title, profile)
        if profile.settings.hide_clock or not game.way.scored:
            yield from hud.counters(self.frame, game, profile.settings.hide_clock)
        else:
            total = self.referee.score.total
            yield from hud.arcade_counters(
                self.frame, game, total, next_to_beat(self.rivals, total)
            )

    def widgets(self) -> Iterator[Widget]:
        yield from self.status()
        yield from self._markings()

    def _markings(self) -> Iterator[Widget]:
        return hud.markings(self.frame, self.playthrough.position, self.design, self.look)

    def backdrop(self) -> Surface:
        return sky(self.look.size, self.look.theme, self.frame.layout.moon, self.look.ornaments)

    def draw_scenery(self, canvas: Canvas, now: float) -> None:
        """Whatever moves behind the words and the cards."""
        self.combo_show.draw_sky(canvas, self.look, self.gauge, now)

    def draw_cards(self, canvas: Canvas, now: float) -> None:
        if self.face_down:
            self.board.draw_face_down(canvas)
        else:
            self.board.draw(canvas, now, self.lit())
            self.effects.signs(canvas, now, self.look)

    def draw(self, canvas: Canvas, now: float) -> None:
        look = self.look
        self.draw_scenery(canvas, now)
        self.effects.lights(canvas, now, look)
        super().draw(canvas, now)
        if room := self.meter_room:
            pen = Pen(canvas, look.theme, self.unit)
            self.combo_show.draw_meter(pen, room, self.gauge, now, calm=look.calm)
        self.draw_cards(canvas, now)
