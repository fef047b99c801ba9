"""Choosing a language and a size of print. Each language is listed in its own words."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.text import languages, tr, tr_context, verbatim
from game.engine.ui.page import Page
from game.engine.ui.spacing import centred, centred_grid, columns, rows
from game.engine.ui.widgets import Button, Style, Widget
from game.play.settings import INTERFACE_SIZES

_PRINTS = (
    tr_context("a size of print", "Normal"),
    tr_context("a size of print", "Large"),
    tr_context("a size of print", "Largest"),
)


class Languages(Page):
    title = tr("Language and print")
    length = None

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._profile, self.focus = go.profile, self.look.language

    def _choose(self, code: str) -> None:
        self._profile.choose_language(code)
        self.back()

    def _choose_print(self, size: int) -> None:
        """Enlarges both the interface and the cards' print. Settings has a control for each."""
        self._profile.change(interface=size, large_print=size > INTERFACE_SIZES[0])

    def body(self, area: Rect) -> Iterator[Widget]:
        count, area = len(languages.NAMES), centred(area, 700 * self.unit, 440 * self.unit)
        names, prints = rows(area, 2.6, 1, gap=2.5 * self.gap)
        cells = centred_grid(names, count, 2, -(-count // 2), self.gap)
        for cell, (code, name) in zip(cells, languages.NAMES.items(), strict=True):
            on, choose = code == self.look.language, partial(self._choose, code)
            style = Style.CHOICE if on else Style.PLAIN
            yield Button(code, cell, verbatim(name), choose, "check" * on, style, on, size=26)
        cells = columns(prints, 1, 1.2, 1.4, gap=self.gap)
        for cell, size, words in zip(cells, INTERFACE_SIZES, _PRINTS, strict=True):
            on, choose = size == self._profile.settings.interface, partial(self._choose_print, size)
            style, points = Style.CHOICE if on else Style.PLAIN, 19 * (size / 100) ** 1.4
            yield Button(size, cell, words, choose, "", style, on, size=points, about=tr("Print"))
