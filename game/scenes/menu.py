"""The menu: its three heroes, the doors to more, and the players."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.context.computer import Computer
from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw import paint
from game.engine.draw.look import Look
from game.engine.text import NOTHING, Text, joined, tr, tr_plural, verbatim
from game.engine.ui.dialog import Action
from game.engine.ui.scene import Stage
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
from game.modes.match.saved import MATCHES
from game.modes.moon_run.saved import RUNS
from game.modes.puzzles import saved as puzzles
from game.modes.puzzles.rules import NUMBERS
from game.modes.today import results as days
from game.modes.today.rules import EVENTS
from game.play.ways import MATCH
from game.scenes.tiles import Tiled, game_tile, heroes_and_others, run_tile
from game.scenes.waiting import waiting
from game.store import Player


class _Door(NamedTuple):
    """The way to a page that has more to play."""

    key: str
    title: Text
    icon: str
    news: Text
    open: Callable[[], None]

    def widgets(self, cell: Rect, look: Look) -> Iterator[Widget]:
        unit = look.unit
        yield Button(self.key, cell, self.title, self.open, style=Style.TILE)
        face, rest = cut_left(cell.inflate(-24 * unit, 0), 34 * unit, 10 * unit)
        yield Picture(face, paint.icon(self.icon, round(30 * unit), look.theme.gold))
        name, line = rows(centred(rest, rest.width, 46 * unit), 1.25, 1)
        yield Label(name, self.title, 19, "ink", "left", "Bold")
        yield Label(line, self.news, 15, "soft", "left")


def _todays_news(profile: Profile) -> Text:
    today = profile.today()
    done = len({each.event for each in days.done(profile.store, profile.player, today, today)})
    news = [tr("{done} of {all} done", done=done, all=len(EVENTS))]
    if (streak := profile.streak()) > 1:
        news.append(tr_plural("{count} day", "{count} days", streak))
    return joined(news)


def _doors(go: Navigator, profile: Profile, other_games: Sequence[str]) -> list[_Door]:
    lit = len(puzzles.stars(profile.store, profile.player))
    stars = (
        tr("{lit} of {all} stars", lit=lit, all=len(NUMBERS)) if lit else tr("Learn, star by star")
    )
    match = (
        tr("Carry on playing")
        if profile.store.plays.unfinished(MATCHES)
        else tr("For two to six players")
    )
    doors = [
        _Door("puzzles", tr("Puzzles"), "star", stars, go.star_map),
        _Door("match", MATCH.title, "trophy", match, go.new_match),
    ]
    if profile.at_home:
        doors.insert(0, _Door("today", tr("Today"), "calendar", _todays_news(profile), go.today))
    if other_games:
        count = len(other_games)
        names = tr_plural("{count} more to try", "{count} more to try", count)
        doors.append(_Door("more", tr("More games"), "dice", names, go.more_games))
    return doors


class Menu(Tiled):
    def __init__(
        self, stage: Stage, go: Navigator, profile: Profile, computer: Computer | None
    ) -> None:
        super().__init__(stage)
        self._go, self._profile, self._computer = go, profile, computer
        self._heroes, self._others = heroes_and_others(profile.games)

    def enter(self) -> None:
        go, profile = self._go, self._profile
        games, run = (
            [game_tile(go, profile, game) for game in self._heroes],
            run_tile(go, profile),
        )
        # A visitor has only a few minutes.
        self._tiles = [*games, run] if profile.at_home else [run, *games]
        self._doors, self._household = _doors(go, profile, self._others), profile.household()
        self._day, lines = profile.today(), waiting(profile)
        # The tiles and the Match button each offer one already.
        offered = {
            (line.kind.key, "" if line.kind.is_shared else line.saved.game)
            for line in lines
            if line.kind in (RUNS, MATCHES) or line.saved.game in self._heroes
        }
        self._waiting = len(lines) if len(lines) > len(offered) else 0

    def update(self, step: float) -> None:
        if self._profile.today() != self._day:
            self.enter()
            self.stage.stale = True

    def widgets(self) -> Iterator[Widget]:
        unit, tall, gap = self.unit, self.look.tall, 10 * self.unit
        head, rest = cut_top(self.page, (92 if tall else 80) * unit, gap / 2)
        title = head.inflate(-116 * unit, 0)
        yield Picture(title, paint.title(title.size, self.look.theme.light))
        if self._profile.warning and (cause := self._profile.store.database.why_not_saving):
            line, rest = cut_top(rest, (44 if self.look.narrow else 24) * unit, gap / 2)
            yield Label(line, tr("Not saving: {cause}", cause=cause), 16, "gold")
        foot, rest = cut_bottom(rest, (110 if tall and self._household else 50) * unit, gap)
        strip, rest = cut_bottom(rest, (130 if tall else 62) * unit, gap)
        cells = (rows if tall else columns)(rest, *[1] * len(self._tiles), gap=gap)
        for cell, tile in zip(cells, self._tiles, strict=True):
            yield from tile.widgets(cell, self.look, 27)
        count = len(self._doors)
        cells = huddle(strip, count, *((2, 2) if tall else (count, 1)), gap)
        for cell, door in zip(cells, self._doors, strict=True):
            yield from door.widgets(cell, self.look)
        yield from self._foot(foot)
        corner, words = centred(cut_right(head, 46 * unit)[0], 46 * unit, 46 * unit), tr("Language")
        yield Button("language", corner, NOTHING, self._go.languages, "globe", size=20, about=words)
        if self._waiting:
            yield self._waiting_button(head)

    def _waiting_button(self, head: Rect) -> Button:
        """Where the title leaves no room for words, it shows only how many."""
        words, tall = tr_plural("{count} waiting", "{count} waiting", self._waiting), self.look.tall
        corner = cut_left(head, (46 if tall else 150) * self.unit)[0]
        corner = centred(corner, corner.width, 46 * self.unit)
        shown, about = (verbatim(self._waiting), words) if tall else (words, None)
        return Button("waiting", corner, shown, self._go.waiting, "pause", size=16, about=about)

    def news(self) -> list[Text]:
        return [tr("Main menu"), *super().news()]

    def _actions(self) -> dict[str, Action]:
        computer = self._computer
        actions = {"settings": Action(tr("Settings"), "settings", self._go.settings)}
        if computer and computer.window.fullscreen:
            actions["window"] = Action(tr("Window"), "window", computer.leave_fullscreen)
        if computer:
            actions["quit"] = Action(tr("Quit"), "exit", self._go.quit)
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
        yield Button("players", cell, tr("Players"), self._go.players, "players", size=16)

    def _chosen(self, cell: Rect, player: Player) -> Iterator[Widget]:
        unit, words = self.unit, tr("Statistics")
        yield Button("statistics", cell, words, self._go.statistics, style=Style.TILE, on=True)
        face, rest = cut_left(cell.inflate(-12 * unit, -8 * unit), 42 * unit, 8 * unit)
        name, line = rows(rest, 1.3, 1)
        yield Picture(face, paint.emblem(player.emblem, round(40 * unit)))
        yield Label(name, verbatim(player.name), 19, "gold", "left", "Bold")
        yield Label(line, words, 14, "soft", "left")

    def _switch(self, player: Player) -> None:
        self._profile.store.household.switch(player)
        self.focus = "statistics"
        self.enter()
