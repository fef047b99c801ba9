"""Moves between places, and their notation."""

import re
from typing import NamedTuple

from game.cards.piles import STOCK, WASTE, Place
from game.engine.text import TextError, tr

# The letter s is left out, because moves to and from the stock are written "draw" and "redeal".
_PLACE = r"([a-rt-z])([1-9][0-9]?)?"
_NOTATION = re.compile(rf"{_PLACE}-{_PLACE}(?:x([1-9][0-9]?))?")


class Move(NamedTuple):
    source: Place
    target: Place
    cards: int = 1

    def __str__(self) -> str:
        if self == DRAW:
            return "draw"
        if self == REDEAL:
            return "redeal"
        return f"{self.source}-{self.target}" + (f"x{self.cards}" if self.cards > 1 else "")

    @property
    def route(self) -> str:
        """The kind of move: "tf" is any from the tableau to a foundation."""
        return self.source.kind + self.target.kind

    @staticmethod
    def parse(text: str) -> "Move":
        """
        >>> Move.parse("t2-t5x3").cards
        3
        """
        word = text.strip().lower()
        if word in ("draw", "redeal"):
            return DRAW if word == "draw" else REDEAL
        if not (match := _NOTATION.fullmatch(word)):
            why = tr("{word} is not a move; moves look like t3-f1, w-t4 or draw")
            raise TextError(why.format(word=repr(text[:20])))
        source, target = (Place(match[at], int(match[at + 1] or 0)) for at in (1, 3))
        return Move(source, target, int(match[5] or 1))


DRAW = Move(STOCK, WASTE)
REDEAL = Move(WASTE, STOCK)
"""DRAW and REDEAL are used in every game, even one that has no waste or no stock."""
