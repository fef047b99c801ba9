"""Who is playing: adding, switching, renaming and removing players."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.text import tr, tr_plural
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom
from game.engine.ui.text_entry import LETTERS, TextEntry
from game.engine.ui.widgets import Button, Style, Widget
from game.scenes.removed_players import RemovedPlayers
from game.scenes.welcome import QUESTION, TO_A_PAGE, faces
from game.store import EMBLEMS, MOST_NAME, Player
from game.store.removal import DAYS_TO_UNDO

_NAME = LETTERS._replace(most=MOST_NAME)


class Players(Page):
    """A tile for each player, over the buttons that change the chosen one."""

    title = QUESTION

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._household, self._today = go.host.store.household, go.host.today()

    def enter(self) -> None:
        self.load()
        self.focus = self._household.player.id

    def load(self) -> None:
        self._players = self._household.players()
        self._any_removed = bool(self._household.removed())
        ids = [player.id for player in self._players]
        self.page_number = ids.index(self._household.player.id) // TO_A_PAGE

    def _switch(self, player: Player) -> None:
        if player.id == self._household.player.id:
            self.back()
        else:
            self._household.switch(player)

    def _add(self, name: str) -> None:
        taken = [player.emblem for player in self._players]
        self._household.switch(self._household.add(name, min(range(EMBLEMS), key=taken.count)))
        self.enter()

    def _rename(self, name: str) -> None:
        self._household.update(replace(self._household.player, name=name))
        self.load()

    def _next_emblem(self) -> None:
        player = self._household.player
        self._household.update(replace(player, emblem=(player.emblem + 1) % EMBLEMS))
        self.load()

    def _remove(self) -> None:
        self._household.remove(self._household.player, self._today)
        self.load()

    def _ask_name(self) -> None:
        self.stage.open(TextEntry(self.stage, tr("Your name"), _NAME, self._add))

    def _ask_new_name(self) -> None:
        name = self._household.player.name
        self.stage.open(TextEntry(self.stage, tr("New name"), _NAME, self._rename, name))

    def _ask_to_remove(self) -> None:
        warning = tr_plural(
            "{name} can be brought back for {count} day. After that, their games are erased.",
            "{name} can be brought back for {count} days. After that, their games are erased.",
            DAYS_TO_UNDO,
            name=self._household.player.name,
        )
        actions = (
            Action(tr("Keep this player"), "check"),
            Action(tr("Remove"), "trash", self._remove),
        )
        self.stage.open(Dialog(self.stage, tr("Remove this player?"), warning, actions))

    @property
    def page(self) -> Rect:
        return self.look.page(
            190 + 60 * self._any_removed + 200 * math.ceil(min(len(self._players), TO_A_PAGE) / 2)
        )

    def body(self, area: Rect) -> Iterator[Widget]:
        unit = self.unit
        foot, area = cut_bottom(area, (ROW + 8) * unit, self.gap * 1.5)
        if self._any_removed:
            strip, area = cut_bottom(area, ROW * unit, self.gap)
            show = partial(
                self.stage.open, RemovedPlayers(self.stage, self._household, self._today)
            )
            strip = centred(strip, 280 * unit, strip.height)
            yield Button("removed", strip, RemovedPlayers.title, show, "undo", size=16)
        if len(self._players) > TO_A_PAGE:
            strip, area = cut_bottom(area, ROW * unit, self.gap)
            yield from self.pager(strip, len(self._players), TO_A_PAGE)
        shown = self.on_this_page(self._players, TO_A_PAGE)
        yield from faces(area, unit, shown, self._switch, self._household.player.id)
        add, rename, emblem, remove = columns(foot, 1, 1, 1, 1, gap=self.gap)
        yield Button("add", add, tr("Add a player"), self._ask_name, "plus", Style.PRIMARY)
        yield Button("rename", rename, tr("Rename"), self._ask_new_name, "edit")
        yield Button("emblem", emblem, tr("Emblem"), self._next_emblem, "star")
        yield Button("remove", remove, tr("Remove"), self._ask_to_remove, "trash")
