"""The page that holds every game that is not on the menu."""

from collections.abc import Iterator, Mapping, Sequence

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.input.intents import Command, Intent
from game.engine.text import tr
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred_grid, cut_bottom
from game.engine.ui.widgets import Widget
from game.scenes.tiles import Tile, help_for, tile_of

_TO_A_PAGE = 6


class MoreGames(Page):
    title = tr("More games")

    def __init__(self, go: Navigator, keys: Sequence[str], of_modes: Mapping[str, Tile]) -> None:
        super().__init__(go.stage)
        self._go, self._games, self._of_modes = go, keys, of_modes

    def load(self) -> None:
        self._tiles = [tile_of(self._go, game, self._of_modes) for game in self._games]

    def handle(self, intent: Intent) -> None:
        if intent is Command.HELP:
            help_for(self._tiles, self.cursor())
        else:
            super().handle(intent)

    def body(self, area: Rect) -> Iterator[Widget]:
        if paged := len(self._games) > _TO_A_PAGE:
            foot, area = cut_bottom(area, ROW * self.unit, self.gap)
        tiles = self.on_this_page(self._tiles, _TO_A_PAGE)
        cells = centred_grid(area, len(tiles), *((2, 3) if self.look.tall else (3, 2)), self.gap)
        for cell, tile in zip(cells, tiles, strict=True):
            yield from tile.widgets(cell, self.look, 21)
        if paged:
            yield from self.pager(foot, len(self._games), _TO_A_PAGE)
