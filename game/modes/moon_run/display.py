"""A round on show: its cards, the setting moon, the score, and how each event looks and sounds."""

import math
from collections.abc import Iterator

from pygame import Rect

from game.cards import WASTE, Place, Position
from game.context.profile import Profile
from game.engine.draw import marks, paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import GILT, Look
from game.engine.draw.pose import Chaser, ease_out
from game.engine.text import Text, tr, verbatim
from game.engine.ui.figures import named
from game.engine.ui.scene import Stage
from game.engine.ui.spacing import rows
from game.engine.ui.widgets import Label, Widget
from game.modes.moon_run import charm_art, night, title, titles, tokens
from game.modes.moon_run.course import SECOND, RoundType
from game.modes.moon_run.frame import RunFrame, run_frame
from game.modes.moon_run.rivals import RECORD, cheer, milestone
from game.modes.moon_run.round import MISS, Outcome, Round, RoundEnded
from game.modes.moon_run.run import Run
from game.play.events import Event, Played, Scored
from game.store import HighScore
from game.store.records import next_to_beat
from game.table import hud
from game.table.combo_show import Gauge
from game.table.display import Display
from game.view.design import Design, design_of, ending_design
from game.view.frame import Frame

LAST_SECONDS = 10
_HURRY = 1.6
_MOONRISE_SECONDS, _NEWS_SECONDS = 1.2, 2.5


def _design(round_: Round) -> Design:
    start, leg = round_.challenge.start, round_.leg
    return (
        ending_design(start) if leg.kind is RoundType.ARC or leg.eclipse else design_of(type(start))
    )


class RoundDisplay(Display):
    """A round between its moon and its meter, for a player or for the kiosk's demonstration."""

    def __init__(
        self, stage: Stage, profile: Profile, run: Run, rivals: list[HighScore], leading: Text
    ) -> None:
        self.stage, self.profile, self.run, self.round = stage, profile, run, run.round
        self.design, self.rivals, self._leading = _design(run.round), rivals, leading
        self.title_left = 0.0 if run.round.ticks else title.SECONDS
        """The seconds until the cards are dealt."""
        self.ended_at = math.inf if run.playing else stage.now
        self._moon, self._score = Chaser(self._moon_height, 0.35), Chaser(run.score, 0.35)
        self._dealt_at, self._counted = -math.inf, self._score_in_play
        self._news: tuple[Text, float] | None = None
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
        return self.round.playthrough.position

    @property
    def run_frame(self) -> RunFrame:
        return run_frame(self.design, self.round.leg.kind, self.stage.look)

    def frame(self, look: Look) -> Frame:
        return self.run_frame.table

    @property
    def shows_score(self) -> bool:
        return True

    @property
    def gauge(self) -> Gauge:
        return Gauge(self.run.combo.height, self.round.powers.highest_combo)

    @property
    def clock_runs(self) -> bool:
        return self.run.playing and self.run.mode.has_clock and not self.round.is_practice

    @property
    def still_at(self) -> float:
        news = self._news[1] if self._news else -math.inf
        rise = self._dealt_at + _MOONRISE_SECONDS
        return max(self._moon.still_at, self._score.still_at, news, rise)

    # Time, and what happened

    def update(self, step: float) -> list[Event]:
        """Lets the run's time pass, and gives what came of that."""
        if self.title_left:
            next(self._rehearsal, None)
            self.title_left = max(0.0, self.title_left - step)
            if not self.title_left:
                self.deal()
            return []
        second = self.round.seconds_left
        events = self.run.wait(round(step * SECOND)) + self.run.look_for_dead_end()
        if self.clock_runs and self.round.seconds_left < second <= LAST_SECONDS + 1:
            self.table.spectacle.sound("pulse")
        return events

    def deal(self) -> None:
        self.title_left, self._dealt_at = 0.0, self.stage.now
        self.table.deal()
        self.stage.stale = self.shows_cards = True

    def announce(self, events: list[Event]) -> None:
        # The board goes straight to where the cards are, with the waste that has filled itself.
        played = [event for event in events if isinstance(event, Played)]
        self.table.show([event for event in events if event not in played[1:]])
        if any(isinstance(event, Scored) for event in events):
            self._cheer_for_passing()
        if RoundEnded() in events:
            self.ended_at = self.stage.now
            self._end()

    def show_miss(self, place: Place, forgiven: bool) -> None:
        at, height, now = (
            self.table.board.top(place).centre,
            self.table.frame.layout.card,
            self.stage.now,
        )
        pardoned = forgiven and not self.round.is_practice
        side = 2 * round(height * 0.19)
        self.table.spectacle.effects.sign(
            at, charm_art.medallion("feather", side) if pardoned else marks.cross(side), now
        )
        self.table.spectacle.sound("refuse" if forgiven else "miss")
        if self.run.mode.has_clock and not forgiven:
            words = tr("−{seconds} s", seconds=MISS // SECOND).translated()
            size, clock = round(30 * self.table.unit), self._clock_rect
            loss = paint.text(words, size, night.EMBER, (size * 4, size), "Black")
            self.table.spectacle.effects.sign(
                (clock.centerx + size * 2.2, clock.centery), loss, now
            )

    def _cheer_for_passing(self) -> None:
        before, self._counted = self._counted, self._score_in_play
        if news := cheer(self.rivals, before, self._counted, self.run):
            self._cheer_with(news, "record" if news == RECORD else "charm")

    def _cheer_with(self, news: Text, sound: str) -> None:
        self._news = news, self.stage.now + _NEWS_SECONDS
        self.table.spectacle.effects.burst(
            self.table.frame.corners[1].center, 150 * self.table.unit, 26, self.stage.now
        )
        self.table.spectacle.sound(sound)
        self.stage.say(news)

    def _end(self) -> None:
        if self.round.outcome is not Outcome.CLEARED:
            self.table.spectacle.sound("moonset")
            if not self.round.leg.eclipse:
                self._lose_a_heart()
            return
        self.table.spectacle.sound("flourish")
        homes = [place for place in self.table.board.targets() if self.table.board.poses(place)]
        for turn, place in enumerate(homes):
            at, begins = self.table.board.top(place).centre, self.stage.now + 0.1 + turn * 0.05
            self.table.spectacle.effects.glow(at, self.table.frame.layout.card * 1.8, begins)
            self.table.spectacle.effects.burst(at, self.table.frame.layout.card * 1.3, 8, begins)

    def _lose_a_heart(self) -> None:
        side, middle = round(150 * self.table.unit), Rect((0, 0), self.stage.look.size).center
        self.table.spectacle.effects.sign(middle, tokens.broken_heart(side), self.stage.now + 0.25)

    # What is shown

    @property
    def _score_in_play(self) -> int:
        """The tally that follows has the bonuses to count."""
        return self.run.banked + self.round.card_points

    @property
    def _moon_height(self) -> float:
        return self.round.light / self.round.most_light

    @property
    def _is_urgent(self) -> bool:
        timed = self.run.mode.has_clock and self.round.outcome is not Outcome.CLEARED
        return timed and self.round.seconds_left <= LAST_SECONDS and not self.round.is_practice

    @property
    def _clock_rect(self) -> Rect:
        lane, ground = self.run_frame.moon, self.run_frame.ground
        return Rect(lane.left, ground.top + ground.height * 0.24, lane.width, ground.height * 0.7)

    def _to_beat(self, score: int) -> Label:
        line = rows(self.table.frame.corners[1], 1.8, 1)[1]
        if self._news and self.stage.now < self._news[1]:
            return Label(line, self._news[0], 19, "gold", "right", "Bold")
        if rival := next_to_beat(self.rivals, score):
            return Label(line, hud.to_beat(rival), 17, "ink", "right")
        if self.rivals:
            return Label(line, self._leading, 17, "gold", "right")
        return Label(line, tr("Next goal: {score}", score=milestone(score)), 17, "soft", "right")

    def status(self) -> Iterator[Widget]:
        (left, right), run, leg, theme = (
            self.table.frame.corners,
            self.run,
            self.round.leg,
            self.stage.look.theme,
        )
        name, goal, hearts, charms = rows(left, 1.3, 0.9, 1.1, 1.15, gap=2 * self.table.unit)
        yield Label(name, titles.leg(leg), 26, "gold", "left", "Bold")
        to_do = title.goal(self.round) if self.position.cards_left else tr("Done!")
        yield Label(goal, self.profile.warning or to_do, 18, "ink", "left")
        yield from tokens.charms(
            charms.inflate(-70 * self.table.unit, 0).move_to(left=charms.left),
            run.charms,
            centred=False,
        )
        player, who = (
            self.profile.player,
            right.move_to(top=right.bottom, height=22 * self.table.unit),
        )
        yield from tokens.lives(hearts, run, theme, self.table.unit, centred=False)
        if not run.has_lives:
            yield from named(hearts, player.emblem, verbatim(player.name), 22)
        elif self.profile.is_named:
            yield from named(who, player.emblem, verbatim(player.name), 16, "right")
        if (
            self.round.outcome
            and self.table is not self.stage.top
            and self.table in self.stage.scenes
        ):
            return  # The tally has the score, and more to add to it.
        score = round(self._score.after(self._score_in_play, self.stage.now))
        yield Label(rows(right, 1.8, 1)[0], verbatim(score), 42, "gold", "right", "Black")
        yield self._to_beat(self._score_in_play)

    def widgets(self) -> Iterator[Widget]:
        yield from self.status()
        if self.shows_cards:
            yield from hud.markings(self.table.frame, self.position, self.design, self.stage.look)

    def headline(self) -> list[Text]:
        shown = self.shows_cards and self.position.waste
        turned = [self.table.reader.top(WASTE)] if shown else []
        return [titles.leg(self.round.leg), titles.KINDS[self.round.leg.kind], *turned]

    @property
    def _beat(self) -> float:
        """Falls from 1 to 0 in each of the last seconds."""
        pulses = self._is_urgent and not self.stage.look.calm
        return (self.round.light % SECOND / SECOND) ** 2 if pulses else 0.0

    def _draw_moon(self, canvas: Canvas, height: float) -> None:
        frame, look = self.run_frame, self.stage.look
        side = round(min(frame.moon.width * 0.86, 132 * look.unit))
        if self._is_urgent:
            halos = [paint.glow(round(side * 3.4), night.EMBER, 0.36)] * (2 + round(self._beat * 2))
        else:
            halos = [paint.glow(round(side * 2.3), GILT[0], 1 if self.round.leg.eclipse else 0.45)]
        moon = tokens.moon_of(self.round.leg, side, look.theme)
        night.setting_moon(canvas, frame.moon, frame.ground, moon, height, halos)

    def draw_scenery(self, canvas: Canvas, now: float) -> None:
        frame, look = self.run_frame, self.stage.look
        if not self.title_left:
            risen = 1 if look.calm else ease_out((now - self._dealt_at) / _MOONRISE_SECONDS)
            self._draw_moon(canvas, self._moon.after(self._moon_height, now) * risen)
        canvas.stamp(night.hill(frame.ground.size, look.theme), frame.ground.topleft)
        if self.run.mode.has_clock and not self.title_left:
            size = round(
                ((46 if self._is_urgent else 36) + round(self._beat * 4) * 3) * self.table.unit
            )
            colour = night.EMBER if self._is_urgent and not look.theme.light else "#f7f1e1"
            seconds = paint.text(
                str(self.round.seconds_left), size, colour, (size * 3, size), "Black"
            )
            canvas.centre(seconds, self._clock_rect.move(0, -8 * self.table.unit).center)
            name, size = tr("seconds").translated(), round(14 * self.table.unit)
            caption = paint.text(name, size, "#f7f1e1", (frame.moon.width, size * 2))
            canvas.centre(caption, self._clock_rect.move(0, 22 * self.table.unit).center)

    def draw_title(self, canvas: Canvas, now: float) -> None:
        if self.title_left:
            seconds = title.SECONDS - self.title_left + now - self.stage.now
            title.draw(canvas, self.stage.look, self.round, seconds)
