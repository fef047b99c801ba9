"""Today's deals and run, how the household did in them, and a calendar of the days gone by."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.draw import marks
from game.engine.text import Text, dates, joined, tr, tr_plural, verbatim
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
from game.modes.moon_run.solo import play_run
from game.modes.today.results import done as days_done
from game.modes.today.results import streak_of
from game.modes.today.rules import EVENTS, Done
from game.play import dealer, titles
from game.play.playthrough import Grade
from game.store import Player
from game.view.pictures import miniature

_CLIMB = {
    Grade.EASY: tr("Easy, to start the week"),
    Grade.MEDIUM: tr("Medium, for midweek"),
    Grade.HARD: tr("Hard, for the weekend"),
}


def _figure(done: Done) -> Text:
    return verbatim(done.score) if done.event == RUN else dates.clock(done.seconds)


def _first_of_each(results: list[Done]) -> dict[str, Done]:
    """The first try if it succeeded, and otherwise the earliest that did."""
    best_first = sorted(results, key=lambda done: done.again)
    return {done.event: done for done in reversed(best_first)}


class Today(Page):
    """One day's three events beside the calendar."""

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._store = go, go.profile, go.profile.store
        self._today = self._day = go.profile.today()
        self._month = self._day.replace(day=1)

    def enter(self) -> None:
        profile, store, day = self._profile, self._store, self._day
        self.title = tr("Today") if day == self._today else dates.day_and_month(day)
        self._streak = streak_of(profile)
        month = days_done(store, profile.player, self._month, self._month + timedelta(31))
        self._on_time = {
            done.day: not done.late for done in sorted(month, key=lambda done: not done.late)
        }
        self._results = {
            player.id: (player, _first_of_each(days_done(store, player, day, day)))
            for player in store.household.players()
        }
        self._begun = {game for game in MAIN_GAMES if profile.days_deal_in_hand(game, day)}
        self._begun |= {RUN} if choosing.days_run_in_hand(profile, day) else set()

    def refresh(self) -> None:
        self.enter()

    def update(self, step: float) -> None:
        if (today := self._profile.today()) != self._today:
            self._today, self._month, self.stage.stale = today, today.replace(day=1), True
            self._choose(today)

    def _choose(self, day: date) -> None:
        self._day = day
        self.enter()

    def _turn_month(self, by: int) -> None:
        self._month = charts.next_month(self._month, by, self._today)
        self.enter()

    def _play(self, event: str) -> None:
        if event == RUN:
            play_run(self._go, choosing.days_run(self._profile, self._day))
        else:
            self._go.play(self._profile.daily(event, self._day))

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
        title = run_titles.TITLE if event == RUN else GAMES[event].title
        done = self._results[self._profile.player.id][1].get(event)
        yield Panel(cell)
        rest = inset(cell, 12 * unit)
        if not look.narrow:
            face, rest = cut_left(rest, rest.height * 1.15, 14 * unit)
            picture = moon_run if event == RUN else partial(miniature, GAMES[event])
            yield Picture(face, picture(face.size, look.theme, look.deck))
        if results := self._others_in(event):
            line, rest = cut_bottom(rest, 26 * unit, 6 * unit)
            for place, (player, theirs) in zip(
                columns(line, *[1] * min(len(results), 3), gap=6 * unit), results, strict=False
            ):
                words = joined([brief(player.name), _figure(theirs)], " ")
                if theirs.again:
                    words = tr("{result} (retry)", result=words)
                yield from named(place, player.emblem, words, 15, tone="soft")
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
        yield Button(event, button, words, partial(self._play, event), "play", style, about=title)

    def _status(self, event: str, done: Done | None) -> Text:
        if not done and (grade := dealer.grade_of_day(event, self._day)):
            return _CLIMB[grade]
        if not done:
            return tr("Finish the run") if event == RUN else tr("Win the deal")
        words = tr("Won in {time}", time=_figure(done))
        if event == RUN:
            words = tr_plural("{count} point", "{count} points", done.score)
        words = tr("{result} (retry)", result=words) if done.again else words
        return joined([words, titles.LATE]) if done.late else words

    def _others_in(self, event: str) -> list[tuple[Player, Done]]:
        """The rest of the household, best first, and every first try before any other."""
        results = [
            (player, done[event])
            for player, done in self._results.values()
            if event in done and player.id != self._profile.player.id
        ]
        results.sort(key=lambda each: -each[1].score if event == RUN else each[1].seconds)
        return sorted(results, key=lambda each: each[1].again)

    def _calendar(self, panel: Rect) -> Iterator[Widget]:
        unit, theme = self.unit, self.look.theme
        yield Panel(panel)
        streak, rest = cut_top(inset(panel, 12 * unit), 48 * unit, 4 * unit)
        words = tr_plural("{count} day in a row", "{count} days in a row", self._streak)
        if self._streak:
            yield Label(streak, words, 30, "gold", weight="Black")
        else:
            yield Label(streak, tr("Do one of the three each day, for a row of full moons."), 17)
        line, rest = cut_top(rest, ROW * unit, 4 * unit)
        yield from self.stepper("month", line, dates.month_and_year(self._month), self._turn_month)
        note, rest = cut_bottom(rest, 40 * unit)
        for day, cell in charts.day_cells(rest, self._month).items():
            if day <= self._today:
                choose, name = partial(self._choose, day), dates.day_and_month(day)
                yield Button(
                    day, cell, name, choose, style=Style.BARE, on=day == self._day != self._today
                )
        yield from charts.month(rest, self._month, self._on_time, self._today, theme)
        yield Label(note, tr("Tap a day to play it late, for a thin moon."), 15, "soft")
