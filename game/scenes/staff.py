"""What a kiosk's staff can see and change, once past the PIN."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.games import GAMES
from game.scenes.parts import charts
from game.scenes.parts.dialog import Action, Dialog
from game.scenes.parts.page import Page
from game.scenes.scene import Stage
from game.store import KioskStore
from game.view.spacing import columns, cut_bottom, cut_top, grid, inset, rows
from game.view.widgets import Button, Label, Panel, Style, Widget

_IDLE_SECONDS = (30, 60, 90, 120, 180, 300, 600, 1200, 1800)
_DAYS = 14


class Staff(Page):
    title = "Staff"

    def __init__(self, stage: Stage, store: KioskStore, done: Callable[[], None]) -> None:
        super().__init__(stage)
        self._store, self._done = store, done
        self._settings, self._plays = store.settings, store.plays(self.house.today(), _DAYS)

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

    def _turn_volume(self, by: int) -> None:
        self._change(volume=max(0, min(10, self._settings.volume + by)))

    def _ask_to_clear(self) -> None:
        actions = (
            Action("Keep them", "check"),
            Action("Clear them", "trash", self._store.clear_scores),
        )
        self.stage.open(
            Dialog(self.stage, "Clear the high scores?", "This cannot be undone.", actions)
        )

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, settings = self.unit, self._settings
        chart, area = cut_bottom(area, (260 if self.look.tall else 170) * unit, self.gap)
        if self.look.tall:
            cells = grid(area, 1, len(GAMES) + 4, 6 * unit)
        else:
            sides = columns(area, 1, 1, gap=self.gap * 3)
            cells = [cell for side in sides for cell in grid(side, 1, len(GAMES), 6 * unit)]
        for cell, (game, kind) in zip(cells, GAMES.items(), strict=False):
            on, offer = game in settings.games, partial(self._offer, game)
            yield Button(cell, f"Offer {kind.title}", offer, style=Style.SWITCH, on=on)
        idle, volume, clear, leave = cells[-4:]
        minutes, seconds = divmod(settings.idle_seconds, 60)
        wait = f"Ask after {minutes}:{seconds:02} idle"
        yield from self.stepper(idle, "idle", wait, self._turn_idle, "minus plus")
        yield from self.stepper(
            volume, "volume", f"Volume {settings.volume}", self._turn_volume, "minus plus"
        )
        yield Button(clear, "Clear the high scores", self._ask_to_clear, "trash")
        yield Button(leave, "Exit the kiosk", self.stage.quit, "exit")
        yield from self._chart(chart)

    def _chart(self, panel: Rect) -> Iterator[Widget]:
        yield Panel(panel)
        heading, plot = cut_top(inset(panel, 12 * self.unit), 22 * self.unit)
        saving = "" if self._store.saving else " · not being saved"
        yield Label(heading, f"Plays a day{saving}", 16, "gold", "left")
        counts, plot, days = rows(plot, 1, 3, 1.1, gap=3 * self.unit)
        most = max(1, *(plays for _, plays in self._plays))
        yield from charts.bars(
            plot, [(n / most, True) for _, n in self._plays], _DAYS, self.look.theme
        )
        gap = plot.width / _DAYS * 0.25
        tops, feet = (columns(line, *[1] * _DAYS, gap=gap) for line in (counts, days))
        for top, foot, (day, plays) in zip(tops, feet, self._plays, strict=True):
            yield Label(top, str(plays), 15)
            yield Label(foot, str(day.day), 14, "soft")
