"""The menu: its three heroes, the doors to more, and the players."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.context.computer import Computer
from game.context.music_switch import music_switch
from game.context.navigator import Navigator
from game.engine.audio.music import THEME
from game.engine.draw import paint
from game.engine.input.intents import Command, Intent
from game.engine.text import NOTHING, Text, tr, tr_plural, verbatim
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    huddle,
    rows,
)
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.scenes.language import Languages
from game.scenes.mode import Mode
from game.scenes.more_games import MoreGames
from game.scenes.not_saving import unless_unsaved
from game.scenes.players import Players
from game.scenes.statistics import StatisticsPage
from game.scenes.tiles import Door, Tile, game_tile, help_for, heroes_and_others
from game.scenes.waiting import Waiting, waiting
from game.store import Player


class Menu(Scene):
    """It shows the main games, and whatever tile or door each mode gives it."""

    music = THEME

    def __init__(self, go: Navigator, modes: Sequence[Mode]) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._modes = go, go.host, modes

    def enter(self) -> None:
        go, profile = self._go, self._profile
        heroes, others = heroes_and_others(profile.games)
        games, given = [game_tile(go, game) for game in heroes], [m.tile(go) for m in self._modes]
        tiles = [tile for tile in given if isinstance(tile, Tile)]
        # A visitor has only a few minutes.
        self._tiles = [*games, *tiles] if profile.at_home else [*tiles, *games]
        self._doors = [door for door in given if isinstance(door, Door)]
        if count := len(others):
            news = tr_plural("{count} more to try", "{count} more to try", count)
            self._doors.append(Door("more", MoreGames.title, "dice", news, self._opener(MoreGames)))
        self._may_have_news = True
        self._day, self._household = profile.today(), profile.household()
        unfinished = {line.saved.id for line in waiting(go)}
        offered = {each.resumes for each in self._tiles} | {each.resumes for each in self._doors}
        self._waiting = len(unfinished) if unfinished - offered else 0

    def _opener(self, page: Callable[[Navigator], Scene]) -> Callable[[], None]:
        return lambda: self.stage.open(page(self._go))

    def refresh(self) -> None:
        self.enter()

    def handle(self, intent: Intent) -> None:
        if intent is Command.HELP:
            help_for(self._tiles, self.cursor())
        else:
            super().handle(intent)

    def update(self, step: float) -> None:
        if self._profile.today() != self._day:
            self.enter()
            self.stage.stale = True
        if self._may_have_news:
            self._may_have_news = False
            for news in filter(None, (mode.news(self._profile) for mode in self._modes)):
                self.stage.open(Dialog(self.stage, tr("About your saved games"), news))

    def widgets(self) -> Iterator[Widget]:
        unit, tall, gap = self.unit, self.look.tall, 10 * self.unit
        head, rest = cut_top(self.page, (92 if tall else 80) * unit, gap / 2)
        title = head.inflate(-212 * unit, 0)
        yield Picture(title, paint.title(title.size, self.look.theme.light))
        if self._profile.warning and (cause := self._profile.store.database.why_not_saving):
            line, rest = cut_top(rest, (44 if self.look.narrow else 24) * unit, gap / 2)
            yield Label(line, tr("Not saving: {cause}", cause=cause), 16, "gold")
        count = len(self._doors)
        across, down = (2, max(2, math.ceil(count / 2))) if tall else (count, 1)
        foot, rest = cut_bottom(rest, (110 if tall and self._household else 50) * unit, gap)
        strip, rest = cut_bottom(rest, (68 * down - 6) * unit, gap)
        cells = (rows if tall else columns)(rest, *[1] * len(self._tiles), gap=gap)
        for cell, tile in zip(cells, self._tiles, strict=True):
            yield from tile.widgets(cell, self.look, 27)
        cells = huddle(strip, count, across, down, gap)
        for cell, door in zip(cells, self._doors, strict=True):
            yield from door.widgets(cell, self.look)
        yield from self._foot(foot)
        corner, words = centred(cut_right(head, 46 * unit)[0], 46 * unit, 46 * unit), tr("Language")
        yield Button(
            "language", corner, NOTHING, self._opener(Languages), "globe", size=20, about=words
        )
        yield music_switch(corner.move(-52 * unit, 0), self.stage, self._profile)
        if self._waiting:
            yield self._waiting_button(head)

    def _waiting_button(self, head: Rect) -> Button:
        """Where the title leaves no room for words, it shows only how many."""
        words, tall = tr_plural("{count} waiting", "{count} waiting", self._waiting), self.look.tall
        corner = cut_left(head, (46 if tall else 150) * self.unit)[0]
        corner = centred(corner, corner.width, 46 * self.unit)
        shown, about = (verbatim(self._waiting), words) if tall else (words, None)
        return Button(
            "waiting", corner, shown, self._opener(Waiting), "pause", size=16, about=about
        )

    def news(self) -> list[Text]:
        return [tr("Main menu"), *super().news()]

    def back(self) -> None:
        if computer := self._go.computer:
            actions = NOT_NOW, self._quit(computer)
            self.stage.open(Dialog(self.stage, tr("Quit the game?"), NOTHING, actions))

    def _quit(self, computer: Computer) -> Action:
        return Action(tr("Quit"), "exit", partial(unless_unsaved, self._go, computer.quit))

    def _actions(self) -> dict[str, Action]:
        computer = self._go.computer
        actions = {"settings": Action(tr("Settings"), "settings", self._go.settings)}
        if computer and computer.window.fullscreen:  # A window has a button of its own for these.
            actions["window"] = Action(tr("Window"), "window", computer.leave_fullscreen)
            actions["quit"] = self._quit(computer)
        return actions

    def _foot(self, foot: Rect) -> Iterator[Widget]:
        unit, actions = self.unit, self._actions()
        width = len(actions) * 126 * unit
        if not self._household:
            strip = centred(foot, width * 1.5, foot.height)
        elif self.look.tall:
            foot, strip = rows(foot, 1, 1, gap=10 * unit)
        else:
            strip, foot = cut_right(foot, width, 16 * unit)
        if self._household:
            yield from self._players(foot)
        cells = columns(strip, *[1] * len(actions), gap=8 * unit)
        for cell, (key, action) in zip(cells, actions.items(), strict=True):
            yield Button(key, cell, action.words, action.do, action.icon, size=16)

    def _players(self, line: Rect) -> Iterator[Widget]:
        """An emblem for each, and behind the chosen one their statistics."""
        unit, chosen, gap = self.unit, self._profile.player, 4 * self.unit
        room = int((line.width - 300 * unit) // (line.height + gap))
        others = [player.id for player in self._household if player.id != chosen.id][:room]
        for player in self._household:
            if player.id == chosen.id:
                cell, line = cut_left(line, 176 * unit, gap)
                yield from self._chosen(cell, chosen)
            elif player.id in others:
                cell, line = cut_left(line, line.height, gap)
                switch = partial(self._switch, player)
                yield Button(player.id, cell, verbatim(player.name), switch, style=Style.BARE)
                yield Picture(cell, paint.emblem(player.emblem, round(42 * unit)))
        cell = cut_left(line.move(gap, 0), 116 * unit)[0]
        yield Button("players", cell, tr("Players"), self._opener(Players), "players", size=16)

    def _chosen(self, cell: Rect, player: Player) -> Iterator[Widget]:
        unit, words = self.unit, tr("Statistics")
        yield Button(
            "statistics",
            cell,
            words,
            self._opener(partial(StatisticsPage, modes=self._modes)),
            style=Style.TILE,
            on=True,
        )
        face, rest = cut_left(cell.inflate(-12 * unit, -8 * unit), 42 * unit, 8 * unit)
        name, line = rows(rest, 1.3, 1)
        yield Picture(face, paint.emblem(player.emblem, round(40 * unit)))
        yield Label(name, verbatim(player.name), 19, "gold", "left", "Bold")
        yield Label(line, words, 14, "soft", "left")

    def _switch(self, player: Player) -> None:
        self._profile.store.household.switch(player)
        self.focus = "statistics"
        self.enter()
