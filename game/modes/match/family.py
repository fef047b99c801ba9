"""The family table: who has won the most matches."""

from collections.abc import Iterator

from pygame import Rect

from game.context.profile import Profile
from game.engine.text import tr, tr_plural, verbatim
from game.engine.ui.figures import named
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, inset, rows
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Label, Panel, Widget
from game.modes.match.saved import family_table

_TO_A_PAGE = 7


class FamilyTable(Page):
    title = tr("Family table")

    def __init__(self, stage: Stage, profile: Profile) -> None:
        super().__init__(stage)
        self._profile = profile

    def enter(self) -> None:
        table, everyone = family_table(self._profile.store), self._profile.household()
        self._lines = [(each, *table[each.id]) for each in everyone if each.id in table]
        self._lines.sort(key=lambda line: (-line[1], line[2]))
        self._guests_won = table.get(None, (0, 0))[0]

    def body(self, area: Rect) -> Iterator[Widget]:
        unit = self.unit
        foot, area = cut_bottom(centred(area, 640 * unit, area.height), ROW * unit, self.gap)
        if len(self._lines) > _TO_A_PAGE:
            yield from self.pager(foot, len(self._lines), _TO_A_PAGE)
            foot, area = cut_bottom(area, 24 * unit, self.gap)
        if self._guests_won:
            words = tr_plural(
                "Guests have won {count} match.",
                "Guests have won {count} matches.",
                self._guests_won,
            )
            yield Label(foot, words, 17, "soft")
        if not self._lines:
            yield Label(area, tr("Finish a match and it will show here."), 20, "soft")
        cells = rows(
            area.move_to(height=min(area.height, 480 * unit)), *[1] * _TO_A_PAGE, gap=6 * unit
        )
        for cell, (player, won, played) in zip(
            cells, self.on_this_page(self._lines, _TO_A_PAGE), strict=False
        ):
            yield Panel(cell, lit=won == self._lines[0][1] > 0)
            name, wins, of = columns(inset(cell, 8 * unit), 3, 1.5, 1.5, gap=self.gap)
            yield from named(name, player.emblem, verbatim(player.name), 24)
            yield Label(
                wins, tr_plural("{count} win", "{count} wins", won), 24, "gold", "right", "Bold"
            )
            yield Label(of, tr_plural("{count} match", "{count} matches", played), 17, "soft")
