"""How often each game has been played at the kiosk, for its staff."""

import math
from collections.abc import Iterator
from datetime import date

from pygame import Rect

from game.engine.text import NOTHING, Text, joined, tr, tr_plural, verbatim
from game.engine.ui import charts
from game.engine.ui.page import Page
from game.engine.ui.spacing import centred, columns, rows
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Label, Panel, Widget
from game.games import GAMES
from game.kiosk.store import KioskStore
from game.modes.match import rules as match_rules
from game.modes.match import saved as matches
from game.modes.moon_run import saved as runs
from game.modes.moon_run import titles as run_titles
from game.modes.puzzles import saved as puzzles

_PERIODS = {
    1: tr("Today"),
    **{days: tr_plural("{count} day", "{count} days", days) for days in (7, 30, 365)},
}
_MODES = {
    runs.KIND.key: run_titles.TITLE,
    puzzles.KIND.key: tr("Puzzles"),
    matches.KIND.key: match_rules.WAY.title,
}


class GamePlays(Page):
    """A bar for each game, the most played first, over a period that staff choose."""

    title = tr("Plays of each game")

    def __init__(self, stage: Stage, store: KioskStore, today: date) -> None:
        super().__init__(stage)
        self._store, self._today = store, today
        self._choose(30)

    def _choose(self, days: int) -> None:
        counts = self._store.plays_by_game(self._today, days)
        titles = _MODES | {name: game.title for name, game in GAMES.items()}
        lines = [(title, counts.get(name, 0)) for name, title in titles.items()]
        self._days, self._lines = days, sorted(lines, key=lambda line: -line[1])

    def body(self, area: Rect) -> Iterator[Widget]:
        line, area = self.row(area)
        yield from self.choices("days", line, _PERIODS, self._days, self._choose)
        sides = columns(area, *[1] * (1 if self.look.tall else 2), gap=self.gap * 2)
        down = math.ceil(len(self._lines) / len(sides))
        cells = [cell for side in sides for cell in rows(side, *[1] * down, gap=6 * self.unit)]
        for cell, (title, count) in zip(cells, self._lines, strict=False):
            yield from self._bar(cell, title, count)

    def _bar(self, cell: Rect, title: Text, count: int) -> Iterator[Widget]:
        unit, (_, most) = self.unit, self._lines[0]
        yield Panel(cell)
        inside = centred(cell, cell.width - 32 * unit, cell.height - 8 * unit)
        name, bar, number = columns(inside, 4, 4, 1.6, gap=self.gap)
        yield Label(name, title, 19, align="left", spoken=joined([title, count], ": "))
        if count:
            track = centred(bar, bar.width, 12 * unit)
            yield from charts.progress(track, count / most, self.look.theme)
        yield Label(number, verbatim(count), 22, "gold", "right", "Bold", spoken=NOTHING)
