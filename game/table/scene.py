"""The table scene, shared by every game and mode. It works with any `Activity`."""

from collections.abc import Hashable, Iterator

from pygame import Rect, Surface

from game.cards import REDEAL, Place
from game.engine.audio.music import Cue
from game.engine.draw.canvas import Canvas
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.draw.sky import sky
from game.engine.input.intents import Command, Intent, Point, Press, Signal, Step
from game.engine.text import NOTHING, Text, joined, tr
from game.engine.ui import spoken
from game.engine.ui.dialog import Action
from game.engine.ui.scene import Scene
from game.engine.ui.widgets import Button, Widget
from game.play.events import Event
from game.table import hud
from game.table.activity import Activity
from game.table.card_input import CardInput
from game.table.controls import Notice
from game.table.hand import Hand
from game.table.pause import Paused
from game.table.reader import Reader
from game.table.spectacle import Spectacle
from game.view.board import Board
from game.view.frame import Frame

_SECONDS_TO_GET_READY = 1.0
_GET_READY = Notice(tr("Get ready!"))


def show_table(activity: Activity) -> None:
    """Replaces all open scenes with a table for this activity."""
    activity.go.show(Table(activity), activity.profile)


class Table(Scene):
    """Shows an activity's cards and lets them be played.

    Pausing, hiding the cards during a pause, and speech are done here for every activity.
    """

    length = None

    def __init__(self, activity: Activity) -> None:
        super().__init__(activity.stage)
        self.activity, self.display = activity, activity.display
        activity.table = self.display.table = self
        self._board = Board(self.display.position, self.frame.layout, self.look)
        self.spectacle, self.input = Spectacle(self), CardInput(self)
        self._may_be_stale = False
        self._getting_ready = 0.0
        """The seconds left of "Get ready!", during which the clock stays stopped after a pause."""
        activity.begin()

    @property
    def frame(self) -> Frame:
        return self.display.frame(self.look)

    @property
    def board(self) -> Board:
        """Always fitted to the window and the settings as they are now."""
        if self._board.look != self.look:
            self._board.fit(self.frame.layout, self.look)
            self.spectacle.clear()
        return self._board

    @property
    def hand(self) -> Hand:
        return self.input.cursor.hand

    @property
    def unit(self) -> float:
        return self.frame.unit

    @property
    def music(self) -> Cue:
        return self.display.music

    # Time

    @property
    def still_at(self) -> float:
        if self.activity.is_busy:
            return self.stage.now + 1
        return max(self._board.still_at + 0.02, self.spectacle.still_at, self.display.still_at)

    def enter(self) -> None:
        self._may_be_stale = bool(self.activity.kept)
        self.activity.enter()

    def leave(self) -> None:
        super().leave()
        self._getting_ready = _SECONDS_TO_GET_READY * self.activity.is_timed
        self.hand.let_go(self.stage.now)
        self.activity.leave()
        self.activity.save()

    def load(self) -> None:
        """Reloads the play if an import or another window has changed it."""
        plays, kept = self.activity.profile.store.plays, self.activity.kept
        if kept and plays.is_out_of_date(kept[1]):
            self.activity.go.resume(kept[1].id)

    def update(self, step: float) -> None:
        if self._may_be_stale:
            self._may_be_stale = False
            self.load()
        elif self._getting_ready and self.activity.is_timed:
            self._getting_ready, self.stage.stale = max(0.0, self._getting_ready - step), True
        else:
            self.stage.stale |= self.input.cursor.update(self.stage.now)
            self.activity.update(step)

    # What happened

    def deal(self) -> None:
        self.board.deal(self.stage.now)
        self.spectacle.sound("deal")

    def show(self, events: list[Event]) -> None:
        """Moves the cards, makes the sounds and the sparks, and says what happened."""
        if self.stage.to_say is not None:
            self.stage.say(*self.reader.news(events, before=self.board.position))
        self.spectacle.show(events)

    # Pausing

    @property
    def face_down(self) -> bool:
        """Whether to hide the cards, so that nobody can plan while the clock is stopped."""
        return self.activity.is_timed and (self is not self.stage.top or self._getting_ready > 0)

    def back(self) -> None:
        if self.hand.source:
            self.hand.let_go(self.stage.now)
        else:
            self.pause()

    def pause(self) -> None:
        activity, go = self.activity, self.activity.go
        if not (pause := activity.paused()):
            self.stage.close()
            return
        # Where moves are final, the dialog stays open under Help and Settings. Otherwise leaving
        # those pages would restart the clock without warning.
        closes = activity.can_undo_slips
        actions = (
            Action(tr("Carry on"), "play"),
            *pause.first,
            Action(tr("How to play"), "help", activity.help, closes),
            *pause.after_help,
            Action(tr("Settings"), "settings", go.settings, closes),
            Action(tr("Main menu"), "home", go.menu),
        )
        self.stage.open(Paused(self.stage, activity.profile, pause.title, pause.words, actions))

    # Input

    @property
    def takes_first_click(self) -> bool:
        return self.activity.can_undo_slips

    def handle(self, intent: Intent) -> None:
        if intent in (Signal.BLURRED, Signal.CHANGED):
            self.hand.let_go(self.stage.now)
        elif isinstance(intent, Press | Step | Command):
            self._getting_ready = 0.0
        if self.activity.handle(intent) or self.input.handle(intent):
            return
        here = self.cursor() if isinstance(intent, Step) else None
        super().handle(intent)
        if isinstance(intent, Step) and self.activity.my_turn:
            self.input.follow(intent, here)
        elif intent is Command.HELP and self.activity.is_playable:
            self._help()
        elif intent in (Signal.BLURRED, Signal.UNPLUGGED):
            self.activity.save()  # The player may be about to resume it in a second window.
            if self.activity.is_timed:
                self.pause()

    def _help(self) -> None:
        if self.activity.is_timed:
            self.pause()
        self.activity.help()

    def invites(self, point: Point) -> bool:
        if self.hand.dragging:
            return True
        slot = self.board.slot_at(point) if self.activity.my_turn else None
        return self.input.cursor.invites(slot) if slot else super().invites(point)

    def stops(self) -> dict[Hashable, Rect]:
        piles = self.input.cursor.stops() if self.activity.my_turn else {}
        return piles if self.hand.source else piles | super().stops()

    # Speech

    @property
    def reader(self) -> Reader:
        return Reader(self.display.position, self.frame.layout)

    def news(self) -> list[Text]:
        """The counters are left out, since speech would repeat them at every change."""
        return [*self.display.headline(), *self.activity.remarks]

    def whole(self) -> list[Text]:
        return [
            *spoken.labels(self.display.widgets()),
            *self.activity.unwritten,
            *self.activity.remarks,
        ]

    def describe(self, stop: Hashable) -> Text:
        if self.activity.is_playable and self.display.position.is_won:
            return NOTHING  # The result screen is about to open and speak.
        if not isinstance(stop, Place):
            return super().describe(stop)
        top, more = self.reader.top(stop), [*self.activity.about(stop)]
        return joined([top, *more], ". ") if more else top

    # Drawing

    def widgets(self) -> Iterator[Widget]:
        activity, shuffle = self.activity, self.frame.layout.redeal_button
        yield from self.display.widgets()
        if shuffle and activity.is_playable and self.display.shows_cards:
            ready = activity.my_turn and not self.display.position.why_not(REDEAL)
            words = tr("Shuffle")
            yield Button("shuffle", shuffle, words, self.input.shuffle, "shuffle", enabled=ready)
        if notice := _GET_READY if self.face_down and self is self.stage.top else activity.notice:
            yield from hud.message_panel(self.frame, self.look, notice, activity.do)
        yield from activity.widgets()

    def backdrop(self) -> Surface:
        return sky(self.look.size, self.look.theme, self.frame.layout.moon, self.look.ornaments)

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        yield from self.activity.lit()
        if self.activity.my_turn:
            yield from self.input.cursor.targets()
            if self.stage.by_cursor and isinstance(place := self.cursor(), Place):
                yield Mark.CURSOR_HEAD, self.board.head(place)
                yield Mark.CURSOR, self.board.top(place)

    def draw(self, canvas: Canvas, now: float) -> None:
        self.activity.draw_under(canvas, now)
        self.spectacle.draw_sky(canvas, now)
        self.display.draw_scenery(canvas, now)
        self.spectacle.effects.lights(canvas, now, self.look)
        super().draw(canvas, now)
        self.spectacle.draw_meter(canvas, now)
        if self.display.shows_cards and self.face_down:
            self.board.draw_face_down(canvas)
        elif self.display.shows_cards:
            self.board.draw(canvas, now, self.lit())
            self.spectacle.effects.signs(canvas, now, self.look)
        self.activity.draw_over(canvas, now)
