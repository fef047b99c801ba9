"""A player's record in one game, under each of its rule sets, and the household's best scores."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cards.options import rule_sets
from game.context.navigator import Navigator
from game.engine.draw import paint
from game.engine.text import NOTHING, Text, dates, joined, tr, tr_plural, verbatim
from game.engine.ui import charts
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.figures import figure, top_ten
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
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.games import GAMES
from game.play import dealer, titles
from game.play.playthrough import Grade, Playthrough, Result
from game.play.statistics import Statistics
from game.play.ways import ARCADE
from game.scenes.review import show_replay
from game.store import Record

_SIGNS = {Result.WON: "trophy", Result.LOST: "flag", Result.WATCHED: "eye"}
_RECENT = 30


class StatisticsPage(Page):
    """One game's statistics, on three tabs: figures, history and top tens."""

    def __init__(self, go: Navigator, game: str, options: tuple[str, ...]) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._store = go, go.host, go.host.store
        self.title = GAMES[game].title
        self._kinds = [(game, each) for each in rule_sets(GAMES[game])]
        self._kind, self._grade, self._first = self._kinds.index((game, options)), 0, 0

    def load(self) -> None:
        """Asks the store once for each change, rather than for each frame."""
        store, kind = self._store, self._kinds[self._kind]
        self._figures = store.games.statistics(*kind)
        self._recent = store.games.history(*kind, min(_RECENT, self._figures.played))[::-1]
        self._finished = store.games.history_length(*kind)
        self._history = store.games.history(*kind, 10, self._first)
        # A daily or chosen deal usually ranks under its level. A few daily ones have no level, and
        # format 1 ranked both apart, so those boards are shown if they have scores.
        usual = set(dealer.grades(*kind)) - {Grade.DAILY, Grade.CHOSEN}
        boards = ((grade, store.games.top_ten(*kind, grade)) for grade in Grade)
        self._boards = [(grade, scores) for grade, scores in boards if scores or grade in usual]

    def _next_kind(self, by: int) -> None:
        self._kind, self._first = (self._kind + by) % len(self._kinds), 0
        self.load()

    def _next_grade(self, by: int) -> None:
        self._grade = (self._grade + by) % len(self._boards)

    def _next_page(self, by: int) -> None:
        if (first := self._first + by * self._page_length) < self._finished:
            self._first = max(0, first)
        self.load()

    @property
    def _page_length(self) -> int:
        return 10 if self.look.tall else 6

    def _ask_to_start_afresh(self) -> None:
        def start_afresh() -> None:
            self._store.games.start_afresh(*self._kinds[self._kind])
            self.load()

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
        ]
        has_rule_sets = len(self._kinds) > 1
        line, area = self.row(area, 2 * ROW + 10 if self.look.tall and has_rule_sets else ROW)
        if has_rule_sets:
            split, (game, options) = rows if self.look.tall else columns, self._kinds[self._kind]
            chooser, line = split(line, 1, 1, gap=self.gap)
            name = titles.rule_set(GAMES[game], options)
            yield from self.stepper("game", chooser, name, self._next_kind)
        yield from self.tabs(tabs, line, area)

    def _invitation(self, area: Rect) -> Iterator[Widget]:
        yield Panel(area)
        words, button = rows(centred(area, 420 * self.unit, 130 * self.unit), 1.4, 1, gap=self.gap)
        yield Label(words, tr("Finish a game and it will show here."), 22, "soft")
        button = centred(button, 240 * self.unit, button.height)
        yield Button("play", button, tr("Play"), self._play, "play", Style.PRIMARY)

    def _play(self) -> None:
        self._go.play(self._profile.resume(self._kinds[self._kind][0]))

    def _figures_tab(self, area: Rect) -> Iterator[Widget]:
        unit, so_far = self.unit, self._figures
        if not so_far.played:
            yield from self._invitation(area)
            return
        numbers, chart = rows(area, 2.2, 1, gap=self.gap)
        yield from (Panel(numbers), Panel(chart))
        shape = (3, 4) if self.look.tall else (4, 3)
        *cells, last = grid(inset(numbers, 14 * unit), *shape, 12 * unit)
        for cell, (value, name) in zip(cells, _figures(so_far), strict=False):
            yield from figure(centred(cell, cell.width, 66 * unit), value, name, 32)
        button = centred(last, last.width, ROW * unit)
        yield Button("afresh", button, tr("Start afresh"), self._ask_to_start_afresh, size=16)
        line, plot = cut_top(inset(chart, 14 * unit), 24 * unit, 8 * unit)
        caption = tr("Recent games: how far each got, with wins in gold")
        yield Label(line, caption, 15, "soft", "left", spoken=NOTHING)
        played = [game for game in self._recent if game.result is not Result.WATCHED]
        heights = [(game.progress, game.result is Result.WON) for game in played]
        yield from charts.bars(plot, heights, _RECENT, self.look.theme)

    def _history_tab(self, area: Rect) -> Iterator[Widget]:
        unit, shown = self.unit, self._history[: self._page_length]
        if not shown:
            yield from self._invitation(area)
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


def _figures(so_far: Statistics) -> Iterator[tuple[Text, Text]]:
    """Each figure and its name.

    One that has no value yet, such as the quickest win, is left out.
    """
    yield verbatim(so_far.played), tr("Played")
    yield verbatim(so_far.won), tr("Won")
    yield tr("{percent}%", percent=so_far.percent_won), tr("Share won")
    yield verbatim(so_far.unaided), tr("Won unaided")
    yield verbatim(so_far.streak), tr("Wins in a row")
    yield verbatim(so_far.best_streak), tr("Most wins in a row")
    times = {
        tr("Quickest win"): so_far.best_seconds,
        tr("Average time of a win"): so_far.mean_seconds,
    }
    yield from ((dates.clock(seconds), name) for name, seconds in times.items() if seconds)
    counts = {
        tr("Fewest moves to win"): so_far.fewest_moves,
        tr("Average moves of a win"): so_far.mean_moves,
        tr("Best Relaxed score"): so_far.best_score,
    }
    yield from ((verbatim(round(count)), name) for name, count in counts.items() if count)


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
