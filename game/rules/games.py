"""The games, by name."""

from collections.abc import Iterable

from game.rules.circle_eight import CircleEight
from game.rules.crescent import Crescent
from game.rules.klondike import Klondike
from game.rules.position import Position
from game.rules.sir_tommy import SirTommy
from game.rules.trusty_twelve import TrustyTwelve

GAMES: dict[str, type[Position]] = {
    kind.game: kind for kind in (CircleEight, Crescent, TrustyTwelve, SirTommy, Klondike)
}


def game_named(name: object) -> type[Position]:
    if isinstance(name, str) and (kind := GAMES.get(name.strip().lower())):
        return kind
    raise ValueError(f"there is no game {name!r:.30}; the games are {', '.join(GAMES)}")


def options_for(kind: type[Position], options: Iterable[object]) -> tuple[str, ...]:
    """The options in their sorted form, once each is known to be one of the game's."""
    names = sorted({str(option).strip().lower() for option in options})
    for name in names:
        if name not in kind.house_rules:
            offered = " and ".join(kind.house_rules) or "none"
            raise ValueError(f"{kind.title} has no option {name!r:.30}; it has {offered}")
    return tuple(names)


def deal(game: str, number: int, options: Iterable[str] = ()) -> Position:
    """The opening position of a numbered deal: the same cards on every machine, for ever."""
    kind = game_named(game)
    return kind.deal(number, options_for(kind, options))
