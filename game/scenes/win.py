"""The end of a game: the result, and for a win the celebration beside it."""

from collections.abc import Iterator

from pygame import Rect

from game.games import GAMES
from game.input.intents import Command, Intent, Press
from game.play.playthrough import Playthrough
from game.play.score import score
from game.scenes.parts import scores, words
from game.scenes.parts.entry import INITIALS, Entry
from game.scenes.scene import Scene, Stage
from game.view.board import Board
from game.view.canvas import Canvas
from game.view.celebration import Celebration
from game.view.design import design_of
from game.view.pose import ease_out
from game.view.spacing import centred, columns, cut_bottom, cut_right, cut_top, grid, inset, rows
from game.view.widgets import Button, Label, Panel, Style, Widget

_COUNT_UP = 1.5


class Win(Scene):
    def __init__(self, stage: Stage, playthrough: Playthrough, board: Board) -> None:
        super().__init__(stage)
        self.playthrough, self._board = playthrough, board
        self._won, self._score = playthrough.position.is_won, score(playthrough)
        self._statistics = self.house.store.statistics(
            playthrough.game, playthrough.position.options
        )
        self._counted_at = stage.now + _COUNT_UP * (playthrough.arcade and not self.look.calm)
        self._celebration = self._celebrate()
        stage.sound.play("win" if self._won else "end")

    def enter(self) -> None:
        self._top_ten = self.house.top_ten(self.playthrough) if self.playthrough.arcade else []
        self._sign = self.house.signer(self.playthrough)

    def _celebrate(self) -> Celebration | None:
        if not self._won:
            return None
        dance = design_of(GAMES[self.playthrough.game]).dance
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
            self._play_again()
        elif intent is Command.DRAW:
            self._skip()  # A hand still tapping the stock must not deal the result away.
        else:
            if isinstance(intent, Press) and not self.button_at(intent.at):
                self._skip()
            super().handle(intent)

    def back(self) -> None:
        if self.stage.now < self.still_at:
            self._skip()
        else:
            self.stage.go_home()

    def _play_again(self) -> None:
        self.stage.play(self.house.deal_another(self.playthrough))

    def _signed(self, initials: str) -> None:
        if self._sign:
            self._sign(initials)
        self.enter()

    def _halves(self) -> tuple[Rect, Rect]:
        """The result's panel, and the floor that is left for the dance."""
        page, unit = self.look.page, self.unit
        height = (556 if self.playthrough.arcade else 410) * unit
        if not self._won:
            return centred(page, 440 * unit, height), page
        if self.look.tall:
            return cut_bottom(page, height, 8 * unit)
        side, floor = cut_right(page, 392 * unit, 16 * unit)
        return centred(side, side.width, height), floor

    def widgets(self) -> Iterator[Widget]:
        unit, panel = self.unit, self._halves()[0]
        yield Panel(panel, solid=True)
        line, rest = cut_top(inset(panel, 18 * unit), 52 * unit)
        yield Label(line, "You won!" if self._won else "Game over", 44, "gold", weight="Black")
        line, rest = cut_top(rest, 24 * unit, 10 * unit)
        yield Label(line, words.about(self.playthrough), 16, "soft")
        foot, rest = cut_bottom(rest, 50 * unit, 12 * unit)
        yield from self._tally(rest) if self.playthrough.arcade else self._figures(rest)
        first, second = columns(foot, 3, 2, gap=10 * unit)
        if self._sign:
            entry = Entry(self.stage, "Your initials", INITIALS, self._signed)
            yield Button(
                first, "Add your initials", lambda: self.stage.open(entry), "edit", Style.PRIMARY
            )
        else:
            yield Button(first, "Play again", self._play_again, "play", Style.PRIMARY)
        yield Button(second, "Menu", self.stage.go_home, "home")

    def _figures(self, area: Rect) -> Iterator[Widget]:
        game, so_far = self.playthrough, self._statistics
        figures = [
            (words.clock(game.seconds), "Time"),
            (str(game.cursor), "Moves"),
            (f"{so_far.won:,} of {so_far.played:,}", "Games won"),
            (str(so_far.streak), "In a row"),
        ][self.house.settings.hide_clock :]
        praise, area = cut_bottom(area, 40 * self.unit, 8 * self.unit)
        for cell, (value, name) in zip(grid(area, 2, 2, 22 * self.unit), figures, strict=False):
            yield from scores.figure(cell, value, name, 34)
        remarks = ["All by yourself!" if game.unaided else "With a little help."]
        if so_far.won > 1 and game.seconds == so_far.best_seconds:
            remarks.append("Your best time!")
        yield Label(praise, " ".join(remarks), 20, "gold")

    def _tally(self, area: Rect) -> Iterator[Widget]:
        unit, tally = self.unit, self._score.tally
        counted = ease_out(1 - (self._counted_at - self.stage.now) / _COUNT_UP)
        board, area = cut_bottom(area, 140 * unit)
        heading, area = cut_bottom(area, 28 * unit, 4 * unit)
        total, area = cut_bottom(area, 50 * unit)
        lines = rows(centred(area, area.width, len(tally) * 30 * unit), *[1] * len(tally))
        for line, (name, points) in zip(lines, tally, strict=True):
            yield Label(line, name, 18, "soft", "left")
            yield Label(line, f"{points:,}", 18, "ink", "right")
        yield Label(total, "Score", 24, "ink", "left", "Bold")
        yield Label(total, f"{round(self._score.total * counted):,}", 36, "gold", "right", "Black")
        yield self._ranking(heading)
        yield from scores.top_ten(board, self._top_ten, 16, 2, lit=self.playthrough.id)

    def _ranking(self, line: Rect) -> Label:
        ranked = [entry.game_id for entry in self._top_ten]
        grade = words.GRADES[self.playthrough.deal.grade]
        if self.playthrough.id in ranked:
            news = "A new high score!" if ranked[0] == self.playthrough.id else "In the top ten!"
            return Label(line, f"{news} · {grade}", 20, "gold", weight="Bold")
        if self.playthrough.seen_before:
            return Label(line, "You had seen this deal, so it does not rank.", 16, "soft")
        return Label(line, f"Top ten · {grade}", 16, "soft")

    def draw(self, canvas: Canvas, now: float) -> None:
        if self._celebration and self._celebration.look != self.look:
            self._celebration = self._celebrate()
            self._skip()
        if self._celebration:
            self._celebration.draw(canvas, now)
        super().draw(canvas, now)
