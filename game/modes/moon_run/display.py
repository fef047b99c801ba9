"""A round on show: its cards, its dial, the setting moon, and how each event looks and sounds."""

import math
from collections.abc import Iterator

from pygame import Rect

from game.cards import Position
from game.context.profile import Profile
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Look
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Chaser, Pose, ease_out
from game.engine.text import Text, tr, tr_plural, verbatim
from game.engine.ui.figures import named
from game.engine.ui.scene import Stage
from game.engine.ui.spacing import columns, rows
from game.engine.ui.widgets import Label, Picture, Widget
from game.modes.moon_run import charm_art, night, title, titles, tokens
from game.modes.moon_run.charms import Charm, pairs_among
from game.modes.moon_run.course import SECOND
from game.modes.moon_run.dial import dial
from game.modes.moon_run.frame import RunFrame, run_frame
from game.modes.moon_run.markers import Markers
from game.modes.moon_run.round import Charmed, Reached, RoundEnded
from game.modes.moon_run.run import Run
from game.play.events import Event
from game.play.score import MOST_COMBO
from game.store import HighScore
from game.store.records import next_to_beat
from game.table import hud
from game.table.combo_show import Gauge
from game.table.display import Display
from game.view.frame import Frame

_HURRY = 1.3
_MOONRISE_SECONDS, _ACTING_SECONDS = 1.2, 0.7


class RoundDisplay(Display):
    """A round, for a player or for the kiosk's demonstration."""

    def __init__(
        self, stage: Stage, profile: Profile, run: Run, rivals: list[HighScore], leading: Text
    ) -> None:
        self.stage, self.profile, self.run, self.round = stage, profile, run, run.round
        self.rivals, self._leading, self.markers = rivals, leading, Markers(run.round)
        self.title_left = 0.0 if run.round.moves or not run.playing else title.SECONDS
        """The seconds until the cards are dealt."""
        self.ended_at = math.inf if run.playing else stage.now
        self._moon, self._points = Chaser(self._moon_height, 0.35), Chaser(run.round.points, 0.35)
        self._dealt_at, self._acted_at = -math.inf, dict[Charm, float]()
        self.shows_cards = not self.title_left

    def begin(self) -> None:
        self.table.board.hurry, self._rehearsal = _HURRY, self._rehearse()
        if self.title_left:
            self.table.spectacle.sound("sweep")

    def _rehearse(self) -> Iterator[object]:
        """Makes the table's pictures behind the title, so that the deal has none to make."""
        yield from self.table.board.rehearse()
        self._draw_moon(Canvas(), 0)

    @property
    def position(self) -> Position:
        return self.round.position

    @property
    def run_frame(self) -> RunFrame:
        return run_frame(self.round, self.stage.look)

    def frame(self, look: Look) -> Frame:
        return self.run_frame.table

    @property
    def shows_score(self) -> bool:
        return True

    @property
    def gauge(self) -> Gauge:
        return Gauge(min(self.round.chain.length, MOST_COMBO), MOST_COMBO)

    @property
    def still_at(self) -> float:
        acted = max(self._acted_at.values(), default=0) + _ACTING_SECONDS
        chasers = self._moon.still_at, self._points.still_at, self.markers.still_at
        # The marks on the cards wait for them to land, so one more frame is needed then.
        return max(
            *chasers, self.table.board.still_at + 0.05, acted, self._dealt_at + _MOONRISE_SECONDS
        )

    # Time, and what happened

    def update(self, step: float) -> list[Event]:
        """Lets the run's time pass, and gives what came of that."""
        if self.title_left:
            next(self._rehearsal, None)
            self.title_left = max(0.0, self.title_left - step)
            if not self.title_left:
                self.deal()
            return []
        second, events = self.round.seconds_left, self.run.wait(round(step * SECOND))
        if self.round.is_urgent and self.round.seconds_left < second:
            self.table.spectacle.sound("pulse")
        return events

    def deal(self) -> None:
        self.title_left, self._dealt_at = 0.0, self.stage.now
        self.table.deal()
        self.stage.stale = self.shows_cards = True

    def announce(self, events: list[Event]) -> None:
        self.table.show(events)
        for event in events:
            match event:
                case Charmed(charms):
                    self._show_acting(charms)
                case Reached():
                    self._show_reached()
                case RoundEnded():
                    self.ended_at = self.stage.now
                    self._show_end()

    def _show_acting(self, charms: tuple[Charm, ...]) -> None:
        """Each swells where it is held, and a copy shows on the dial, where it covers no card."""
        face, now = self.run_frame.dial, self.stage.now
        self._acted_at |= dict.fromkeys(charms, now)
        picture = tokens.charm_row(charms, round(face.height * 0.24))
        self.table.spectacle.effects.sign(face.midbottom, picture, now + 0.1)

    def _show_reached(self) -> None:
        spectacle, rect = self.table.spectacle, self.run_frame.dial
        spectacle.sound("charm")
        spectacle.effects.glow(rect.center, rect.width * 2.4, self.stage.now + 0.15)
        spectacle.effects.burst(rect.center, rect.width * 1.9, 40, self.stage.now + 0.15)

    def _show_end(self) -> None:
        table, effects, now = self.table, self.table.spectacle.effects, self.stage.now
        table.spectacle.sound("flourish" if self.run.is_cleared else "moonset")
        if not self.run.moves_on:
            heart = tokens.broken_heart(round(150 * table.unit))
            effects.sign(self.run_frame.dial.center, heart, now + 0.25)
        for turn, place in enumerate(self.round.homes if self.run.is_cleared else ()):
            at, begins = table.board.top(place).centre, now + 0.1 + turn * 0.05
            effects.glow(at, table.frame.layout.card * 1.8, begins)
            effects.burst(at, table.frame.layout.card * 1.3, 8, begins)

    # What is shown

    def headline(self) -> list[Text]:
        return title.lines(self.run)

    def widgets(self) -> Iterator[Widget]:
        if (
            self.round.outcome
            and self.table is not self.stage.top
            and self.table in self.stage.scenes
        ):
            return  # The interlude has all this, and more to add to it.
        points = round(self._points.after(self.round.points, self.stage.now))
        yield from self._standing(self.table.frame.corners[0])
        yield from self._score(self.table.frame.corners[1], self.run.banked + points)
        yield from self._charms()
        if self.shows_cards:
            theme = self.stage.look.theme
            yield from dial(self.run_frame.dial, self.round, points, theme, self.table.unit)

    def _standing(self, corner: Rect) -> Iterator[Widget]:
        run, unit, twist = self.run, self.table.unit, self.round.rules.twist
        name, left, hearts, note = rows(corner, 32, 24, 30, 60, gap=2 * unit)
        yield Label(name, titles.leg(self.round.leg, run.rounds), 26, "gold", "left", "Bold")
        cards = tr_plural("{count} card left", "{count} cards left", self.position.cards_left)
        yield Label(left, self.profile.warning or cards, 18, "ink", "left")
        player, who = self.profile.player, hearts
        if run.has_lives:
            hearts, who = columns(hearts, 1, 1.2, gap=4 * unit)
            yield from tokens.lives(hearts, run, self.stage.look.theme, centred=False)
        if self.profile.is_named:
            who = who.inflate(0, -8 * unit * run.has_lives)
            yield from named(who, player.emblem, verbatim(player.name), 15 if run.has_lives else 22)
        if twist.key:
            yield Label(
                note.move(0, 4 * unit), titles.explained(twist), 17, "gold", "left", top=True
            )

    def _score(self, corner: Rect, score: int) -> Iterator[Widget]:
        """Of the whole run. It is small, since the dial is what a round is played for."""
        first, second = rows(corner, 1.5, 1)
        yield Label(first, tr("Score {score}", score=score), 24, "ink", "right", "Bold")
        if rival := next_to_beat(self.rivals, score):
            yield Label(second, hud.to_beat(rival), 16, "soft", "right", top=True)
        elif self.rivals:
            yield Label(second, self._leading, 16, "gold", "right", top=True)

    def charm_cells(self) -> dict[Charm, Rect]:
        line, charms = self.run_frame.charms, self.run.charms
        return dict(zip(charms, columns(line, *[1] * 5)[5 - len(charms) :], strict=True))

    def _charms(self) -> Iterator[Widget]:
        cells = self.charm_cells()
        for charm, cell in cells.items():
            acting = self.stage.now < self._acted_at.get(charm, -math.inf) + _ACTING_SECONDS / 2
            side = round(cell.width * (1.3 if acting else 0.92))
            picture = charm_art.medallion(charm.key, side)
            rests = self.round.leg.is_arc and charm.is_for_the_ring
            yield Picture(cell, paint.faded(picture, 0.35) if rests else picture)
        for pair in pairs_among(self.run.charms):
            both = cells[pair[0]].union(cells[pair[1]])
            yield Picture(
                both.move(0, both.height * 0.36), tokens.doubled(round(both.height * 0.3))
            )

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        return self.markers.lit(self.table.board, self.stage.now, self.table.hand.source)

    @property
    def _moon_height(self) -> float:
        return self.round.light / self.round.most_light if self.round.most_light else 1

    def _draw_moon(self, canvas: Canvas, height: float) -> None:
        frame, look = self.run_frame, self.stage.look
        moon = tokens.moon_of(
            self.round.leg, self.run.rounds, round(frame.moon.width * 0.76), look.theme
        )
        night.setting_moon(canvas, frame.moon, frame.ground, moon, height, self._urgency)

    @property
    def _urgency(self) -> float | None:
        """Falls from 1 to 0 in each of the last seconds."""
        if not self.round.is_urgent:
            return None
        return 0 if self.stage.look.calm else (self.round.light % SECOND / SECOND) ** 2

    def draw_scenery(self, canvas: Canvas, now: float) -> None:
        frame, look = self.run_frame, self.stage.look
        if not self.title_left:
            risen = 1 if look.calm else ease_out((now - self._dealt_at) / _MOONRISE_SECONDS)
            self._draw_moon(canvas, self._moon.after(self._moon_height, now) * risen)
        canvas.stamp(night.hill(frame.ground.size, look.theme), frame.ground.topleft)
        if self.round.most_light and not self.title_left:
            face = frame.ground.move_to(width=frame.moon.width)
            night.clock(canvas, face, self.round.seconds_left, self._urgency, look.theme)

    def draw_over(self, canvas: Canvas, now: float) -> None:
        if self.title_left:
            seconds = title.SECONDS - self.title_left + now - self.stage.now
            title.draw(canvas, self.stage.look, self.run, seconds)
        elif not self.table.face_down:
            self.markers.draw(canvas, self.table.board, now)
