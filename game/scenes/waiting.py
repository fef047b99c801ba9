"""Everything that the player has begun and not finished: to carry on with, or to put away."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.text import NOTHING, Text, joined, tr
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_right, cut_top, inset, rows
from game.engine.ui.widgets import Button, Label, Panel, Style, Widget
from game.store.saved_play import SavedPlay
from game.store.values import skip_bad_rows

_TO_A_PAGE = 5


class Line(NamedTuple):
    saved: SavedPlay
    name: Text
    about: Text


def waiting(go: Navigator) -> list[Line]:
    """The unfinished plays that have at least one move, the last played first."""
    kinds = {kind.key: kind for kind in go.kinds}

    def line(saved: SavedPlay) -> Line:
        return Line(saved, *kinds[saved.kind].summary(saved))

    return skip_bad_rows(line, ((one,) for one in go.host.store.plays.unfinished() if one.log))


class Waiting(Page):
    """The list of unfinished games, runs, puzzles and matches."""

    title = tr("Waiting for you")

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._profile = go, go.profile

    def load(self) -> None:
        self._lines = waiting(self._go)
        self.page_number = max(0, min(self.page_number, (len(self._lines) - 1) // _TO_A_PAGE))

    @property
    def _line_height(self) -> float:
        return 124 if self.look.tall else 76

    @property
    def page(self) -> Rect:
        return self.look.page(160 + (self._line_height + 8) * min(len(self._lines), _TO_A_PAGE))

    def _ask_to_put_away(self, lines: list[Line]) -> None:
        def put_away() -> None:
            for line in lines:
                self._profile.store.plays.put_away(line.saved.id)
            self.load()

        title = tr("Put them all away?") if lines[1:] else tr("Put it away?")
        words = tr("What is put away is neither won nor lost, and is not offered again.")
        actions = NOT_NOW, Action(tr("Put away"), "trash", put_away)
        self.stage.open(Dialog(self.stage, title, words, actions))

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, lines = self.unit, self._lines
        if not lines:
            yield Label(area, tr("Nothing is waiting."), 20, "soft")
            return
        foot, area = cut_bottom(centred(area, 860 * unit, area.height), ROW * unit, self.gap)
        for line in self.on_this_page(lines, _TO_A_PAGE):
            cell, area = cut_top(area, self._line_height * unit, 8 * unit)
            yield from self._line(cell, line)
        if len(lines) > _TO_A_PAGE:
            every, foot = cut_right(foot, min(200 * unit, foot.width * 0.36), self.gap)
            yield from self.pager(foot, len(lines), _TO_A_PAGE)
            ask = partial(self._ask_to_put_away, lines)
            yield Button("all", every, tr("Put all away"), ask, "trash", size=16)

    def _line(self, cell: Rect, line: Line) -> Iterator[Widget]:
        unit, inside, key = self.unit, inset(cell, 10 * self.unit), line.saved.id
        yield Panel(cell)
        if self.look.tall:
            buttons, words = cut_bottom(inside, ROW * unit, 6 * unit)
        else:
            buttons, words = cut_right(inside, 320 * unit, self.gap)
        name, about = rows(words.inflate(-12 * unit, 0), 1.3, 1)
        yield Label(name, line.name, 22, "gold", "left", "Bold", spoken=NOTHING)
        yield Label(about, line.about, 16, "ink", "left", spoken=NOTHING)
        play, away = columns(centred(buttons, buttons.width, ROW * unit), 1, 1, gap=8 * unit)
        said, carry_on = joined([line.name, line.about]), partial(self._go.resume, key)
        yield Button(key, play, tr("Continue"), carry_on, "play", Style.PRIMARY, about=said)
        ask = partial(self._ask_to_put_away, [line])
        yield Button(("away", key), away, tr("Put away"), ask, "trash", size=16, about=said)
