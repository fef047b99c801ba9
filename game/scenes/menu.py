"""The menu: each game in miniature, and the two ways to play."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.games import GAMES, MAIN_GAMES
from game.input.intents import Command, Intent
from game.scenes.parts.dialog import Action
from game.scenes.parts.house import Right
from game.scenes.parts.ways import ways_to_play
from game.scenes.scene import Scene, Stage
from game.view import paint
from game.view.design import design_of
from game.view.paint import Align
from game.view.pictures import miniature
from game.view.spacing import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from game.view.widgets import Button, Label, Picture, Style, Widget


class Menu(Scene):
    def enter(self) -> None:
        self._progress = {game: self.house.store.progress(game) for game in self.house.games}

    def handle(self, intent: Intent) -> None:
        if intent is Command.HELP:
            game = self.cursor() if self.cursor() in self.house.games else self.house.games[0]
            self.stage.open(self.stage.screens.help(self.stage, str(game)))
        else:
            super().handle(intent)

    def _play(self, game: str) -> None:
        self.stage.play(self.house.resume(game))

    def _new_game(self, game: str) -> None:
        self.stage.open(self.stage.screens.new_game(self.stage, game))

    def _open(self, screen: Callable[[Stage], Scene]) -> None:
        self.stage.open(screen(self.stage))

    def widgets(self) -> Iterator[Widget]:
        unit, tall, gap = self.unit, self.look.tall, 10 * self.unit
        head, rest = cut_top(self.look.page, (92 if tall else 76) * unit, gap / 2)
        yield Picture(head, paint.title(head.size, self.look.theme.light))
        foot, rest = cut_bottom(rest, (140 if tall else 76) * unit, gap)
        featured = [game for game in self.house.games if game in MAIN_GAMES]
        others = [game for game in self.house.games if game not in featured]
        if not featured:
            featured, others = others, []
        if others:
            strip, rest = cut_bottom(rest, (128 if tall else 88) * unit, gap)
        split = rows if tall else columns
        for cell, game in zip(split(rest, *[1] * len(featured), gap=gap), featured, strict=True):
            yield from self._large_tile(cell, game)
        if others:
            for cell, game in zip(columns(strip, *[1] * len(others), gap=gap), others, strict=True):
                yield from self._small_tile(cell, game)
        yield from self._foot(foot)

    def _picture(self, rect: Rect, game: str) -> Widget:
        return Picture(rect, miniature(GAMES[game], rect.size, self.look.theme, self.look.deck))

    def _continue(self, game: str) -> str:
        progress = self._progress.get(game)
        return "" if progress is None else f"Continue · {progress:.0%}"

    def _large_tile(self, tile: Rect, game: str) -> Iterator[Widget]:
        unit, play = self.unit, partial(self._play, game)
        foot, face = cut_bottom(inset(tile, 12 * unit), 48 * unit, 6 * unit)
        yield Button(
            tile, str(GAMES[game].title), play, style=Style.TILE, name=("tile", game), stop=False
        )
        yield self._picture(face, game)
        new, rest = cut_right(foot, 80 * unit, 8 * unit)
        button, name = cut_right(rest, (160 if self._continue(game) else 110) * unit, 8 * unit)
        title, tagline = rows(name.move(4 * unit, 0), 1.5, 1)
        yield Label(title, str(GAMES[game].title), 26, "gold", "left", "Bold")
        yield Label(tagline, design_of(GAMES[game]).tagline, 14.5, "soft", "left")
        yield Button(button, self._continue(game) or "Play", play, "play", Style.PRIMARY, name=game)
        yield Button(new, "New", partial(self._new_game, game), "new", name=("new", game), size=16)

    def _small_tile(self, tile: Rect, game: str) -> Iterator[Widget]:
        unit, inside = self.unit, inset(tile, 7 * self.unit)
        yield Button(
            tile, str(GAMES[game].title), partial(self._play, game), style=Style.TILE, name=game
        )
        align: Align
        if self.look.tall:
            text, face = cut_bottom(inside, 42 * unit)
            align, about = "centre", self._continue(game) or "Play"
        else:
            face, text = cut_left(inside, 136 * unit, 12 * unit)
            text = centred(text, text.width, 52 * unit)
            align, about = "left", self._continue(game) or design_of(GAMES[game]).tagline
        yield self._picture(face, game)
        title, line = rows(text, 1.2, 1)
        yield Label(title, str(GAMES[game].title), 20, "gold", align, "Bold")
        yield Label(line, about, 14.5, "ink" if self._continue(game) else "soft", align)

    def _foot(self, foot: Rect) -> Iterator[Widget]:
        unit, screens, rights = self.unit, self.stage.screens, self.house.rights
        actions = [Action("Settings", "settings", partial(self._open, screens.settings))]
        if Right.HOUSEHOLD in rights:
            actions[:0] = [
                Action(
                    self.house.store.player.name, "players", partial(self._open, screens.players)
                ),
                Action("Statistics", "chart", partial(self._open, screens.statistics)),
            ]
        if Right.MACHINE in rights and self.stage.window.fullscreen:
            actions.append(
                Action("Window", "window", partial(self.stage.window.set_fullscreen, False))
            )
        if Right.MACHINE in rights:
            actions.append(Action("Quit", "exit", self.stage.quit))
        if self.look.tall:
            strip, ways = cut_bottom(foot, 52 * unit, 10 * unit)
        else:
            strip, _ = cut_right(cut_top(foot, 48 * unit)[0], min(len(actions) * 140, 560) * unit)
            ways = foot
        yield from ways_to_play(self, ways, (foot.width if self.look.tall else 312 * unit))
        cells = columns(strip, *[1] * len(actions), gap=8 * unit)
        for cell, action in zip(cells, actions, strict=True):
            yield Button(cell, action.words, action.do, action.icon, name=action.icon, size=16)
        if warning := self.house.warning:
            yield Label(cut_top(self.look.page, 24 * unit)[0], warning, 16, "gold", "right")
