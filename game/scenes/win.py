"""The end of a game: the result, and for a win the celebration beside it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.audio.music import CALM
from game.engine.draw.canvas import Canvas
from game.engine.draw.pose import ease_out
from game.engine.input.intents import Command, Intent, Press
from game.engine.text import NOTHING, Text, dates, joined, tr, tr_plural, verbatim
from game.engine.ui import charts
from game.engine.ui.figures import figure, top_ten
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
from game.engine.ui.widgets import Button, Label, Panel, Style, Widget
from game.play import titles
from game.play.playthrough import Playthrough, Result
from game.play.praise import praise
from game.play.score import HELP_LINES, score
from game.scenes.result import ResultScene
from game.scenes.review import show_review
from game.store.records import SEEN_BEFORE
from game.store.saved_game import board_of
from game.table.controls import Act
from game.view.board import Board
from game.view.celebration import Celebration
from game.view.design import design_of

_COUNT_UP = 1.5
_CLOSE = 0.85
_PLAIN, _SCORED, _FLOOR = 440, 556, 200
"""In points: the panel's height without and with a tally, and the least height for the dance."""


class Win(ResultScene):
    """The result of a classic game, won or lost, and what to do next."""

    music = CALM

    def __init__(self, go: Navigator, playthrough: Playthrough, board: Board) -> None:
        super().__init__(go, playthrough.id)
        self.playthrough, self._board = playthrough, board
        self._won, self._score = playthrough.is_won, score(playthrough)
        self._statistics = self._profile.store.games.statistics(
            playthrough.game, playthrough.position.options
        )
        self._scored = playthrough.way.scored
        self._praise = [*islice(praise(playthrough, self._statistics), 2)] if self._won else []
        self._onward = go.onward(playthrough.id) if playthrough.result is Result.WON else None
        self._next_grade = self._profile.grade_to_offer(playthrough)
        self._counted_at = self.stage.now + (
            _COUNT_UP if self._scored and not self.look.reduced_motion else 0
        )
        self._celebration = self._celebrate()
        self.stage.sound.play("win" if self._won else "end")

    def enter(self) -> None:
        super().enter()
        game = self.playthrough
        self._top_ten = self._profile.top_ten(board_of(game), game.id) if self._scored else []

    @property
    def unscrolled(self) -> float:
        """In portrait the dance is above the panel, so both must fit without scrolling."""
        if self._won and self.stage.look.portrait:
            return (_SCORED if self._scored else _PLAIN) + _FLOOR
        return 0 if self._scored else _PLAIN

    @property
    def length(self) -> float:  # type: ignore[override]
        return (self.unscrolled or _SCORED) + 30 if self._won else 940

    def _celebrate(self) -> Celebration | None:
        if not self._won:
            return None
        dance = design_of(type(self.playthrough.position)).dance
        return Celebration(self._board, dance, self._halves()[1], self.look, self.stage.now)

    @property
    def still_at(self) -> float:
        return max(self._counted_at, self._celebration.still_at if self._celebration else 0)

    def _skip(self) -> None:
        self._counted_at = min(self._counted_at, self.stage.now)
        if self._celebration:
            self._celebration.skip(self.stage.now)

    def handle(self, intent: Intent) -> None:
        if intent is Command.NEW:
            if not self._sign:  # While initials are wanted, N is a letter and not a command.
                self._play_again()
        elif intent is Command.DRAW:
            self._skip()  # A late Draw must not press Play again, and so dismiss the result.
        else:
            if isinstance(intent, Press) and not self.button_at(intent.at):
                self._skip()
            super().handle(intent)

    def back(self) -> None:
        if self.stage.now < self.still_at:
            self._skip()
        else:
            self._go.menu()

    def _play_again(self) -> None:
        self._go.play(self._profile.deal_another(self.playthrough))

    def _play_harder(self) -> None:
        if self._next_grade:
            self._profile.choose_grade(self.playthrough.game, self._next_grade)
        self._play_again()

    def _halves(self) -> tuple[Rect, Rect]:
        """The result's panel, and the floor that is left for the dance or for second tries."""
        page, unit = self.page, self.unit
        height = (_SCORED if self._scored else _PLAIN) * unit
        if not self._won and self.look.tall:
            return cut_top(centred(page, 440 * unit, height + 122 * unit), height, 12 * unit)
        if not self._won:
            return cut_left(centred(page, 680 * unit, height), 440 * unit, 16 * unit)
        if self.look.portrait:
            return cut_bottom(page, height, 8 * unit)
        if self.look.scale > 1:
            page = page.move_to(left=0, width=self.look.view.width).inflate(-20 * unit, 0)
        side, floor = cut_right(page, 392 * unit, 16 * unit)
        return centred(side, side.width, height), floor.clip(self.look.view)

    def widgets(self) -> Iterator[Widget]:
        unit, (panel, floor) = self.unit, self._halves()
        yield Panel(panel, solid=True)
        line, rest = cut_top(inset(panel, 18 * unit), 52 * unit)
        yield Label(line, self._headline, 44, "gold", weight="Black")
        line, rest = cut_top(rest, 24 * unit, 10 * unit)
        yield Label(line, titles.about(self.playthrough.deal), 16, "soft")
        foot, rest = cut_bottom(rest, 50 * unit, 12 * unit)
        yield from self._tally(rest) if self._scored else self._figures(rest)
        first, second = columns(foot, 3, 2, gap=10 * unit)
        if self._onward:
            yield Button("again", first, self._onward.words, self._onward.go, "play", Style.PRIMARY)
        elif self._next_grade and not self._sign:
            first, again, second = columns(foot, 3, 2, 2, gap=8 * unit)
            words = tr("Try {grade}", grade=titles.GRADES[self._next_grade])
            yield Button("harder", first, words, self._play_harder, style=Style.PRIMARY)
            yield Button("again", again, tr("Again"), self._play_again)
        elif self._sign:
            words = tr("Add your initials")
            yield Button("initials", first, words, self._ask_initials, "edit", Style.PRIMARY)
        else:
            yield Button("again", first, tr("Play again"), self._play_again, "play", Style.PRIMARY)
        yield Button("menu", second, tr("Menu"), self._go.menu, "home")
        if not self._won:
            yield from self._second_tries(floor)
        elif self.look.portrait:
            # This empty label reserves the dance floor, or scrolling would move the panel over it.
            yield Label(floor, NOTHING)

    def _second_tries(self, area: Rect) -> Iterator[Widget]:
        game, gap, review = self.playthrough, 10 * self.unit, partial(show_review, self._go)
        tries = (
            (tr("What happened?"), "question", partial(review, game)),
            (tr("Take me back"), "rewind", partial(review, game, Act.WAY_BACK)),
            (tr("Same deal"), "restart", partial(self._deal_again, game)),
            (tr("Watch the win"), "eye", partial(review, game, Act.WATCH_WIN)),
        )
        column = centred(area, area.width, 230 * self.unit)
        cells = grid(area, 2, 2, gap) if self.look.tall else grid(column, 1, 4, gap)
        for cell, (words, icon, action) in zip(cells, tries, strict=True):
            yield Button(("try", icon), cell, words, action, icon)

    def _deal_again(self, game: Playthrough) -> None:
        self._go.play(self._profile.take_up(Playthrough(game.deal, game.way, seen_before=True)))

    @property
    def _headline(self) -> Text:
        if self.playthrough.result is Result.WATCHED:
            return tr("That is how!")
        if self._won:
            return tr("You won!")
        return tr("So close!") if self.playthrough.progress >= _CLOSE else tr("Game over")

    def _figures(self, area: Rect) -> Iterator[Widget]:
        game, so_far, unit = self.playthrough, self._statistics, self.unit
        if self._onward:
            if not self._profile.settings.hide_clock:
                points, area = cut_top(area, 104 * unit, 6 * unit)
                yield from self._points(points)
            yield from self._onward.widgets(area, unit)
            return
        remarks, area = cut_bottom(area, 52 * unit, 6 * unit)
        if game.result is Result.WATCHED:
            yield Label(remarks, tr("A watched game does not count."), 20, "gold")
        else:
            yield Label(remarks, joined(self._praise, " "), 20, "gold")
        figures = [
            (verbatim(game.cursor), tr("Moves")),
            (tr("{won} of {played}", won=so_far.won, played=so_far.played), tr("Games won")),
            (verbatim(so_far.streak), tr("In a row")),
        ]
        if not self._profile.settings.hide_clock and game.result is Result.WON:
            figures.insert(0, (dates.clock(game.seconds), tr("Time")))
            points, area = cut_top(area, 122 * unit, 8 * unit)
            yield from self._points(points)
        line = centred(area, area.width, 62 * unit)
        cells = columns(line, *[1] * len(figures), gap=4 * unit)
        for cell, (value, name) in zip(cells, figures, strict=True):
            yield from figure(cell, value, name, 24)

    def _points(self, area: Rect) -> Iterator[Widget]:
        """A Relaxed win's score, the bonus or penalty for help, and the player's best score."""
        total, help_, best = rows(area, 70, 26, 26)
        points = tr_plural("{count} point", "{count} points", self._score.total)
        yield Label(total, points, 46, weight="Black")
        for name, points_ in self._score.bonuses:
            if name in HELP_LINES:
                signed = joined(["−" if points_ < 0 else "+", abs(points_)], "")
                yield Label(help_, joined([name, signed], " "), 16, "soft")
        if record := self._statistics.best_score:
            yield Label(best, tr("Your best: {score}", score=record), 16, "soft")

    def _tally(self, area: Rect) -> Iterator[Widget]:
        unit, tally = self.unit, self._score.tally
        counted = ease_out(1 - (self._counted_at - self.stage.now) / _COUNT_UP)
        board, area = cut_bottom(area, 140 * unit)
        heading, area = cut_bottom(area, 28 * unit, 4 * unit)
        total, area = cut_bottom(area, 50 * unit)
        if not self._won:
            nearness, area = cut_top(area, 76 * unit, 6 * unit)
            yield from self._nearness(nearness, counted)
        lines = rows(centred(area, area.width, len(tally) * 30 * unit), *[1] * len(tally))
        for line, (name, points) in zip(lines, tally, strict=True):
            yield Label(line, name, 18, "soft", "left")
            yield Label(line, verbatim(points), 18, "ink", "right")
        yield Label(total, tr("Score"), 24, "ink", "left", "Bold")
        yield Label(
            total, verbatim(round(self._score.total * counted)), 36, "gold", "right", "Black"
        )
        if self._onward:
            yield from self._onward.widgets(heading.union(board), unit)
            return
        ranked = [entry.game_id for entry in self._top_ten]
        place = ranked.index(self.playthrough.id) if self.playthrough.id in ranked else None
        yield self._ranking(heading, place)
        yield from top_ten(
            board, [(entry.name, entry.score) for entry in self._top_ten], 16, 2, lit=place
        )

    def _nearness(self, area: Rect, counted: float) -> Iterator[Widget]:
        game, (line, track, _) = self.playthrough, rows(area, 46, 16, 10)
        left = game.position.cards_left
        words = tr_plural("{count} card from a win", "{count} cards from a win", left)
        yield Label(line, words, 24, weight="Bold")
        yield from charts.progress(track, max(0, game.progress) * counted, self.look.theme)

    def _ranking(self, line: Rect, place: int | None) -> Label:
        grade = titles.GRADES[self.playthrough.deal.board]
        if place is not None and self._won:
            news = tr("In the top ten!") if place else tr("A new high score!")
            return Label(line, joined([news, grade]), 20, "gold", weight="Bold")
        game = self.playthrough
        if why := SEEN_BEFORE if game.seen_before else self._profile.why_no_rank(game):
            return Label(line, why, 16, "soft")
        if self._won:
            return Label(line, joined([self._praise[0], grade]), 18, "gold")
        return Label(line, joined([tr("Top ten"), grade]), 16, "soft")

    def draw(self, canvas: Canvas, now: float) -> None:
        if self._celebration and self._celebration.look != self.look:
            self._celebration = self._celebrate()
            self._skip()
        if self._celebration:
            self._celebration.draw(canvas, now)
        super().draw(canvas, now)
