"""The star map: every puzzle, in its constellation."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.audio.music import THEME
from game.engine.text import NOTHING, joined, tr
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, cut_bottom, cut_right, cut_top, grid, rows
from game.engine.ui.widgets import Button, Label, Style, Widget
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.chart import chart, star_cells
from game.modes.puzzles.rules import CONSTELLATIONS, Constellation, Star
from game.modes.puzzles.saved import stars

_STATES = {Star.PALE: tr("solved with help"), Star.BRIGHT: tr("solved")}


class StarMap(Page):
    """The page from which a puzzle is chosen."""

    title = tr("Puzzles")
    music = THEME

    def __init__(self, go: Navigator, play: Callable[[int], None]) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._play = go, go.host, play

    def load(self) -> None:
        self._stars = stars(self._profile.store, self._profile.player)
        self._open = puzzles.open_constellations(self._stars)
        self._next = puzzles.next_to_try(self._stars)

    def back(self) -> None:
        self._go.menu()

    def body(self, area: Rect) -> Iterator[Widget]:
        unit = self.unit
        line = cut_right(cut_top(self.page, ROW * unit)[0], 140 * unit)[0]
        if self.look.narrow:
            line, area = self.row(area)
        if self._next:
            words, play = tr("Puzzle {number}", number=self._next), self._play
            yield Button("next", line, words, partial(play, self._next), "play", Style.PRIMARY)
        cells = grid(area, *((2, 4) if self.look.tall else (4, 2)), 6 * unit)
        for cell, group in zip(cells, CONSTELLATIONS, strict=True):
            yield from self._constellation(cell, group)

    def _constellation(self, cell: Rect, group: Constellation) -> Iterator[Widget]:
        unit, is_open = self.unit, group in self._open
        caption, face = cut_bottom(cell, (40 if self.look.tall else 48) * unit)
        face = centred(face, 212 * unit, face.height)
        for number, square in star_cells(group, face).items() if is_open else ():
            name = tr("Puzzle {number}", number=number)
            words = joined([name, _STATES[star]]) if (star := self._stars.get(number)) else name
            yield Button(number, square, words, partial(self._play, number), style=Style.BARE)
        yield from chart(group, self._stars, face, self.look, is_open=is_open)
        name_line, subject = rows(caption, 1.3, 1)
        yield Label(name_line, group.name, 20, "gold" if is_open else "soft", weight="Bold")
        if is_open:
            yield Label(subject, group.subject, 15, "soft")
        else:
            shut = tr("Opens as you finish others")
            yield Label(subject, shut, 15, "soft", weight="Regular", spoken=NOTHING)
