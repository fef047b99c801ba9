"""The page that holds every game but the menu's heroes."""

from collections.abc import Iterator

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.input.intents import Command, Intent
from game.engine.text import tr
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import cut_bottom, huddle
from game.engine.ui.widgets import Widget
from game.scenes.tiles import game_tile, help_for, heroes_and_others

_TO_A_PAGE = 6


class MoreGames(Page):
    title = tr("More games")

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        _, self._games = heroes_and_others(go.profile.games)
        self._go = go

    def enter(self) -> None:
        self._tiles = [game_tile(self._go, game) for game in self._games]

    def refresh(self) -> None:
        self.enter()

    def handle(self, intent: Intent) -> None:
        if intent is Command.HELP:
            help_for(self._tiles, self.cursor())
        else:
            super().handle(intent)

    def body(self, area: Rect) -> Iterator[Widget]:
        if paged := len(self._games) > _TO_A_PAGE:
            foot, area = cut_bottom(area, ROW * self.unit, self.gap)
        tiles = self.on_this_page(self._tiles, _TO_A_PAGE)
        cells = huddle(area, len(tiles), *((2, 3) if self.look.tall else (3, 2)), self.gap)
        for cell, tile in zip(cells, tiles, strict=True):
            yield from tile.widgets(cell, self.look, 21)
        if paged:
            yield from self.pager(foot, len(self._games), _TO_A_PAGE)
