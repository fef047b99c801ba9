"""A player's record in each game and rule set, and the household's best scores."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from itertools import combinations

from pygame import Rect

from game.games import GAMES
from game.play.playthrough import Grade, Result
from game.scenes.parts import charts, scores, words
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.page import ROW, Page
from game.scenes.scene import Stage
from game.store import Record
from game.view import paint
from game.view.spacing import (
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
from game.view.widgets import Button, Label, Panel, Picture, Widget

_RECENT = 30


def _rule_sets(game: str) -> list[tuple[str, ...]]:
    options = sorted(GAMES[game].house_rules)
    return [chosen for count in range(len(options) + 1) for chosen in combinations(options, count)]


class Statistics(Page):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._store = self.house.store
        self.title = self._store.player.name
        self._kinds = [(game, options) for game in GAMES for options in _rule_sets(game)]
        self._tab, self._kind, self._grade, self._first = "Figures", 0, 0, 0
        self._month = self.house.today().replace(day=1)

    def enter(self) -> None:
        """Asks the store once for each change, rather than for each frame."""
        store, kind = self._store, self._kinds[self._kind]
        self._figures = store.statistics(*kind)
        self._recent = store.history(*kind, _RECENT)[::-1]
        self._history = store.history(*kind, 10, self._first)
        self._days = store.daily_results(kind[0], self._month.year, self._month.month)
        self._top_ten = store.top_ten(*kind, list(Grade)[self._grade])

    def _turn_to(self, tab: str) -> None:
        self._tab = tab

    def _next_kind(self, by: int) -> None:
        self._kind, self._first = (self._kind + by) % len(self._kinds), 0
        self.enter()

    def _next_grade(self, by: int) -> None:
        self._grade = (self._grade + by) % len(Grade)
        self.enter()

    def _next_month(self, by: int) -> None:
        month = (self._month + timedelta(days=15 + 31 * by)).replace(day=1)
        self._month = min(month, self.house.today().replace(day=1))
        self.enter()

    def _next_page(self, by: int) -> None:
        if (first := self._first + by * self._page_length) < self._figures.played:
            self._first = max(0, first)
        self.enter()

    @property
    def _page_length(self) -> int:
        return 10 if self.look.tall else 6

    def _revisit(self, record: Record, watch: bool) -> None:
        stage, game = self.stage, self._store.load(record.id)
        if not game:
            stage.open(Dialog(stage, "Sorry", "That game could not be read."))
        elif watch:
            stage.open(stage.screens.watch(stage, game))
        else:
            stage.play(self.house.begin(game.deal))

    def body(self, area: Rect) -> Iterator[Widget]:
        tabs = {
            "Figures": self._figures_tab,
            "History": self._history_tab,
            "Top ten": self._scores_tab,
        }
        head, area = self.row(area, 2 * ROW + 10 if self.look.tall else ROW)
        chooser, line = (rows if self.look.tall else columns)(head, 1, 1, gap=self.gap * 1.2)
        game, options = self._kinds[self._kind]
        name = str(GAMES[game].title) + f" · {words.rule_set(options)}" * bool(options)
        yield from self.stepper(chooser, "game", name, self._next_kind)
        yield from self.choices(line, {tab: tab for tab in tabs}, self._tab, self._turn_to)
        yield from tabs[self._tab](area)

    def _figures_tab(self, area: Rect) -> Iterator[Widget]:
        unit, so_far, theme = self.unit, self._figures, self.look.theme
        split = rows if self.look.tall else columns
        numbers, days = split(area, 1.15 if self.look.tall else 1.6, 1, gap=self.gap)
        numbers, chart = rows(numbers, 1.15, 1, gap=self.gap)
        yield from (Panel(numbers), Panel(chart), Panel(days))
        figures = {
            "Played": f"{so_far.played:,}",
            "Won": f"{so_far.won:,}",
            "Won unaided": f"{so_far.unaided:,}",
            "Won with help": f"{so_far.won - so_far.unaided:,}",
            "In a row": f"{so_far.streak:,}",
            "Best streak": f"{so_far.best_streak:,}",
            "Best time": words.clock(so_far.best_seconds) if so_far.best_seconds else "–",
            "Fewest moves": str(so_far.fewest_moves or "–"),
        }
        cells = grid(inset(numbers, 16 * unit), 4, 2, 18 * unit)
        for cell, (name, value) in zip(cells, figures.items(), strict=True):
            yield from scores.figure(cell, value, name, 32)
        line, plot = cut_top(inset(chart, 14 * unit), 24 * unit, 8 * unit)
        heading = "Recent games: how far each got, with wins in gold"
        yield Label(line, heading, 15, "soft", "left")
        heights = [(game.progress, game.result is Result.WON) for game in self._recent]
        yield from charts.bars(plot, heights, _RECENT, theme)
        if not heights:
            yield Label(plot, "Finish a game and it will show here.", 17, weight="Regular")
        line, plot = cut_top(inset(days, 12 * unit), ROW * unit, 4 * unit)
        yield from self.stepper(
            line, "month", f"Daily deals · {self._month:%b %Y}", self._next_month
        )
        yield from charts.month(plot, self._month, self._days, self.house.today(), theme)

    def _history_tab(self, area: Rect) -> Iterator[Widget]:
        unit, shown = self.unit, self._history[: self._page_length]
        if not shown:
            yield Panel(area)
            yield Label(area, "No finished games yet.", 20, "soft")
            return
        pager, area = cut_bottom(area, ROW * unit, self.gap)
        for line, record in zip(
            rows(area, *[1] * self._page_length, gap=4 * unit), shown, strict=False
        ):
            yield from self._record(line, record)
        span = f"{self._first + 1:,}–{self._first + len(shown):,} of {self._figures.played:,}"
        yield from self.stepper(
            centred(pager, 340 * unit, pager.height), "page", span, self._next_page
        )

    def _record(self, line: Rect, record: Record) -> Iterator[Widget]:
        unit, won, theme = self.unit, record.result is Result.WON, self.look.theme
        yield Panel(line)
        buttons, text = cut_right(line, (170 if self.look.tall else 270) * unit)
        sign, text = cut_left(text, 48 * unit)
        colour = theme.gold if won else theme.soft
        yield Picture(sign, paint.icon("trophy" if won else "flag", round(24 * unit), colour))
        way = (
            f"{record.score:,} points"
            if record.arcade
            else "unaided"
            if record.unaided
            else "with help"
        )
        result = (
            f"Won, {way}" if won else f"Lost at {record.progress:.0%}" + f", {way}" * record.arcade
        )
        deal = words.GRADES[record.grade] + f" #{record.number}" * (record.number is not None)
        when = f"{record.finished.day} {record.finished:%b %Y}"
        moves = words.counted(record.moves, "move")
        facts = f"{when} · {deal} · {words.clock(record.seconds)} · {moves}"
        first, second = rows(text.inflate(0, -6 * unit), 1.15, 1)
        yield Label(first, result, 18, align="left")
        yield Label(second, facts, 15, "soft", "left")
        cells = columns(centred(buttons, buttons.width - 10 * unit, 45 * unit), 1, 1, gap=6 * unit)
        for cell, name, icon in zip(cells, ("Watch", "Replay"), ("eye", "restart"), strict=True):
            revisit = partial(self._revisit, record, name == "Watch")
            yield Button(cell, name, revisit, icon, name=(name, record.id), size=16)

    def _scores_tab(self, area: Rect) -> Iterator[Widget]:
        unit = self.unit
        yield Panel(area)
        line, board = cut_top(inset(area, 18 * unit), ROW * unit, 14 * unit)
        name = f"Arcade · {words.GRADES[list(Grade)[self._grade]]}"
        yield from self.stepper(
            centred(line, 400 * unit, line.height), "grade", name, self._next_grade
        )
        yield from scores.top_ten(board, self._top_ten, 24, 1 if self.look.tall else 2)
