"""The rules of every game, over immutable positions. Imports no pygame.

>>> position = deal("circle-eight", 7)
>>> [str(move) for move in position.legal_moves()]
['draw']
>>> from_dict(position.to_dict()) == position
True
"""

from game.rules.cards import Card, Pile
from game.rules.games import GAMES, deal
from game.rules.moves import DRAW, FOUNDATION, REDEAL, STOCK, TABLEAU, WASTE, Move, Place
from game.rules.notation import MOST_BYTES, from_dict, parse
from game.rules.position import Position
from game.rules.shuffle import LAST_DEAL

__all__ = [
    "DRAW",
    "FOUNDATION",
    "GAMES",
    "LAST_DEAL",
    "MOST_BYTES",
    "REDEAL",
    "STOCK",
    "TABLEAU",
    "WASTE",
    "Card",
    "Move",
    "Pile",
    "Place",
    "Position",
    "deal",
    "from_dict",
    "parse",
]
