"""A game or a run in miniature, with Play and New."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw.look import DeckStyle, Look, Theme
from game.engine.draw.paint import Size
from game.engine.input.intents import Command, Intent
from game.engine.text import Text, tr
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_right, inset, rows
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.games import GAMES, MAIN_GAMES
from game.modes.moon_run.course import Mode
from game.modes.moon_run.saved import round_of
from game.play.ways import MOON_RUN
from game.view.design import design_of
from game.view.pictures import miniature, moon_run


def heroes_and_others(games: Sequence[str]) -> tuple[list[str], list[str]]:
    """A kiosk that offers neither main game puts its first two in their place."""
    heroes = [game for game in games if game in MAIN_GAMES] or list(games[: len(MAIN_GAMES)])
    return heroes, [game for game in games if game not in heroes]


class Tile(NamedTuple):
    """Something to play, with Play and New."""

    key: str
    title: Text
    tagline: Text
    picture: Callable[[Size, Theme, DeckStyle], Surface]
    words: Text
    play: Callable[[], None]
    new: Callable[[], None]
    help: Callable[[], None]

    def widgets(self, cell: Rect, look: Look, size: float) -> Iterator[Widget]:
        unit = look.unit
        inner = inset(cell, 10 * unit)
        if cell.width > 1.7 * cell.height:
            face, rest = columns(inner, 1, 1.1, gap=10 * unit)
            name, buttons = rows(
                centred(rest, rest.width, (54 + size * 2.6) * unit), size * 2.6, 48, gap=6 * unit
            )
        else:
            buttons, rest = cut_bottom(inner, 48 * unit, 7 * unit)
            name, face = cut_bottom(rest, size * 2 * unit, 4 * unit)
        (title, tagline), (new, main) = rows(name, 1.5, 1), cut_right(buttons, 80 * unit, 8 * unit)
        yield Button(("tile", self.key), cell, self.title, self.play, style=Style.TILE, stop=False)
        yield Picture(face, self.picture(face.size, look.theme, look.deck))
        yield Label(title, self.title, size, "gold", weight="Bold")
        yield Label(tagline, self.tagline, 15, "soft")
        yield Button(self.key, main, self.words, self.play, "play", Style.PRIMARY, about=self.title)
        yield Button(("new", self.key), new, tr("New"), self.new, "new", size=16, about=self.title)


def game_tile(go: Navigator, profile: Profile, game: str) -> Tile:
    kind, words = GAMES[game], tr("Play")
    tagline = design_of(kind).tagline
    if in_hand := profile.store.games.progress(game):
        words = tr("Continue · {percent}%", percent=round(in_hand[0] * 100))
        tagline = tr("Your game in hand: {way}", way=in_hand[1].title)
    return Tile(
        game,
        kind.title,
        tagline,
        partial(miniature, kind),
        words,
        lambda: go.table(profile.resume(game)),
        partial(go.new_game, game),
        partial(go.help, game),
    )


def run_tile(go: Navigator, profile: Profile) -> Tile:
    saved = profile.run_in_hand()
    strolls = (saved.grade if saved else profile.usual_mode) == Mode.STROLL
    board = profile.run_top_ten(Mode.TIMED)
    timed = tr("To beat: {score}", score=board[0].score) if board else MOON_RUN.about
    return Tile(
        "moon-run",
        MOON_RUN.title,
        tr("A Stroll, with no clock.") if strolls else timed,
        moon_run,
        tr("Continue round {number}", number=round_of(saved)) if saved else tr("Play"),
        lambda: go.run(profile.resume_run()),
        go.new_run,
        go.run_help,
    )


class Tiled(Scene):
    """A scene of tiles, which it lists afresh whenever they may have changed."""

    _tiles: list[Tile]

    def refresh(self) -> None:
        self.enter()

    def handle(self, intent: Intent) -> None:
        if intent is Command.HELP:
            next((tile for tile in self._tiles if tile.key == self.cursor()), self._tiles[0]).help()
        else:
            super().handle(intent)
