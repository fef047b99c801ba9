"""The first page of the statistics: a summary, with a button for each game's details."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cards.options import rule_sets
from game.context.navigator import Navigator
from game.engine.text import Text, joined, tr, verbatim
from game.engine.ui.figures import figure
from game.engine.ui.page import Page
from game.engine.ui.spacing import grid, inset
from game.engine.ui.widgets import Panel, Widget
from game.games import GAMES, MAIN_GAMES
from game.play.statistics import Statistics
from game.scenes.mode import Mode
from game.scenes.statistics import StatisticsPage
from game.scenes.tiles import MenuButton

_FIGURE, _DOOR = 64, 62
"""The least heights of a figure and of a door, in points."""


class Overview(Page):
    """A few large figures, over a door for each game that has been played and for each mode."""

    def __init__(self, go: Navigator, modes: Sequence[Mode]) -> None:
        super().__init__(go.stage)
        self._go, self._modes = go, modes
        self.title = verbatim(go.host.player.name)

    def load(self) -> None:
        games, go = self._go.host.store.games, self._go
        so_far = {
            game: {options: games.statistics(game, options) for options in rule_sets(kind)}
            for game, kind in GAMES.items()
        }
        won = sum(each.won for sets in so_far.values() for each in sets.values())
        summaries = [summary for mode in self._modes if (summary := mode.summary(go))]
        self._figures = [(verbatim(won), tr("Games won"))]
        self._figures += [each for summary in summaries for each in summary.figures]
        self._doors = [
            self._door(game, sets)
            for game, sets in so_far.items()
            if game in MAIN_GAMES or any(games.history_length(game, options) for options in sets)
        ]
        self._doors += [summary.door for summary in summaries]

    def news(self) -> list[Text]:
        return [tr("Statistics"), *super().news()]

    def _door(self, game: str, sets: dict[tuple[str, ...], Statistics]) -> MenuButton:
        won, played = sum(s.won for s in sets.values()), sum(s.played for s in sets.values())
        news = [tr("Won {won} of {played}", won=won, played=played)]
        if best := max(each.best_score or 0 for each in sets.values()):
            news.append(tr("Best {score}", score=best))
        usual = max(
            sets, key=lambda rules: (sets[rules].played, rules == self._go.host.options(game))
        )
        details = partial(StatisticsPage, self._go, game, usual)
        words = joined(news) if played else tr("Your first win is waiting.")
        return MenuButton(
            game, GAMES[game].title, "chart", words, lambda: self.stage.open(details())
        )

    @property
    def _grids(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The columns and rows of the grid of figures, and of the grid of doors."""
        figures = 3 if self.look.narrow else len(self._figures)
        doors = 1 if self.look.narrow else 2 if self.look.tall or len(self._doors) < 9 else 3
        return (
            (figures, math.ceil(len(self._figures) / figures)),
            (doors, math.ceil(len(self._doors) / doors)),
        )

    @property
    def page(self) -> Rect:
        (_, figures), (_, doors) = self._grids
        return self.look.page(118 + _FIGURE * figures + _DOOR * doors)

    def body(self, area: Rect) -> Iterator[Widget]:
        figures, doors = self._grids
        roomy = 1.5 if self.look.scale == 1 else 1
        panel, area = self.row(area, 24 + roomy * _FIGURE * figures[1])
        yield Panel(panel)
        cells = grid(inset(panel, 12 * self.unit), *figures, self.gap)
        for cell, (value, name) in zip(cells, self._figures, strict=False):
            yield from figure(cell, value, name, 30 * roomy)
        area.height = min(area.height, round(doors[1] * 1.8 * _DOOR * self.unit))
        zoom = 1.3 if not self.look.tall and doors[1] <= 4 and doors[0] == 2 else 1
        for cell, door in zip(grid(area, *doors, 8 * self.unit), self._doors, strict=False):
            yield from door.widgets(cell, self.look, zoom)
