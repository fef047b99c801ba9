"""Choosing a language. Each is listed in its own words."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.text import languages, tr, verbatim
from game.engine.ui.page import Page
from game.engine.ui.spacing import centred, huddle
from game.engine.ui.widgets import Button, Style, Widget


class Languages(Page):
    title = tr("Language")
    length = 340

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._profile, self.focus = go.profile, self.look.language

    def _choose(self, code: str) -> None:
        self._profile.choose_language(code)
        self.back()

    def body(self, area: Rect) -> Iterator[Widget]:
        count = len(languages.NAMES)
        cells = huddle(
            centred(area, 620 * self.unit, 300 * self.unit), count, 2, -(-count // 2), self.gap
        )
        for cell, (code, name) in zip(cells, languages.NAMES.items(), strict=True):
            on, choose = code == self.look.language, partial(self._choose, code)
            yield Button(
                code,
                cell,
                verbatim(name),
                choose,
                "check" if on else "",
                Style.CHOICE if on else Style.PLAIN,
                on,
                size=26,
            )
