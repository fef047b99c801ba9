"""Players who were removed, and can still be brought back."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import Rect

from game.engine.text import tr, tr_plural, verbatim
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.figures import named
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_right, cut_top, inset, rows
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Button, Label, Panel, Style, Widget
from game.store import Player, removal
from game.store.household import Household

_TO_A_PAGE = 4


class RemovedPlayers(Page):
    """A line for each, to bring them back or to erase them now."""

    title = tr("Removed players")
    length = 720

    def __init__(self, stage: Stage, household: Household, today: date) -> None:
        super().__init__(stage)
        self._household, self._today = household, today

    def load(self) -> None:
        self._removed, self.page_number = self._household.removed(), 0

    def _carry_on(self) -> None:
        self.load()
        if not self._removed:
            self.back()

    def _bring_back(self, player: Player) -> None:
        self._household.bring_back(player)
        self._carry_on()

    def _ask_to_erase(self, player: Player) -> None:
        def erase() -> None:
            self._household.erase(player)
            self._carry_on()

        warning = tr(
            "All of the games, statistics and high scores of {name} will go for ever.",
            name=player.name,
        )
        actions = NOT_NOW, Action(tr("Erase for ever"), "trash", erase)
        self.stage.open(Dialog(self.stage, tr("Erase this player?"), warning, actions))

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, count = self.unit, len(self._removed)
        foot, area = cut_bottom(centred(area, 860 * unit, area.height), ROW * unit, self.gap)
        for player, day in self.on_this_page(self._removed, _TO_A_PAGE):
            cell, area = cut_top(area, (134 if self.look.tall else 84) * unit, 8 * unit)
            yield from self._line(cell, player, removal.days_left(day, self._today))
        if count > _TO_A_PAGE:
            yield from self.pager(foot, count, _TO_A_PAGE)

    def _line(self, cell: Rect, player: Player, days: int) -> Iterator[Widget]:
        unit, inside, name = self.unit, inset(cell, 10 * self.unit), verbatim(player.name)
        yield Panel(cell)
        if self.look.tall:
            buttons, words = cut_bottom(inside, ROW * unit, 6 * unit)
        else:
            buttons, words = cut_right(inside, 360 * unit, self.gap)
        who, when = rows(words.inflate(-8 * unit, 0), 1.6, 1, gap=2 * unit)
        yield from named(who, player.emblem, name, 22)
        left = tr_plural("Erased in {count} day", "Erased in {count} days", days)
        yield Label(when, left, 16, "soft", "left")
        back, erase = columns(centred(buttons, buttons.width, ROW * unit), 1, 1, gap=8 * unit)
        bring_back, ask = partial(self._bring_back, player), partial(self._ask_to_erase, player)
        yield Button(
            player.id, back, tr("Bring back"), bring_back, "undo", Style.PRIMARY, about=name
        )
        yield Button(
            ("erase", player.id), erase, tr("Erase now"), ask, "trash", size=16, about=name
        )
