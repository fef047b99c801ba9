"""Moon Run's tab among the statistics."""

from collections.abc import Iterator

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.text import Text, tr, verbatim
from game.engine.ui import charts
from game.engine.ui.figures import BLANK, figure, top_ten
from game.engine.ui.page import Page
from game.engine.ui.spacing import centred, columns, cut_top, inset, rows
from game.engine.ui.widgets import Label, Panel, Widget
from game.modes.moon_run import choosing, saved, titles
from game.modes.moon_run.course import RANKED
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import RECENT


class RunRecords:
    title = tr("Runs")

    def __init__(self, go: Navigator) -> None:
        self._profile, latest = go.host, go.last_played
        self._mode, self.is_latest = choosing.usual_type(go.host), isinstance(latest, Run)
        if isinstance(latest, Run) and latest.mode in RANKED:
            self._mode = latest.mode

    @property
    def choice(self) -> Text:
        return titles.MODES[self._mode]

    def turn(self, by: int) -> None:
        profile, mode = self._profile, RANKED[(RANKED.index(self._mode) + by) % len(RANKED)]
        board = profile.top_ten(saved.board(mode, profile.today()))
        self._mode, self._shown = mode, (saved.record(profile.store, mode), board)

    def body(self, page: Page, area: Rect) -> Iterator[Widget]:
        unit, (record, board) = page.unit, self._shown
        own, scores = (rows if page.look.tall else columns)(area, 1.2, 1, gap=page.gap)
        numbers, chart = rows(own, 1, 2, gap=page.gap)
        yield from (Panel(numbers), Panel(chart), Panel(scores))
        figures = [
            (record.played, tr("Played")),
            (record.best_score, tr("Best score")),
            (record.furthest_round, tr("Furthest round")),
        ]
        cells = columns(centred(numbers, numbers.width, 80 * unit), 1, 1, 1)
        for cell, (value, name) in zip(cells, figures, strict=True):
            yield from figure(cell, verbatim(value) if record.played else BLANK, name, 32)
        line, plot = cut_top(inset(chart, 14 * unit), 24 * unit, 8 * unit)
        yield Label(line, tr("Recent scores, with the best in gold"), 15, "soft", "left")
        best = max(record.best_score, 1)
        heights = [(score / best, score == best) for score in record.recent]
        yield from charts.bars(plot, heights, RECENT, page.look.theme)
        line, scores = cut_top(inset(scores, 16 * unit), 30 * unit, 6 * unit)
        yield Label(line, tr("Top ten"), 19, "gold")
        yield from top_ten(scores, [(entry.name, entry.score) for entry in board], 19, 1)
