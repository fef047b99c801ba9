"""A player's record in each game and rule set, and the household's best scores."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cards.options import rule_sets
from game.context.navigator import Navigator
from game.engine.draw import paint
from game.engine.text import Text, dates, joined, tr, tr_plural, verbatim
from game.engine.ui import charts
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.figures import BLANK, figure, top_ten
from game.engine.ui.page import ROW, Page, Tab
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
from game.engine.ui.widgets import Button, Label, Panel, Picture, Widget
from game.games import GAMES
from game.play import dealer, titles
from game.play.playthrough import Grade, Playthrough, Result
from game.play.statistics import Statistics
from game.play.ways import ARCADE
from game.scenes.mode import Mode
from game.scenes.review import show_replay
from game.store import Record

_SIGNS = {Result.WON: "trophy", Result.LOST: "flag", Result.WATCHED: "eye"}
_RECENT, _OWN_TABS = 30, 3


class StatisticsPage(Page):
    """Three tabs for the classic games, and one for each mode that keeps records."""

    def __init__(self, go: Navigator, modes: Sequence[Mode]) -> None:
        """It opens at whatever was played last."""
        super().__init__(go.stage)
        self._go, self._profile, self._store = go, go.host, go.host.store
        self.title = verbatim(self._store.player.name)
        self._kinds = [(game, options) for game in GAMES for options in rule_sets(GAMES[game])]
        self._kind, self._grade, self._first = 0, 0, 0
        self._month = go.host.today().replace(day=1)
        given = (mode.records(go) for mode in modes)
        self._records = dict(enumerate(filter(None, given), _OWN_TABS))
        self.tab_number = next((tab for tab, each in self._records.items() if each.is_latest), 0)
        if isinstance(latest := go.last_played, Playthrough):
            self._kind = self._kinds.index((latest.game, latest.deal.start.options))

    def enter(self) -> None:
        """Asks the store once for each change, rather than for each frame."""
        store, kind = self._store, self._kinds[self._kind]
        self._figures = store.games.statistics(*kind)
        self._recent = store.games.history(*kind, min(_RECENT, self._figures.played))[::-1]
        self._finished = store.games.history_length(*kind)
        self._history = store.games.history(*kind, 10, self._first)
        self._days = store.games.daily_results(kind[0], self._month.year, self._month.month)
        for records in self._records.values():
            records.turn(0)
        # Nothing new ranks as a daily or chosen deal, but the scores of format 1 stay there.
        usual = set(dealer.grades(*kind)) - {Grade.DAILY, Grade.CHOSEN}
        boards = ((grade, store.games.top_ten(*kind, grade)) for grade in Grade)
        self._boards = [(grade, scores) for grade, scores in boards if scores or grade in usual]

    def refresh(self) -> None:
        self.enter()

    def _next_kind(self, by: int) -> None:
        self._kind, self._first = (self._kind + by) % len(self._kinds), 0
        self.enter()

    def _next_grade(self, by: int) -> None:
        self._grade = (self._grade + by) % len(self._boards)

    def _next_month(self, by: int) -> None:
        self._month = charts.next_month(self._month, by, self._profile.today())
        self.enter()

    def _next_page(self, by: int) -> None:
        if (first := self._first + by * self._page_length) < self._finished:
            self._first = max(0, first)
        self.enter()

    @property
    def _page_length(self) -> int:
        return 10 if self.look.tall else 6

    def _ask_to_start_afresh(self) -> None:
        def start_afresh() -> None:
            self._store.games.start_afresh(*self._kinds[self._kind])
            self.enter()

        words = tr("This game’s figures go back to nothing. Its history and top tens stay.")
        actions = (
            Action(tr("Keep my figures"), "check"),
            Action(tr("Start afresh"), "restart", start_afresh),
        )
        self.stage.open(Dialog(self.stage, tr("Start afresh?"), words, actions))

    def _loaded(self, record: Record) -> Playthrough | None:
        if not (game := self._store.games.load(record.id)):
            self.stage.open(Dialog(self.stage, tr("Sorry"), tr("That game could not be read.")))
        return game

    def _watch(self, record: Record) -> None:
        if game := self._loaded(record):
            show_replay(self._go, game)

    def _replay(self, record: Record) -> None:
        if game := self._loaded(record):
            self._go.play(self._profile.begin(game.deal))

    def body(self, area: Rect) -> Iterator[Widget]:
        tabs = [
            Tab(tr("Figures"), self._figures_tab),
            Tab(tr("History"), self._history_tab),
            Tab(tr("Top ten"), self._scores_tab),
            *(Tab(each.title, partial(each.body, self)) for each in self._records.values()),
        ]
        head, area = self.row(area, 2 * ROW + 10 if self.look.tall else ROW)
        if self.look.tall:
            chooser, line = rows(head, 1, 1, gap=self.gap * 1.2)
        else:
            chooser, line = columns(head, 0.8, 1, gap=self.gap * 1.2)
        game, options = self._kinds[self._kind]
        if records := self._records.get(self.tab_number):
            yield from self.stepper("game", chooser, records.choice, records.turn)
        else:
            name = titles.rule_set(GAMES[game], options)
            yield from self.stepper("game", chooser, name, self._next_kind)
        yield from self.tabs(tabs, line, area)

    def _figures_tab(self, area: Rect) -> Iterator[Widget]:
        unit, so_far, theme = self.unit, self._figures, self.look.theme
        split = rows if self.look.tall else columns
        numbers, days = split(area, 1.15 if self.look.tall else 1.6, 1, gap=self.gap)
        numbers, chart = rows(numbers, 1.9, 1, gap=self.gap)
        yield from (Panel(numbers), Panel(chart), Panel(days))
        *cells, last = grid(inset(numbers, 14 * unit), 4, 3, 14 * unit)
        for cell, (value, name) in zip(cells, _figures(so_far), strict=True):
            yield from figure(cell, value, name, 30)
        button = centred(last, last.width, ROW * unit)
        yield Button(
            "afresh",
            button,
            tr("Start afresh"),
            self._ask_to_start_afresh,
            enabled=bool(so_far.played),
            size=16,
        )
        line, plot = cut_top(inset(chart, 14 * unit), 24 * unit, 8 * unit)
        yield Label(
            line, tr("Recent games: how far each got, with wins in gold"), 15, "soft", "left"
        )
        played = [game for game in self._recent if game.result is not Result.WATCHED]
        heights = [(game.progress, game.result is Result.WON) for game in played]
        yield from charts.bars(plot, heights, _RECENT, theme)
        if not heights:
            yield Label(plot, tr("Finish a game and it will show here."), 17, weight="Regular")
        line, plot = cut_top(inset(days, 12 * unit), ROW * unit, 4 * unit)
        month = joined([tr("Daily deals"), dates.month_and_year(self._month)])
        yield from self.stepper("month", line, month, self._next_month)
        won_on = {day: result is Result.WON for day, result in self._days.items()}
        yield from charts.month(plot, self._month, won_on, self._profile.today(), theme)

    def _history_tab(self, area: Rect) -> Iterator[Widget]:
        unit, shown = self.unit, self._history[: self._page_length]
        if not shown:
            yield Panel(area)
            yield Label(area, tr("No finished games yet."), 20, "soft")
            return
        pager, area = cut_bottom(area, ROW * unit, self.gap)
        for line, record in zip(
            rows(area, *[1] * self._page_length, gap=4 * unit), shown, strict=False
        ):
            yield from self._record(line, record)
        first, last, total = self._first + 1, self._first + len(shown), self._finished
        span = tr("{first}–{last} of {total}", first=first, last=last, total=total)
        yield from self.stepper(
            "page", centred(pager, 340 * unit, pager.height), span, self._next_page
        )

    def _record(self, line: Rect, record: Record) -> Iterator[Widget]:
        unit, won, theme = self.unit, record.result is Result.WON, self.look.theme
        yield Panel(line)
        buttons, text = cut_right(line, (170 if self.look.tall else 270) * unit)
        sign, text = cut_left(text, 48 * unit)
        colour = theme.gold if won else theme.soft
        yield Picture(sign, paint.icon(_SIGNS[record.result], round(24 * unit), colour))
        first, second = rows(text.inflate(0, -6 * unit), 1.15, 1)
        yield Label(first, _outcome(record), 18, align="left")
        yield Label(second, _facts(record), 15, "soft", "left")
        watch, replay = columns(
            centred(buttons, buttons.width - 10 * unit, 45 * unit), 1, 1, gap=6 * unit
        )
        yield Button(
            ("watch", record.id), watch, tr("Watch"), partial(self._watch, record), "eye", size=16
        )
        again = partial(self._replay, record)
        yield Button(("replay", record.id), replay, tr("Replay"), again, "restart", size=16)

    def _scores_tab(self, area: Rect) -> Iterator[Widget]:
        unit = self.unit
        yield Panel(area)
        line, board = cut_top(inset(area, 18 * unit), ROW * unit, 14 * unit)
        grade, entries = self._boards[self._grade % len(self._boards)]
        name = joined([ARCADE.title, titles.GRADES[grade]])
        yield from self.stepper(
            "grade", centred(line, 400 * unit, line.height), name, self._next_grade
        )
        scores = [(entry.name, entry.score) for entry in entries]
        yield from top_ten(board, scores, 24, 1 if self.look.tall else 2)


def _figures(so_far: Statistics) -> list[tuple[Text, Text]]:
    def time(seconds: float | None) -> Text:
        return dates.clock(seconds) if seconds else BLANK

    def moves(count: float | None) -> Text:
        return verbatim(round(count)) if count else BLANK

    share = tr("{percent}%", percent=round(100 * so_far.won / max(so_far.played, 1)))
    return [
        (verbatim(so_far.played), tr("Played")),
        (verbatim(so_far.won), tr("Won")),
        (share if so_far.played else BLANK, tr("Share won")),
        (verbatim(so_far.unaided), tr("Won unaided")),
        (time(so_far.best_seconds), tr("Best time")),
        (time(so_far.mean_seconds), tr("Average time")),
        (moves(so_far.fewest_moves), tr("Fewest moves")),
        (moves(so_far.mean_moves), tr("Average moves")),
        (verbatim(so_far.streak), tr("In a row")),
        (verbatim(so_far.best_streak), tr("Best streak")),
        (moves(so_far.best_score), tr("Best Relaxed score")),
    ]


def _outcome(record: Record) -> Text:
    percent, points = round(record.progress * 100), record.score
    if record.result is Result.WATCHED:
        return tr("Watched")
    if record.result is Result.WON and (record.way.scored or record.unaided):
        return tr_plural("Won, {count} point", "Won, {count} points", points)
    if record.result is Result.WON:
        return tr_plural("Won with help, {count} point", "Won with help, {count} points", points)
    if record.way.scored:
        return tr_plural(
            "Lost at {percent}%, {count} point",
            "Lost at {percent}%, {count} points",
            points,
            percent=percent,
        )
    return tr("Lost at {percent}%", percent=percent)


def _facts(record: Record) -> Text:
    deal = titles.LATE if record.late else titles.GRADES[record.grade]
    if record.number is not None:
        deal = tr("{grade} #{number}", grade=deal, number=str(record.number))
    when, time = dates.short_date(record.finished), dates.clock(record.seconds)
    return joined([when, deal, time, titles.moves(record.moves)])
