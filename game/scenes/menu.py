"""The main menu: the player's usual games, buttons for the other modes, and Continue."""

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
from game.engine.text import NOTHING, Text, tr, tr_context, tr_plural, verbatim
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import (
    centred,
    centred_grid,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.scenes.language import Languages
from game.scenes.mode import Mode
from game.scenes.more_games import MoreGames
from game.scenes.not_saving import unless_unsaved
from game.scenes.overview import Overview
from game.scenes.players import Players
from game.scenes.tiles import MenuButton, Tile, help_for, tile_of, usual_and_others
from game.scenes.waiting import Line, Waiting, waiting

_ROW = 46
_ROOM_FOR_ONE_ROW = 620
"""The width in points at which the doors stand side by side."""


class Menu(Scene):
    """The main menu. It never scrolls: with larger print, the pictures shrink to make room."""

    music = THEME
    length = None

    def __init__(self, go: Navigator, modes: Sequence[Mode]) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._modes = go, go.host, modes

    def load(self) -> None:
        go, profile = self._go, self._profile
        given = [mode.tile(go) for mode in self._modes]
        of_modes = {tile.key: tile for tile in given if isinstance(tile, Tile)}
        usual, others = usual_and_others(go, [*of_modes])
        self._tiles = [tile_of(go, key, of_modes) for key in usual]
        self._doors = [door for door in given if isinstance(door, MenuButton)]
        if count := len(others):
            news = tr_plural("{count} more to try", "{count} more to try", count)
            page = self._opener(partial(MoreGames, keys=others, of_modes=of_modes))
            self._doors.append(MenuButton("more", MoreGames.title, "dice", news, page))
        self._may_have_news, self._day = True, profile.today()
        self._find_what_waits()

    def _find_what_waits(self) -> None:
        """Finds the unfinished plays, and starts the cursor on the one that was played last."""
        lines = waiting(self._go)
        offers = {each.resumes: each.key for each in self._tiles}
        offers |= {each.resumes: each.key for each in self._doors}
        last = next((line for line in lines if line.saved.player == self._profile.player.id), None)
        self._in_hand = last if last and last.saved.id not in offers else None
        if last:
            key = offers.setdefault(last.saved.id, "continue")
            self.focus = self.focus or key
        self._waiting = len(lines) if any(line.saved.id not in offers for line in lines) else 0

    def _opener(self, page: Callable[[Navigator], Scene]) -> Callable[[], None]:
        return lambda: self.stage.open(page(self._go))

    def handle(self, intent: Intent) -> None:
        if intent is Command.HELP:
            help_for(self._tiles, self.cursor())
        else:
            super().handle(intent)

    def update(self, step: float) -> None:
        if self._profile.today() != self._day:
            self.load()
            self.stage.stale = True
        if self._may_have_news:
            self._may_have_news = False
            for news in filter(None, (mode.news(self._profile) for mode in self._modes)):
                self.stage.open(Dialog(self.stage, tr("About your saved games"), news))

    def news(self) -> list[Text]:
        name = [verbatim(self._profile.player.name)] if self._profile.household()[1:] else []
        return [tr("Main menu"), *name, *super().news()]

    def back(self) -> None:
        if computer := self._go.computer:
            actions = NOT_NOW, self._quit(computer)
            self.stage.open(Dialog(self.stage, tr("Quit the game?"), NOTHING, actions))

    def _quit(self, computer: Computer) -> Action:
        return Action(tr("Quit"), "exit", partial(unless_unsaved, self._go, computer.quit))

    # The layout

    @property
    def _is_cramped(self) -> bool:
        return self.look.scale > 1

    @property
    def _gap(self) -> float:
        return (6 if self._is_cramped else 10) * self.unit

    @property
    def _foot_needs_two_rows(self) -> bool:
        """Whether the player's buttons and the computer's each need a row."""
        needed = (290 + 110 * len(self._actions())) * self.unit
        return self._profile.at_home and self.page.width < needed

    def widgets(self) -> Iterator[Widget]:
        unit, gap, narrow = self.unit, self._gap, self.page.width < _ROOM_FOR_ONE_ROW * self.unit
        head, rest = cut_top(self.page, (_ROW if self._is_cramped else 78) * unit, gap)
        title, corners = self._corners(head)
        if self._in_hand and not self._is_cramped:
            line, rest = cut_top(rest, 52 * unit, gap)
            yield self._continue(centred(line, 620 * unit, line.height), self._in_hand)
        if self._in_hand and self._is_cramped:
            yield self._continue(title, self._in_hand)
        else:
            yield Picture(title, paint.title(title.size, self.look.theme.light))
        if self._profile.warning and (cause := self._profile.store.database.why_not_saving):
            line, rest = cut_top(rest, (40 if self.look.narrow else 22) * unit, gap / 2)
            yield Label(line, tr("Not saving: {cause}", cause=cause), 16, "gold")
        lines, count = 2 if self._foot_needs_two_rows else 1, len(self._doors)
        foot, rest = cut_bottom(rest, lines * (_ROW * unit + gap) - gap, gap)
        across, down = (2, math.ceil(count / 2)) if narrow else (count, 1)
        door = (50 if self._is_cramped else 62) * unit
        strip, rest = cut_bottom(rest, down * (door + gap) - gap, gap)
        split = rows if rest.height > 0.7 * rest.width else columns
        for cell, tile in zip(
            split(rest, *[1] * len(self._tiles), gap=gap), self._tiles, strict=True
        ):
            yield from tile.widgets(cell, self.look, 24 if self._is_cramped else 27)
        for cell, each in zip(
            centred_grid(strip, count, across, down, gap), self._doors, strict=True
        ):
            yield from each.widgets(cell, self.look)
        yield from self._foot(foot)
        yield from corners

    def _continue(self, rect: Rect, line: Line) -> Button:
        words = tr("Continue: {name}", name=line.name)
        resume = partial(self._go.resume, line.saved.id)
        return Button("continue", rect, words, resume, "play", Style.PRIMARY, size=21)

    def _corners(self, head: Rect) -> tuple[Rect, list[Button]]:
        """The small buttons at the top, and the room that they leave between them."""
        unit, gap, line = self.unit, self._gap, centred(head, head.width, _ROW * self.unit)
        comfort, line = cut_right(line, 72 * unit, gap)
        music, line = cut_right(line, _ROW * unit, gap)
        choose, about = self._opener(Languages), Languages.title
        buttons = [
            Button(
                "language",
                comfort,
                tr_context("two letters that stand for the size of print", "Aa"),
                choose,
                "globe",
                size=20,
                about=about,
            ),
            music_switch(music, self.stage, self._profile),
        ]
        if self._waiting:
            corner, line = cut_left(line, (_ROW if self.look.tall else 150) * unit, gap)
            buttons.append(self._waiting_button(corner))
        if not self.look.tall:
            return head.inflate(-320 * unit, 0), buttons
        return Rect(line.left, head.top, line.width, head.height), buttons

    def _waiting_button(self, corner: Rect) -> Button:
        """Where the title leaves no room for words, it shows only how many."""
        words = tr_plural("{count} waiting", "{count} waiting", self._waiting)
        shown, about = (verbatim(self._waiting), words) if self.look.tall else (words, None)
        return Button(
            "waiting", corner, shown, self._opener(Waiting), "pause", size=16, about=about
        )

    def _actions(self) -> dict[str, Action]:
        computer = self._go.computer
        actions = {"settings": Action(tr("Settings"), "settings", self._go.settings)}
        # In a window, the title bar has buttons for these.
        if computer and computer.window.fullscreen:
            actions["window"] = Action(tr("Window"), "window", computer.leave_fullscreen)
            actions["quit"] = self._quit(computer)
        return actions

    def _foot(self, foot: Rect) -> Iterator[Widget]:
        unit, gap, actions = self.unit, self._gap, self._actions()
        width = len(actions) * 150 * unit
        if not self._profile.at_home:
            strip = centred(foot, width * 1.3, foot.height)
        elif self._foot_needs_two_rows:
            foot, strip = rows(foot, 1, 1, gap=gap)
        else:
            strip, foot = cut_right(foot, min(width, foot.width - 290 * unit), gap)
            foot.width = min(foot.width, round(380 * unit))
        if self._profile.at_home:
            yield from self._player(foot)
        cells = columns(strip, *[1] * len(actions), gap=gap)
        for cell, (key, action) in zip(cells, actions.items(), strict=True):
            yield Button(key, cell, action.words, action.do, action.icon, size=16)

    def _player(self, line: Rect) -> Iterator[Widget]:
        """The player's name, which opens their statistics, and the button for changing player."""
        unit, player, words = self.unit, self._profile.player, tr("Statistics")
        cell, others = columns(line, 1.4, 1, gap=self._gap)
        overview = self._opener(partial(Overview, modes=self._modes))
        yield Button("statistics", cell, words, overview, style=Style.TILE)
        face, rest = cut_left(cell.inflate(-12 * unit, -6 * unit), 38 * unit, 8 * unit)
        name, under = rows(rest, 1.3, 1)
        yield Picture(face, paint.emblem(player.emblem, round(36 * unit)))
        yield Label(name, verbatim(player.name), 19, "gold", "left", "Bold")
        yield Label(under, words, 15, "soft", "left")
        yield Button("players", others, tr("Players"), self._opener(Players), "players", size=16)
