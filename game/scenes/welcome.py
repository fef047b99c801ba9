"""The first screen of a household with more than one player."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.audio.music import THEME
from game.engine.draw import paint
from game.engine.text import Text, joined, languages, tr, verbatim
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, centred_grid, cut_bottom, cut_left, cut_top, inset
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.store import Player

QUESTION = tr("Who is playing?")
TO_A_PAGE = 8


def faces(
    area: Rect,
    unit: float,
    players: Sequence[Player],
    choose: Callable[[Player], None],
    on: str = "",
) -> Iterator[Widget]:
    """A tile for each player, as large as there is room for."""
    count = len(players)

    def room(across: int) -> float:
        return min(area.width / across, 1.3 * area.height / math.ceil(count / across))

    across = max(range(count, 0, -1), key=room)
    down = math.ceil(count / across)
    area = centred(area, across * 340 * unit, down * 320 * unit)
    for cell, player in zip(
        centred_grid(area, count, across, down, 10 * unit), players, strict=True
    ):
        name, inner, lit = verbatim(player.name), inset(cell, 12 * unit), player.id == on
        yield Button(player.id, cell, name, partial(choose, player), style=Style.TILE, on=lit)
        if inner.width > 2 * inner.height:
            face, line = cut_left(inner, inner.height, 8 * unit)
        else:
            line, face = cut_bottom(inner, max(34 * unit, inner.height * 0.28), 4 * unit)
        size = max(22, min(line.height * 0.7, line.width * 0.19) / unit)
        yield Picture(face, paint.emblem(player.emblem, min(face.size)))
        yield Label(line, name, size, "gold" if lit else "ink", weight="Bold")


class Welcome(Page):
    """Large names, and the question in each player's own language. One tap leads to the menu."""

    length = None
    music = THEME

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._household = go, go.host.store.household
        self.focus = self._household.player.id

    def load(self) -> None:
        self._players = self._household.players()
        self.page_number = min(self.page_number, (len(self._players) - 1) // TO_A_PAGE)

    def back(self) -> None:
        self._go.menu()

    def _choose(self, player: Player) -> None:
        self._household.switch(player)
        self._go.menu()

    @property
    def _question(self) -> Text:
        own = (player.settings.language or self._go.usual_language for player in self._players)
        codes = dict.fromkeys(
            code for code in (self.look.language, *own) if code in languages.NAMES
        )
        asked = (QUESTION.written_in(languages.catalogue(code)) for code in codes)
        return joined(asked, "\n" if self.look.portrait and len(codes) < 4 else " · ")

    def news(self) -> list[Text]:
        """Speaks every name. The one under the cursor alone would sound like the answer."""
        return [*super().news(), joined((player.name for player in self._players), ", ")]

    def widgets(self) -> Iterator[Widget]:
        unit, count = self.unit, len(self._players)
        head, area = cut_top(self.page, max(self.page.height / 6, 70 * unit), self.gap)
        yield Label(head, self._question, 44, "gold", weight="Bold", spoken=QUESTION)
        if count > TO_A_PAGE:
            foot, area = cut_bottom(area, ROW * unit, self.gap)
            yield from self.pager(foot, count, TO_A_PAGE)
        yield from faces(area, unit, self.on_this_page(self._players, TO_A_PAGE), self._choose)
