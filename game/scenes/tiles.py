"""A game or a run in miniature, with Play and New."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.context.navigator import Navigator
from game.engine.draw import paint
from game.engine.draw.look import DeckStyle, Look, Theme
from game.engine.draw.paint import Size
from game.engine.text import Text, tr
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_left, cut_right, inset, rows
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.games import GAMES, MAIN_GAMES
from game.play.ways import stored_way
from game.scenes.new_game import NewGame
from game.view.design import design_of
from game.view.pictures import miniature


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
    resumes: str = ""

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


class Door(NamedTuple):
    """The way to a page that has more to play."""

    key: str
    title: Text
    icon: str
    news: Text
    open: Callable[[], None]
    resumes: str = ""
    """The id of the saved play that it carries on with, if any."""

    def widgets(self, cell: Rect, look: Look) -> Iterator[Widget]:
        unit = look.unit
        yield Button(self.key, cell, self.title, self.open, style=Style.TILE)
        face, rest = cut_left(cell.inflate(-24 * unit, 0), 34 * unit, 10 * unit)
        yield Picture(face, paint.icon(self.icon, round(30 * unit), look.theme.gold))
        name, line = rows(centred(rest, rest.width, 46 * unit), 1.25, 1)
        yield Label(name, self.title, 19, "ink", "left", "Bold")
        yield Label(line, self.news, 15, "soft", "left")


def game_tile(go: Navigator, game: str) -> Tile:
    kind, words, saved = GAMES[game], tr("Play"), go.host.store.games.offered(game)
    tagline = design_of(kind).tagline
    if saved:
        words = tr("Continue · {percent}%", percent=round(saved.progress * 100))
        tagline = tr("Your game in hand: {way}", way=stored_way(saved.board).title)
    return Tile(
        game,
        kind.title,
        tagline,
        partial(miniature, kind),
        words,
        lambda: go.play(go.host.resume(game)),
        lambda: go.stage.open(NewGame(go, game)),
        partial(go.help, game),
        resumes=saved.id if saved else "",
    )


def help_for(tiles: Sequence[Tile], cursor: object) -> None:
    next((tile for tile in tiles if tile.key == cursor), tiles[0]).help()
