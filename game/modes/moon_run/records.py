"""Moon Run's page among the statistics."""

from collections.abc import Iterator

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.text import tr, verbatim
from game.engine.ui import charts
from game.engine.ui.figures import figure, top_ten
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.widgets import Button, Label, Panel, Widget
from game.modes.moon_run import choosing, progress, saved, titles
from game.modes.moon_run.charm_pages import CharmAlbum
from game.modes.moon_run.course import RANKED, RunType
from game.modes.moon_run.history import RunHistory
from game.modes.moon_run.progress import RECENT


class RunRecords(Page):
    """Figures and a top ten, for each type of run and each moon that is open."""

    title = titles.TITLE

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._which = go, (choosing.usual_type(go.host), choosing.usual_moon(go.host))

    def load(self) -> None:
        self._turn(0)

    def _turn(self, by: int) -> None:
        profile = self._go.host
        moons = range(1, max(progress.of(profile.store).moons, self._which[1]) + 1)
        boards = [(m, n) for n in moons for m in RANKED if n == 1 or m is not RunType.DAILY]
        mode, moon = self._which = boards[(boards.index(self._which) + by) % len(boards)]
        scores = profile.top_ten(saved.board(mode, profile.today(), moon))
        self._shown = progress.record(profile.store, mode, moon), scores

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, (record, board) = self.unit, self._shown
        line, area = self.row(area)
        line = centred(line, 480 * unit, line.height)
        yield from self.stepper("game", line, titles.board(*self._which), self._turn)
        own, scores = (rows if self.look.tall else columns)(area, 1.2, 1, gap=self.gap)
        foot, own = cut_bottom(own, ROW * unit, self.gap)
        numbers, chart = rows(own, 1, 2, gap=self.gap)
        history, charms = columns(foot, 1, 1, gap=self.gap)
        go = self._go
        yield Button("runs", history, tr("History"), lambda: go.stage.open(RunHistory(go)), "chart")
        yield Button("charms", charms, tr("Charms"), lambda: go.stage.open(CharmAlbum(go)), "star")
        yield from (Panel(numbers), Panel(chart), Panel(scores))
        figures = [
            (record.played, tr("Played")),
            (record.won, tr("Won")),
            (record.best_score, tr("Best score")),
            (record.furthest_round, tr("Furthest round")),
        ]
        cells = columns(centred(numbers, numbers.width, 80 * unit), 1, 1, 1.3, 1.3)
        for cell, (value, name) in zip(cells, figures, strict=True):
            yield from figure(cell, verbatim(value), name, 32)
        line, plot = cut_top(inset(chart, 14 * unit), 24 * unit, 8 * unit)
        yield Label(line, tr("Recent scores, with the best in gold"), 15, "soft", "left")
        best = max(record.best_score, 1)
        heights = [(score / best, score == best) for score in record.recent]
        yield from charts.bars(plot, heights, RECENT, self.look.theme)
        line, scores = cut_top(inset(scores, 16 * unit), 30 * unit, 6 * unit)
        yield Label(line, tr("Top ten"), 19, "gold")
        yield from top_ten(scores, [(entry.name, entry.score) for entry in board], 19, 1)
