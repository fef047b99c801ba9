"""The menu, with its heroes in miniature, and the page that holds every other game."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.computer import Computer
from game.games import GAMES, MAIN_GAMES
from game.input.intents import Command, Intent
from game.profile import Profile
from game.scenes.navigator import Navigator
from game.scenes.way_chooser import ways_to_play
from game.text import joined, tr, tr_plural, verbatim
from game.ui.dialog import Action
from game.ui.page import ROW, Page
from game.ui.scene import Scene, Stage
from game.ui.spacing import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    huddle,
    inset,
    rows,
)
from game.ui.widgets import Button, Label, Picture, Style, Widget
from game.view import paint
from game.view.design import design_of
from game.view.look import Look
from game.view.pictures import fan_of, miniature

_TO_A_PAGE = 6


def _heroes_and_others(games: Sequence[str]) -> tuple[list[str], list[str]]:
    """A kiosk that offers neither main game puts its first two in their place."""
    heroes = [game for game in games if game in MAIN_GAMES] or list(games[: len(MAIN_GAMES)])
    return heroes, [game for game in games if game not in heroes]


class _Tiles:
    """A tile for each of some games, with Play and New."""

    def __init__(self, go: Navigator, profile: Profile, games: Sequence[str]) -> None:
        self._go, self._profile = go, profile
        self._progress = {game: profile.store.progress(game) for game in games}

    def help(self, cursor: object) -> None:
        """For the game whose Play button has the cursor, or else for the first."""
        self._go.help(str(cursor) if cursor in self._progress else next(iter(self._progress)))

    def _play(self, game: str) -> None:
        self._go.table(self._profile.resume(game))

    def large(self, tile: Rect, game: str, look: Look) -> Iterator[Widget]:
        unit = look.unit
        foot, face = cut_bottom(inset(tile, 12 * unit), 48 * unit, 6 * unit)
        width = 198 if self._progress[game] is None else 248
        buttons, name = cut_right(foot, width * unit, 8 * unit)
        title, tagline = rows(name.move(4 * unit, 0), 1.5, 1)
        yield from self._tile(tile, face, buttons, game, look)
        yield Label(title, GAMES[game].title, 26, "gold", "left", "Bold")
        yield Label(tagline, design_of(GAMES[game]).tagline, 14.5, "soft", "left")

    def small(self, tile: Rect, game: str, look: Look) -> Iterator[Widget]:
        unit = look.unit
        buttons, rest = cut_bottom(inset(tile, 10 * unit), 45 * unit, 7 * unit)
        name, face = cut_bottom(rest, 42 * unit, 2 * unit)
        title, tagline = rows(name, 1.35, 1)
        yield from self._tile(tile, face, buttons, game, look)
        yield Label(title, GAMES[game].title, 21, "gold", weight="Bold")
        yield Label(tagline, design_of(GAMES[game]).tagline, 14.5, "soft")

    def _tile(
        self, tile: Rect, face: Rect, buttons: Rect, game: str, look: Look
    ) -> Iterator[Widget]:
        kind, play, progress = GAMES[game], partial(self._play, game), self._progress[game]
        new, main = cut_right(buttons, 80 * look.unit, 8 * look.unit)
        words = tr("Play")
        if progress is not None:
            words = tr("Continue · {percent}%", percent=round(progress * 100))
        yield Button(("tile", game), tile, kind.title, play, style=Style.TILE, stop=False)
        yield Picture(face, miniature(kind, face.size, look.theme, look.deck))
        yield Button(game, main, words, play, "play", Style.PRIMARY)
        yield Button(
            ("new", game), new, tr("New"), partial(self._go.new_game, game), "new", size=16
        )


class Menu(Scene):
    def __init__(
        self, stage: Stage, go: Navigator, profile: Profile, computer: Computer | None
    ) -> None:
        super().__init__(stage)
        self._go, self._profile, self._computer = go, profile, computer
        self._heroes, self._others = _heroes_and_others(profile.games)

    def enter(self) -> None:
        self._tiles = _Tiles(self._go, self._profile, self._heroes)

    def refresh(self) -> None:
        self.enter()

    def handle(self, intent: Intent) -> None:
        if intent is Command.HELP:
            self._tiles.help(self.cursor())
        else:
            super().handle(intent)

    def widgets(self) -> Iterator[Widget]:
        unit, tall, gap = self.unit, self.look.tall, 10 * self.unit
        head, rest = cut_top(self.look.page, (92 if tall else 76) * unit, gap / 2)
        yield Picture(head, paint.title(head.size, self.look.theme.light))
        foot, rest = cut_bottom(rest, (140 if tall else 76) * unit, gap)
        if self._others:
            strip, rest = cut_bottom(rest, (72 if tall else 62) * unit, gap)
        cells = (rows if tall else columns)(rest, *[1] * len(self._heroes), gap=gap)
        for cell, game in zip(cells, self._heroes, strict=True):
            yield from self._tiles.large(cell, game, self.look)
        if self._others:
            yield from self._more_games(strip)
        yield from self._foot(foot)

    def _more_games(self, strip: Rect) -> Iterator[Widget]:
        unit, look, title = self.unit, self.look, tr("More games")
        yield Button("more", strip, title, self._go.more_games, style=Style.TILE)
        face, rest = cut_left(strip.inflate(-24 * unit, -12 * unit), 84 * unit, 12 * unit)
        arrow, rest = cut_right(rest, 30 * unit, 8 * unit)
        yield Picture(face, fan_of("# JC QH KS", face.size, look.deck))
        yield Picture(arrow, paint.icon("next", round(24 * unit), look.theme.gold))
        name, line = rows(centred(rest, rest.width, 46 * unit), 1.25, 1)
        names = [GAMES[game].title for game in self._others]
        if (more := len(names) - (3 if look.tall else 6)) > 0:
            names[-more:] = [tr_plural("and {count} more", "and {count} more", more)]
        yield Label(name, title, 20, "gold", "left", "Bold")
        yield Label(line, joined(names), 15, "soft", "left")

    def _actions(self) -> dict[str, Action]:
        go, computer, actions = self._go, self._computer, {}
        if self._profile.at_home:
            name = verbatim(self._profile.store.player.name)
            actions["players"] = Action(name, "players", go.players)
            actions["statistics"] = Action(tr("Statistics"), "chart", go.statistics)
        actions["settings"] = Action(tr("Settings"), "settings", go.settings)
        if computer and computer.window.fullscreen:
            actions["window"] = Action(tr("Window"), "window", computer.leave_fullscreen)
        if computer:
            actions["quit"] = Action(tr("Quit"), "exit", computer.quit)
        return actions

    def _foot(self, foot: Rect) -> Iterator[Widget]:
        unit, tall, actions = self.unit, self.look.tall, self._actions()
        if tall:
            strip, ways = cut_bottom(foot, 52 * unit, 10 * unit)
        else:
            strip, _ = cut_right(cut_top(foot, 48 * unit)[0], min(len(actions) * 140, 560) * unit)
            ways = foot
        yield from ways_to_play(self._profile, ways, foot.width if tall else 312 * unit, unit)
        cells = columns(strip, *[1] * len(actions), gap=8 * unit)
        for cell, (key, action) in zip(cells, actions.items(), strict=True):
            yield Button(key, cell, action.words, action.do, action.icon, size=16)
        if warning := self._profile.warning:
            yield Label(cut_top(self.look.page, 24 * unit)[0], warning, 16, "gold", "right")


class MoreGames(Page):
    title = tr("More games")

    def __init__(self, stage: Stage, go: Navigator, profile: Profile) -> None:
        super().__init__(stage)
        _, self._games = _heroes_and_others(profile.games)
        self._go, self._profile = go, profile

    def enter(self) -> None:
        self._tiles = _Tiles(self._go, self._profile, self._games)

    def refresh(self) -> None:
        self.enter()

    def handle(self, intent: Intent) -> None:
        if intent is Command.HELP:
            self._tiles.help(self.cursor())
        else:
            super().handle(intent)

    def body(self, area: Rect) -> Iterator[Widget]:
        if paged := len(self._games) > _TO_A_PAGE:
            foot, area = cut_bottom(area, ROW * self.unit, self.gap)
        games = self.on_this_page(self._games, _TO_A_PAGE)
        cells = huddle(area, len(games), *((2, 3) if self.look.tall else (3, 2)), self.gap)
        for cell, game in zip(cells, games, strict=True):
            yield from self._tiles.small(cell, game, self.look)
        if paged:
            yield from self.pager(foot, len(self._games), _TO_A_PAGE)
