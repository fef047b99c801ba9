"""The parts that all games share: cards, piles, moves and the immutable Position."""

from game.cards.cards import ACE, BLACK, KING, RED, SUITS, Card, Identity, Pile, decks
from game.cards.moves import DRAW, REDEAL, Move
from game.cards.piles import FOUNDATION, STOCK, TABLEAU, WASTE, Place
from game.cards.position import Position
from game.cards.shuffle import LAST_DEAL

__all__ = [
    "ACE",
    "BLACK",
    "DRAW",
    "FOUNDATION",
    "KING",
    "LAST_DEAL",
    "RED",
    "REDEAL",
    "STOCK",
    "SUITS",
    "TABLEAU",
    "WASTE",
    "Card",
    "Identity",
    "Move",
    "Pile",
    "Place",
    "Position",
    "decks",
]
