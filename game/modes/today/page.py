"""Today's deals and run, how the household did in them, and a calendar of the days gone by."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.draw import marks
from game.engine.text import NOTHING, Text, dates, joined, tr, tr_context, tr_plural
from game.engine.ui import charts
from game.engine.ui.figures import brief, named
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    rows,
)
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.games import GAMES, MAIN_GAMES
from game.modes.moon_run import choosing
from game.modes.moon_run import titles as run_titles
from game.modes.moon_run.course import RUN
from game.modes.moon_run.picture import moon_run
from game.modes.today import onward, results
from game.modes.today.rules import EVENTS, Done, in_a_row
from game.play import dealer, titles
from game.play.playthrough import Grade
from game.view.pictures import miniature

_CLIMB = {
    Grade.EASY: tr("Easy, to start the week"),
    Grade.MEDIUM: tr("Medium, for midweek"),
    Grade.HARD: tr("Hard, for the weekend"),
}


class Today(Page):
    """One day's three events beside the calendar."""

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._store = go, go.profile, go.profile.store
        self._today = self._day = go.profile.today()
        self._month = self._day.replace(day=1)

    def load(self) -> None:
        profile, store, day = self._profile, self._store, self._day
        self.title = tr("Today") if day == self._today else dates.day_and_month(day)
        self._streak = results.streak_of(profile)
        month = results.done(store, profile.player, self._month, self._month + timedelta(31))
        self._on_time = {
            done.day: not done.late for done in sorted(month, key=lambda done: not done.late)
        }
        self._done = results.of_the_day(store, profile.player, day)
        self._standings = {event: results.standings(store, event, day) for event in EVENTS}
        to_do = (event for event in EVENTS if event not in self._done)
        self.focus = self.focus or next(to_do, None)
        self._begun = {game for game in MAIN_GAMES if profile.days_deal_in_hand(game, day)}
        self._begun |= {RUN} if choosing.days_run_in_hand(profile, day) else set()

    def update(self, step: float) -> None:
        if (today := self._profile.today()) != self._today:
            self._today, self._month, self.stage.stale = today, today.replace(day=1), True
            self._choose(today)

    def _choose(self, day: date) -> None:
        self._day = day
        self.load()

    def _turn_month(self, by: int) -> None:
        self._month = charts.next_month(self._month, by, self._today)
        self.load()

    def body(self, area: Rect) -> Iterator[Widget]:
        if self.look.tall:
            events, calendar = rows(area, 1, 1.2, gap=self.gap)
        else:
            events, calendar = columns(area, 1.6, 1, gap=self.gap)
        for cell, event in zip(grid(events, 1, len(EVENTS), self.gap), EVENTS, strict=True):
            yield from self._event(cell, event)
        yield from self._calendar(calendar)

    def _event(self, cell: Rect, event: str) -> Iterator[Widget]:
        unit, look = self.unit, self.look
        title = run_titles.of_game(event)
        done = self._done.get(event)
        yield Panel(cell)
        rest = inset(cell, 12 * unit)
        if not look.narrow:
            face, rest = cut_left(rest, rest.height * 1.15, 14 * unit)
            picture = moon_run if event == RUN else partial(miniature, GAMES[event])
            yield Picture(face, picture(face.size, look.theme, look.deck))
        own = self._profile.player.id
        others = [each for each in self._standings[event] if each[0].id != own][:3]
        line, rest = cut_bottom(rest, 28 * unit * bool(others))
        button, rest = cut_right(rest, 124 * unit, 8 * unit)
        name, status = rows(centred(rest, rest.width, 62 * unit), 1.4, 1)
        yield Label(name, title, 26, "gold", "left", "Bold")
        if done:
            tick, status = cut_left(status, status.height, 6 * unit)
            yield Picture(tick, marks.badge("check", tick.height))
        yield Label(status, self._status(event, done), 17, "ink" if done else "soft", "left")
        words = tr("Continue") if event in self._begun else tr("Again") if done else tr("Play")
        button, style = (
            centred(button, button.width, ROW * unit),
            Style.PLAIN if done else Style.PRIMARY,
        )
        play = partial(onward.play, self._go, event, self._day)
        yield Button(event, button, words, play, "play", style, about=title)
        for place, (player, theirs) in zip(
            columns(line, *[1] * max(len(others), 1), gap=6 * unit), others, strict=False
        ):
            words = joined([brief(player.name), onward.score_of(theirs)], " ")
            yield from named(place, player.emblem, words, 18)

    def _status(self, event: str, done: Done | None) -> Text:
        if not done and (grade := dealer.grade_of_day(event, self._day)):
            return _CLIMB[grade]
        if not done:
            return tr("Finish the run") if event == RUN else tr("Win the deal")
        words = tr_plural("{count} point", "{count} points", done.score)
        words = tr("{result} (retry)", result=words) if done.again else words
        if done.late:
            return joined([words, titles.LATE])
        return words if event == RUN else joined([words, dates.clock(done.seconds)])

    def _how_it_went(self, day: date) -> Text:
        """For speech."""
        if day in self._on_time:
            return tr_context("a day", "done") if self._on_time[day] else tr("Played late")
        return tr("Today") if day == self._today else tr_context("a day", "missed")

    def _calendar(self, panel: Rect) -> Iterator[Widget]:
        unit, look = self.unit, self.look
        yield Panel(panel)
        streak, rest = cut_top(inset(panel, 12 * unit), 48 * unit, 4 * unit)
        words = in_a_row(self._streak)
        if self._streak:
            yield Label(streak, words, 30, "gold", weight="Black")
        else:
            yield Label(streak, tr("Do one of the three each day, for a row of full moons."), 17)
        line, rest = cut_top(rest, ROW * unit, 4 * unit)
        yield from self.stepper("month", line, dates.month_and_year(self._month), self._turn_month)
        note, rest = cut_bottom(rest, 40 * unit)
        for day, cell in charts.day_cells(rest, self._month, look).items():
            if day <= self._today:
                choose, name = partial(self._choose, day), dates.day_and_month(day)
                on, went = day == self._day != self._today, self._how_it_went(day)
                yield Button(day, cell, name, choose, style=Style.BARE, on=on)
                yield Label(cell, NOTHING, spoken=went)
        yield from charts.month(rest, self._month, self._on_time, self._today, look)
        yield Label(note, tr("Missed a day? Tap it to play it now."), 15, "soft")
