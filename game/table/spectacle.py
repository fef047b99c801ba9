"""How each event looks and sounds: cards glide, sparks fly and the combo's meter fills."""

import math
from functools import partial
from typing import TYPE_CHECKING

from game.cards import DRAW, REDEAL, STOCK, Place
from game.engine.draw import marks
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.text import tr
from game.engine.ui.widgets import Pen
from game.play.events import Completed, Event, Played, Redone, Refused, Scored, Swept, Undone
from game.play.score import MOST_COMBO
from game.table.combo_show import ComboShow
from game.view.board import GLIDE

if TYPE_CHECKING:
    from game.table.scene import Table

_BETWEEN_SHOWERS = 6
_MOVE_SOUNDS = {DRAW: "draw", REDEAL: "shuffle"}
_SOUNDS: dict[type[Event], str] = {
    Refused: "refuse",
    Undone: "undo",
    Redone: "place",
    Swept: "shuffle",
    Completed: "flourish",
}


class Spectacle:
    """The part of the table that shows what has happened. It changes nothing in the game."""

    def __init__(self, table: "Table") -> None:
        self._table, self._stage, self._display = table, table.stage, table.display
        self.effects, self._combo = Effects(), ComboShow(table.display.gauge.height)
        self._last_combo, self._showered_at = 0, -math.inf

    @property
    def still_at(self) -> float:
        return max(self.effects.still_at, self._combo.still_at)

    def clear(self) -> None:
        self.effects = Effects()

    def sound(self, sound: str | int) -> None:
        if not self._table.activity.is_silent:
            self._stage.sound.play(sound)

    def show(self, events: list[Event]) -> None:
        for event in events:
            self._stage.stale = True
            if sound := _SOUNDS.get(type(event)):
                self.sound(sound)
            match event:
                case Played() if any(isinstance(later, Swept) for later in events):
                    self._table.board.show(event.before.after(event.move), self._stage.now)
                case Played():
                    self._show_move(event, [e.place for e in events if isinstance(e, Completed)])
                case Undone() | Redone():
                    self._table.board.show(self._display.position, self._stage.now)
                case Swept(cards) if isinstance(events[0], Played):
                    self._table.board.show_next(self._display.position, cards)
                case Swept(cards):
                    self._table.board.show(self._display.position, self._stage.now, cards)
                case Scored():
                    self._cheer(event)
                case Completed(place):
                    self._sparkle(place, 1.5, 30)
                    self._sparkle(place, 0.9, 16, delay=0.15)

    def _show_move(self, played: Played, completed: list[Place]) -> None:
        move, before, after = played.move, played.before, self._display.position
        self.sound(_MOVE_SOUNDS.get(move, "place"))
        # A draw onto the piles is dealt a card at a time.
        dealt = before.stock[len(after.stock) :][::-1] if move == DRAW and not after.waste else ()
        swept = [card for place in completed if place != move.target for card in after.pile(place)]
        self._table.board.show(
            before.before_settling(move) if swept else after, self._stage.now, dealt
        )
        if swept:
            self._table.board.show_next(after, swept)

    def _cheer(self, scored: Scored) -> None:
        place, combo = STOCK if scored.move == DRAW else scored.move.target, scored.combo
        at, height, lands = (
            self._table.board.top(place).centre,
            self._table.frame.layout.card,
            self.landing(place),
        )
        self.sound(combo - 1)
        if combo > 1:
            self._sparkle(place, 0.95 + 0.09 * combo, 4 + 2 * min(combo, MOST_COMBO))
        if self._display.shows_score:
            self.effects.glow(at, height * 1.8, lands)
            words = tr("+{points}", points=scored.points).translated()
            size = round(height * (0.15 + 0.025 * min(combo // 3, 3)))
            self.effects.sign(at, partial(marks.plaque, words, size), lands)
        if room := self._table.activity.meter_room:
            tip = self._combo.feed(room, self._table.unit, self._display.gauge, self._stage.now)
            self.effects.flight(at, tip, lands, 0.4)
            if combo == self._display.gauge.levels > self._last_combo:
                self._cheer_a_full_meter()
        self._last_combo = combo

    def _cheer_a_full_meter(self) -> None:
        if (now := self._stage.now) > self._showered_at + _BETWEEN_SHOWERS:
            self._showered_at = now
            self.sound("chain-2")
            self.effects.shooting_stars(self._table.look, now)

    def _sparkle(self, place: Place, reach: float, sparks: int, delay: float = 0) -> None:
        at, height = self._table.board.top(place).centre, self._table.frame.layout.card
        self.effects.burst(at, height * reach, sparks, self.landing(place) + delay)

    def landing(self, place: Place) -> float:
        """When a card appears to land on the pile.

        A glide slows down, so that is before it ends.
        """
        return max(
            self._stage.now,
            self._table.board.lands_at(place) - GLIDE * self._table.board.pace * 0.4,
        )

    def draw_sky(self, canvas: Canvas, now: float) -> None:
        self._combo.draw_sky(canvas, self._table.look, self._display.gauge, now)

    def draw_meter(self, canvas: Canvas, now: float) -> None:
        table = self._table
        if room := table.activity.meter_room:
            pen = Pen(canvas, table.look.theme, table.unit)
            self._combo.draw_meter(
                pen, room, self._display.gauge, now, reduced_motion=table.look.reduced_motion
            )
