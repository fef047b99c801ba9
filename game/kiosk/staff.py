"""What a kiosk's staff can see and change, once past the PIN."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from pygame import Rect

from game.context.computer import Computer
from game.engine.text import cause_of, dates, joined, tr, verbatim
from game.engine.ui import charts
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.page import LESS_AND_MORE, Page
from game.engine.ui.spacing import columns, cut_bottom, cut_top, grid, inset, rows
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Button, Label, Panel, Style, Widget
from game.games import GAMES
from game.kiosk.game_plays import GamePlays
from game.kiosk.high_scores import HighScores
from game.kiosk.store import KioskStore

_IDLE_SECONDS = (30, 60, 90, 120, 180, 300, 600, 1200, 1800)
_DAYS = 14
_SWITCHES = 8
_SHUT_DOWN = tr("Shut down")


class Staff(Page):
    """The games on offer, the idle time, the volumes, the plays a day, and the ways out."""

    title = tr("Staff")

    def __init__(
        self,
        stage: Stage,
        store: KioskStore,
        today: date,
        done: Callable[[], None],
        computer: Computer,
    ) -> None:
        super().__init__(stage)
        self._store, self._today, self._done, self._computer = store, today, done, computer
        self._settings, self._plays = store.settings, store.plays(today, _DAYS)

    def back(self) -> None:
        self._done()

    def _change(self, **changes: Any) -> None:
        self._settings = replace(self._settings, **changes)
        self._store.update(self._settings)

    def _offer(self, game: str) -> None:
        # The last game cannot be switched off: a kiosk must have something to play.
        if offered := set(self._settings.games) ^ {game}:
            self._change(games=tuple(name for name in GAMES if name in offered))

    def _turn_idle(self, by: int) -> None:
        now = self._settings.idle_seconds
        further = [seconds for seconds in _IDLE_SECONDS[::by] if (seconds - now) * by > 0]
        self._change(idle_seconds=further[0] if further else now)

    def _turn_volume(self, setting: str, by: int) -> None:
        self._change(**{setting: max(0, min(10, getattr(self._settings, setting) + by))})

    def _open_scores(self) -> None:
        self.stage.open(HighScores(self.stage, self._store))

    def _open_plays(self) -> None:
        self.stage.open(GamePlays(self.stage, self._store, self._today))

    def _ask_to_shut_down(self, shut_down: Callable[[], None]) -> None:
        def try_it() -> None:
            try:
                shut_down()
            except OSError as error:
                self.stage.open(Dialog(self.stage, tr("It cannot shut down"), cause_of(error)))

        words = tr("Wait for the screen to go dark before you unplug the computer.")
        actions = NOT_NOW, Action(_SHUT_DOWN, "power", try_it)
        self.stage.open(Dialog(self.stage, tr("Shut this computer down?"), words, actions))

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, settings = self.unit, self._settings
        chart, area = cut_bottom(area, (260 if self.look.tall else 170) * unit, self.gap)
        if self.look.tall:
            games, controls = rows(area, 1, 1, gap=self.gap * 2)
        else:
            games, controls = columns(area, 1.4, 1, gap=self.gap * 3)
        yield from self._games(games)
        idle, volume, music, records, leave = grid(controls, 1, 5, 6 * unit)
        wait = tr("“Still playing?” after {time}", time=dates.clock(settings.idle_seconds))
        yield from self.stepper("idle", idle, wait, self._turn_idle, LESS_AND_MORE)
        for line, setting, words in (
            (volume, "volume", tr("Volume {level} of 10", level=settings.volume)),
            (music, "music_volume", tr("Music volume {level} of 10", level=settings.music_volume)),
        ):
            turn = partial(self._turn_volume, setting)
            yield from self.stepper(setting, line, words, turn, LESS_AND_MORE)
        yield from self._buttons(records, leave)
        yield from self._chart(chart)

    def _buttons(self, records: Rect, leave: Rect) -> Iterator[Widget]:
        scores, plays = columns(records, 1, 1, gap=6 * self.unit)
        yield Button("scores", scores, tr("High scores"), self._open_scores, "trophy")
        yield Button("plays", plays, GamePlays.title, self._open_plays, "chart")
        if shut_down := self._computer.shut_down:
            leave, off = columns(leave, 1, 1, gap=6 * self.unit)
            yield Button(
                "off", off, _SHUT_DOWN, partial(self._ask_to_shut_down, shut_down), "power"
            )
        yield Button("exit", leave, tr("Quit the program"), self._computer.quit, "exit")

    def _games(self, area: Rect) -> Iterator[Widget]:
        cells, games = grid(area, 2, _SWITCHES // 2, 6 * self.unit), list(GAMES)
        if len(games) > _SWITCHES:
            *cells, left, right = cells
            yield from self.pager(left.union(right), len(games), len(cells))
        for cell, game in zip(cells, self.on_this_page(games, len(cells)), strict=False):
            words, on = tr("Offer {game}", game=GAMES[game].title), game in self._settings.games
            yield Button(game, cell, words, partial(self._offer, game), style=Style.SWITCH, on=on)

    def _chart(self, panel: Rect) -> Iterator[Widget]:
        yield Panel(panel)
        heading, plot = cut_top(inset(panel, 12 * self.unit), 22 * self.unit)
        words = tr("Plays a day") if self._store.saving else tr("Plays a day · not being saved")
        yield Label(heading, words, 16, "gold", "left")
        counts, plot, days = rows(plot, 1, 3, 1.1, gap=3 * self.unit)
        first, last = (dates.short_date(self._plays[end][0]) for end in (0, -1))
        yield Label(heading, joined([first, last], " – "), 15, "soft", "right")
        most = max(1, *(plays for _, plays in self._plays))
        yield from charts.bars(
            plot, [(n / most, True) for _, n in self._plays], _DAYS, self.look.theme
        )
        gap = plot.width / _DAYS * 0.25
        tops, feet = (columns(line, *[1] * _DAYS, gap=gap) for line in (counts, days))
        for top, foot, (day, plays) in zip(tops, feet, self._plays, strict=True):
            yield Label(top, verbatim(plays), 15)
            yield Label(foot, verbatim(day.day), 14, "soft")
