"""Who is playing: adding, switching, renaming and removing players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.scenes.parts.dialog import Action, Dialog
from game.scenes.parts.entry import NAME, Entry
from game.scenes.parts.page import ROW, Page
from game.scenes.scene import Stage
from game.store import EMBLEMS, Player
from game.view import paint
from game.view.spacing import centred, columns, cut_bottom, grid, inset
from game.view.widgets import Button, Label, Picture, Style, Widget

_TO_A_PAGE = 8


class Players(Page):
    title = "Who is playing?"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._store = self.house.store

    def enter(self) -> None:
        self._refresh()
        self.focus = self._store.player.id

    def _refresh(self) -> None:
        self._players = self._store.players()
        self._page = [one.id for one in self._players].index(self._store.player.id) // _TO_A_PAGE

    def _turn(self, by: int) -> None:
        self._page = (self._page + by) % -(-len(self._players) // _TO_A_PAGE)

    def _switch(self, player: Player) -> None:
        if player.id == self._store.player.id:
            self.back()
        else:
            self._store.switch(player)

    def _add(self, name: str) -> None:
        taken = [player.emblem for player in self._players]
        self._store.switch(self._store.add_player(name, min(range(EMBLEMS), key=taken.count)))
        self.enter()

    def _rename(self, name: str) -> None:
        self._store.update_player(replace(self._store.player, name=name))
        self._refresh()

    def _next_emblem(self) -> None:
        player = self._store.player
        self._store.update_player(replace(player, emblem=(player.emblem + 1) % EMBLEMS))
        self._refresh()

    def _remove(self) -> None:
        self._store.remove_player(self._store.player)
        self._refresh()

    def _ask_to_remove(self) -> None:
        name = self._store.player.name
        warning = f"All of the games, statistics and high scores of {name} will go for ever."
        actions = (
            Action("Keep this player", "check"),
            Action("Remove for ever", "trash", self._remove),
        )
        self.stage.open(Dialog(self.stage, "Remove this player?", warning, actions))

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, stage = self.unit, self.stage
        foot, area = cut_bottom(area, (ROW + 8) * unit, self.gap * 1.5)
        if len(self._players) > _TO_A_PAGE:
            pager, area = cut_bottom(area, ROW * unit, self.gap)
            pager = centred(pager, 280 * unit, pager.height)
            yield from self.stepper(pager, "page", f"Page {self._page + 1}", self._turn)
        shown = self._players[self._page * _TO_A_PAGE :][:_TO_A_PAGE]
        across = min(len(shown), 2 if self.look.tall else 4)
        down = -(-len(shown) // across)
        cells = grid(centred(area, across * 240 * unit, down * 230 * unit), across, down, self.gap)
        for cell, player in zip(cells, shown, strict=False):
            on, switch = player.id == self._store.player.id, partial(self._switch, player)
            yield Button(cell, player.name, switch, style=Style.TILE, on=on, name=player.id)
            line, face = cut_bottom(inset(cell, 14 * unit), 32 * unit, 6 * unit)
            yield Picture(face, paint.emblem(player.emblem, min(face.size)))
            yield Label(line, player.name, 22, "gold" if on else "ink", weight="Bold")
        name = self._store.player.name
        actions = (
            Action(
                "Add a player",
                "plus",
                lambda: stage.open(Entry(stage, "Your name", NAME, self._add)),
            ),
            Action(
                "Rename",
                "edit",
                lambda: stage.open(Entry(stage, "New name", NAME, self._rename, name)),
            ),
            Action("Emblem", "star", self._next_emblem),
            Action("Remove", "trash", self._ask_to_remove),
        )
        for cell, action in zip(columns(foot, 1, 1, 1, 1, gap=self.gap), actions, strict=True):
            style = Style.PRIMARY if action is actions[0] else Style.PLAIN
            yield Button(cell, action.words, action.do, action.icon, style)
