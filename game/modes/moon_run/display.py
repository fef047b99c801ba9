"""Shows a round: its cards, its dial, the setting moon and its music."""

import math
from collections.abc import Iterator

from pygame import Rect

from game.cards import Position
from game.context.profile import Profile
from game.engine.audio.music import BED, Cue
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Look
from game.engine.draw.marks import Mark
from game.engine.draw.pose import EasedNumber, Pose, ease_out
from game.engine.text import Text, tr, tr_plural, verbatim
from game.engine.ui.figures import named
from game.engine.ui.spacing import columns, rows
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Label, Picture, Widget
from game.modes.moon_run import charm_art, night, round_banner, titles, tokens
from game.modes.moon_run.charms import Charm, pairs_among
from game.modes.moon_run.cheers import Cheers, grade
from game.modes.moon_run.course import SECOND
from game.modes.moon_run.dial import dial
from game.modes.moon_run.frame import RunFrame, run_frame
from game.modes.moon_run.markers import Markers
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
_MOONRISE_SECONDS, _COUNTING = 1.2, 0.075
LAYERS = BED, "beat", "soar", "blaze"
"""The layers of the music. Each grade of chain brings in one more."""


class RoundDisplay(Display):
    """A round, for a player or for the kiosk's demonstration."""

    def __init__(
        self, stage: Stage, profile: Profile, run: Run, rivals: list[HighScore], leading: Text
    ) -> None:
        self.stage, self.profile, self.run, self.round = stage, profile, run, run.round
        self.rivals, self._leading, self.markers = rivals, leading, Markers(run.round)
        self.title_left = 0.0 if run.round.moves or not run.playing else round_banner.SECONDS
        """The seconds until the cards are dealt."""
        self._moon, self._points = (
            EasedNumber(self._moon_height, 0.35),
            EasedNumber(run.round.points, 0.35),
        )
        self._dealt_at, self._counted_at, self._counted = -math.inf, -math.inf, run.round.points
        self.shows_cards, self.cheers = not self.title_left, Cheers(self)

    def begin(self) -> None:
        self.table.board.hurry, self._rehearsal = _HURRY, self._rehearse()
        if self.title_left:
            self.table.spectacle.sound("sweep")

    def _rehearse(self) -> Iterator[object]:
        """Renders the table's pictures while the title shows, so that the deal runs smoothly."""
        yield from self.table.board.rehearse()
        yield from self.cheers.rehearse()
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
        moving = self._moon, self.markers, self.cheers
        # The marks on the cards wait for them to land, so one more frame is needed then.
        settled = self.table.board.still_at + 0.05, self._dealt_at + _MOONRISE_SECONDS
        counted = self._points.still_at + 2 * _COUNTING
        return max(*settled, counted, *(each.still_at for each in moving))

    @property
    def music(self) -> Cue:
        round_, is_on = self.round, self.run.playing and self.table is self.stage.top
        layers = LAYERS[: 1 + grade(round_.chain.length * is_on)]
        pressing = ("hurry",) if round_.is_urgent and is_on else ()
        return Cue("twist" if round_.rules.twist.key else "run", layers + pressing)

    # Time, and what happened

    def update(self, step: float) -> list[Event]:
        """Advances the title or the run's clock, and returns any events that result."""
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

    # What is shown

    def headline(self) -> list[Text]:
        return round_banner.lines(self.run)

    def widgets(self) -> Iterator[Widget]:
        if (
            self.round.outcome
            and self.table is not self.stage.top
            and self.table in self.stage.scenes
        ):
            return  # The interlude on top shows these figures itself.
        points = self._count()
        yield from self._standing(self.table.frame.corners[0])
        yield from self._score(self.table.frame.corners[1], self.run.banked + points)
        yield from self._charms()
        if self.shows_cards and not self.cheers.has_lost_a_life:
            theme = self.stage.look.theme
            yield from dial(self.run_frame.dial, self.round, points, theme, self.table.unit)

    def _count(self) -> int:
        """The points on show. They count up in a few steps, as each figure is a new picture."""
        now = self.stage.now
        if now >= max(self.cheers.slow_until, self._counted_at + _COUNTING):
            self._counted, self._counted_at = round(self._points.after(self.round.points, now)), now
        return self._counted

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
        """The whole run's score.

        It is small, since the dial's points matter more during a round.
        """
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
            side = round(cell.width * (1.3 if self.cheers.is_acting(charm) else 0.92))
            picture = charm_art.medallion(charm.key, side)
            rests = self.round.leg.is_crescent and charm.is_for_the_ring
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
        return self.round.light / self.round.time_limit if self.round.time_limit else 1

    def _draw_moon(self, canvas: Canvas, height: float) -> None:
        frame, look = self.run_frame, self.stage.look
        moon = tokens.moon_of(
            self.round.leg, self.run.rounds, round(frame.moon.width * 0.76), look.theme
        )
        night.setting_moon(canvas, frame.moon, frame.ground, moon, height, self._urgency)

    @property
    def _urgency(self) -> float | None:
        """A pulse that falls from 1 to 0 in each of the last seconds, or None before those."""
        if not self.round.is_urgent:
            return None
        return 0 if self.stage.look.reduced_motion else (self.round.light % SECOND / SECOND) ** 2

    def draw_scenery(self, canvas: Canvas, now: float) -> None:
        frame, look = self.run_frame, self.stage.look
        self.cheers.draw_under(canvas, now)
        if self.round.is_urgent:
            ember = paint.glow(round(frame.dial.width * 2.8), night.EMBER, 0.6)
            for _ in range(3 - (self.round.seconds_left - 1) // 5):  # It grows every five seconds.
                canvas.centre(ember, frame.dial.center)
        if not self.title_left:
            risen = (
                1 if look.reduced_motion else ease_out((now - self._dealt_at) / _MOONRISE_SECONDS)
            )
            self._draw_moon(canvas, self._moon.after(self._moon_height, now) * risen)
        canvas.stamp(night.hill(frame.ground.size, look.theme), frame.ground.topleft)
        if self.round.time_limit and not self.title_left:
            face = frame.ground.move_to(width=frame.moon.width)
            night.clock(canvas, face, self.round.seconds_left, self._urgency, look.theme)

    def draw_over(self, canvas: Canvas, now: float) -> None:
        if self.title_left:
            seconds = round_banner.SECONDS - self.title_left + now - self.stage.now
            round_banner.draw(canvas, self.stage.look, self.run, seconds)
        elif not self.table.face_down:
            if now >= self.cheers.slow_until:
                self.markers.draw(canvas, self.table.board, now)
            self.cheers.draw_over(canvas, now)
