"""The end of a run: its score, its place, and one tap to go again."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.audio.music import THEME
from game.engine.draw.aurora import aurora
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.draw.pose import clamp, ease_out
from game.engine.input.intents import Command, Intent
from game.engine.text import Text, dates, joined, tr, tr_plural, verbatim
from game.engine.ui.figures import top_ten
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.modes.moon_run import titles, tokens, verdict
from game.modes.moon_run.course import RunType
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import board_of
from game.scenes.result import ResultScene
from game.store.records import next_to_beat

_COUNT_UP = 1.4


class RunOver(ResultScene):
    """A finished run's score beside its top ten."""

    music = THEME
    unscrolled = 446

    def __init__(self, go: Navigator, run: Run, again: Callable[[], None]) -> None:
        super().__init__(go, run.id)
        self.run = run
        self._again, self._effects = again, Effects()
        self._counted_at = self.stage.now + (0 if self.look.reduced_motion else _COUNT_UP)
        self._revealed, self._onward = False, go.onward(run.id)
        self.stage.sound.play("flourish" if run.won else "end")

    def enter(self) -> None:
        super().enter()
        self._board = self._profile.top_ten(board_of(self.run), self.run.id)
        ranked = [entry.game_id for entry in self._board]
        self._place = ranked.index(self.run.id) if self.run.id in ranked else None

    @property
    def _is_record(self) -> bool:
        """First place is a record, unless the board was empty and the run ended by round 2."""
        return self._place == 0 and (len(self._board) > 1 or self.run.round.leg.round > 2)

    @property
    def still_at(self) -> float:
        return max(self._counted_at + 1.1, self._effects.still_at)

    def update(self, step: float) -> None:
        if self._revealed or self.stage.now < self._counted_at:
            return
        self._revealed = self.stage.stale = True
        if self._place is not None:
            self.stage.sound.play("record" if self._is_record else "charm")
        if self._is_record:
            self._effects.fireworks(self.look, self.stage.now)

    def handle(self, intent: Intent) -> None:
        if intent is Command.DRAW:
            return
        if intent is Command.NEW and not self._sign:
            self._again()
        else:
            super().handle(intent)

    def back(self) -> None:
        self._go.menu()

    def _halves(self) -> list[Rect]:
        unit, tall = self.unit, self.look.tall
        area = centred(self.page, 760 * unit, (800 if tall else 490) * unit)
        return (rows if tall else columns)(area, 1.3, 1, gap=14 * unit)

    def widgets(self) -> Iterator[Widget]:
        unit, (result, board) = self.unit, self._halves()
        yield from (Panel(result), Panel(board))
        yield from self._result(inset(result, 20 * unit))
        line, board = cut_top(inset(board, 18 * unit), 34 * unit, 6 * unit)
        heading = titles.board(self.run.mode, self.run.moon_number)
        heading = heading if self._onward else joined([tr("Top ten"), heading])
        yield Label(line, heading, 21, "gold", weight="Bold")
        line, board = cut_bottom(board, 24 * unit, 6 * unit)
        number = tr("These cards were run number {number}", number=str(self.run.number))
        yield Label(line, joined([number, dates.clock(self.run.seconds)]), 15, "soft")
        if self._onward:
            yield from self._onward.widgets(board, unit)
            return
        scores = [(entry.name, entry.score) for entry in self._board]
        yield from top_ten(board, scores, 20, 1, self._place if self._revealed else None)

    def _result(self, area: Rect) -> Iterator[Widget]:
        unit, run, theme = self.unit, self.run, self.look.theme
        foot, rest = cut_bottom(area, 56 * unit, 12 * unit)
        head, score, rank, moons, reached, best, charms = rows(
            rest, 56, 90, 58, 44, 36, 44, 48, gap=4 * unit
        )
        yield Label(head, tr("Full moon!") if run.won else tr("Game over"), 42, weight="Bold")
        counted = ease_out(1 - (self._counted_at - self.stage.now) / _COUNT_UP)
        yield Label(score, verbatim(round(run.score * counted)), 78, "gold", weight="Black")
        if self._revealed and self._is_record:
            yield Label(rank, tr("A new record!"), 34, "gold", weight="Black")
        elif self._revealed:
            yield Label(rank, self._ranking, 22, "gold" if self._place is not None else "soft")
        yield from tokens.month(moons.inflate(0, -10 * unit), run.round.leg, run.rounds, theme)
        yield Label(reached, tr("You reached round {number}.", number=run.round.leg.round), 22)
        if run.mode is RunType.DAILY and not run.was_tried:
            yield Label(best, titles.TO_LIGHT_THE_MOON, 17, "gold")
        elif run.longest:
            yield Label(best, verdict.longest(run.longest), 17, "soft")
        if run.charms:
            yield Picture(charms, tokens.charm_row(tuple(run.charms), charms.height))
        yield from self._buttons(foot)

    def _buttons(self, foot: Rect) -> Iterator[Widget]:
        *first, again, menu = columns(
            foot, *([3, 2, 2] if self._sign else [3, 2]), gap=10 * self.unit
        )
        for cell in first:
            yield Button(
                "initials", cell, tr("Add your initials"), self._ask_initials, "edit", Style.PRIMARY
            )
        style = Style.PLAIN if first else Style.PRIMARY
        onward = self._onward
        words, action = (onward.words, onward.go) if onward else (tr("Again"), self._again)
        yield Button("again", again, words, action, "play", style, size=17 if first else 22)
        yield Button("menu", menu, tr("Menu"), self._go.menu, "home")

    def _short_of(self, score: int) -> int:
        """The points missing to that score: the plain difference, or 1 for a tie."""
        return max(1, score - self.run.score)

    @property
    def _ranking(self) -> Text:
        if self._place is not None:
            words = tr("Number {place} in the top ten", place=self._place + 1)
            short = self._short_of(self._board[0].score)
            near = tr_plural(
                "{count} point short of the record", "{count} points short of the record", short
            )
            return joined([words, near], "\n") if self._place else words
        if self.run.mode is RunType.LATE:
            return tr("A run played late does not rank.")
        if self.run.seen_before:
            return tr("You had played this run before, so it does not rank.")
        if why := self._profile.why_no_rank(self.run):
            return why
        if rival := next_to_beat(self._board, self.run.score):
            short = self._short_of(rival.score)
            return tr_plural(
                "{count} point short of the top ten", "{count} points short of the top ten", short
            )
        return tr("Place a card to enter the top ten.")

    def draw(self, canvas: Canvas, now: float) -> None:
        look = self.look
        if self._is_record:
            aurora(canvas, look.size, look.theme, clamp(now - self._counted_at))
        self._effects.lights(canvas, now, look)
        super().draw(canvas, now)
