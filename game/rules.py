"""The public API of the rules: a position from a deal number or from JSON. Imports no pygame.

>>> position = deal("circle-eight", 7)
>>> [str(move) for move in position.legal_moves()]
['draw']
>>> from_dict(position.to_dict()) == position
True
"""

from collections.abc import Iterable

from game.cards import Position
from game.cards.notation import decoded, read_position
from game.cards.options import checked_options
from game.engine.text import TextError, tr
from game.games import game_named


def deal(game: str, number: int, options: Iterable[str] = ()) -> Position:
    """The opening position of a numbered deal: the same cards on every machine, for ever."""
    kind = game_named(game)
    return kind.deal(number, checked_options(kind, options))


def from_dict(data: object) -> Position:
    """The inverse of `Position.to_dict`. ValueError names what is wrong."""
    if not isinstance(data, dict) or "game" not in data:
        raise TextError(tr('a position is a JSON object with a "game" key'))
    return read_position(game_named(data["game"]), data)


def parse(content: bytes) -> Position:
    """The position in a file's bytes."""
    return from_dict(decoded(content))
