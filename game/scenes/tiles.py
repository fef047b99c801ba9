"""The menu's two kinds of button: a large `Tile` with a picture, and a small `MenuButton`."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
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
from game.scenes.new_game import NewGame
from game.view.design import design_of
from game.view.pictures import miniature

_LATELY, _A_HABIT = 30, 3
"""A game moves up the menu if it was _A_HABIT or more of the player's last _LATELY plays."""


def usual_and_others(go: Navigator, of_modes: Sequence[str]) -> tuple[list[str], list[str]]:
    """The keys of the tiles on the menu, and of those under More games.

    The main games and the modes come first, until the player makes a habit of others.
    """
    profile, games = go.host, go.host.games
    # A kiosk that offers neither main game puts its first two in their place.
    heroes = [game for game in games if game in MAIN_GAMES] or list(games[: len(MAIN_GAMES)])
    others = [game for game in games if game not in heroes]
    if not profile.at_home:
        # The modes come first, as they suit a visitor who has only a few minutes.
        return [*of_modes, *heroes], others
    played = Counter(profile.store.plays.lately(go.kinds, _LATELY))
    keys, count = [*heroes, *of_modes, *others], len(heroes) + len(of_modes)
    usual = sorted(keys, key=lambda key: -played[key] if played[key] >= _A_HABIT else 0)[:count]
    return usual, [key for key in keys if key not in usual]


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
        """With less room it does without its tagline, and then without its picture."""
        unit, inner = look.unit, inset(cell, (10 if look.scale == 1 else 6) * look.unit)
        is_wide, face = cell.width > 1.7 * cell.height, None
        if is_wide and inner.width > 420 * unit:
            face, inner = columns(inner, 1, 1.1, gap=10 * unit)
        has_tagline = inner.width > 200 * unit and inner.height > (112 if is_wide else 205) * unit
        words = size * (2.1 if has_tagline else 1.3) * unit
        if is_wide:
            inner = centred(inner, inner.width, words + 53 * unit)
        buttons, name = cut_bottom(inner, 46 * unit, 5 * unit)
        if not is_wide and name.height > words + 40 * unit:
            name, face = cut_bottom(name, words, 4 * unit)
        new, main = cut_right(buttons, min(80 * unit, buttons.width * 0.34), 6 * unit)
        yield Button(("tile", self.key), cell, self.title, self.play, style=Style.TILE, stop=False)
        if face:
            yield Picture(face, self.picture(face.size, look.theme, look.deck))
        if has_tagline:
            name, tagline = rows(name, 1.5, 1)
            yield Label(tagline, self.tagline, 15, "soft")
        yield Label(name, self.title, size, "gold", weight="Bold")
        icon = "play" if main.width > 170 * unit else ""
        yield Button(self.key, main, self.words, self.play, icon, Style.PRIMARY, about=self.title)
        yield Button(("new", self.key), new, tr("New"), self.new, "new", size=16, about=self.title)


class MenuButton(NamedTuple):
    """A small button with an icon and a line of news, which opens a page or resumes a play."""

    key: str
    title: Text
    icon: str
    news: Text
    open: Callable[[], None]
    resumes: str = ""
    """The id of the saved play that it carries on with, if any."""

    def widgets(self, cell: Rect, look: Look, zoom: float = 1) -> Iterator[Widget]:
        unit = look.unit * zoom
        yield Button(self.key, cell, self.title, self.open, style=Style.TILE)
        rest = cell.inflate(-20 * unit, 0)
        if rest.width > 180 * unit:
            face, rest = cut_left(rest, 36 * unit, 10 * unit)
            yield Picture(face, paint.icon(self.icon, round(30 * unit), look.theme.gold))
        name, line = rows(centred(rest, rest.width, 46 * unit), 1.25, 1)
        yield Label(name, self.title, 19 * zoom, "ink", "left", "Bold")
        yield Label(line, self.news, 15 * zoom, "soft", "left")


def tile_of(go: Navigator, key: str, of_modes: Mapping[str, Tile]) -> Tile:
    return of_modes.get(key) or _game_tile(go, key)


def _game_tile(go: Navigator, game: str) -> Tile:
    kind, words, saved = GAMES[game], tr("Play"), go.host.store.games.offered(game)
    tagline = design_of(kind).tagline
    if saved:
        words = tr("Continue · {percent}%", percent=round(saved.progress * 100))
        is_arcade = saved.board is not None
        tagline = tr("Your Arcade game is waiting.") if is_arcade else tr("Your game is waiting.")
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
