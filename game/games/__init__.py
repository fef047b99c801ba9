"""The list of all games, each of which is a folder here.

See "Adding a game" in docs/makers/architecture.md.
"""

from game.cards import Position
from game.engine.text import TextError, tr
from game.games.circle_eight.rules import CircleEight
from game.games.crescent.rules import Crescent
from game.games.forty_thieves.rules import FortyThieves
from game.games.klondike.rules import Klondike
from game.games.sir_tommy.rules import SirTommy
from game.games.spider.rules import Spider
from game.games.trusty_twelve.rules import TrustyTwelve

_MAIN = (CircleEight, Crescent)
_RELATIVES = (TrustyTwelve, SirTommy, Klondike, Spider, FortyThieves)

GAMES: dict[str, type[Position]] = {kind.game: kind for kind in (*_MAIN, *_RELATIVES)}
"""In the order of the menu."""
MAIN_GAMES = tuple(kind.game for kind in _MAIN)


def game_named(name: object) -> type[Position]:
    if isinstance(name, str) and (kind := GAMES.get(name.strip().lower())):
        return kind
    why = tr("there is no game {name}; the games are {games}")
    raise TextError(why.format(name=f"{name!r:.30}", games=", ".join(GAMES)))
