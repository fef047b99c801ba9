"""Places on the table, and moves between them."""

import re
from typing import NamedTuple

TABLEAU, FOUNDATION = "t", "f"
_KIND_NAMES = {TABLEAU: "pile", FOUNDATION: "foundation", "s": "the stock", "w": "the waste"}
_NOTATION = re.compile(r"(w|[tf][1-9][0-9]?)-([tf][1-9][0-9]?)(?:x([1-9][0-9]?))?")


class Place(NamedTuple):
    kind: str
    number: int = 0
    """Counted from 1, as in the notation. The stock and the waste have none."""

    def __str__(self) -> str:
        return f"{self.kind}{self.number or ''}"

    @property
    def name(self) -> str:
        return f"{_KIND_NAMES[self.kind]} {self.number or ''}".rstrip()


STOCK, WASTE = Place("s"), Place("w")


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
        match = _NOTATION.fullmatch(word)
        if not match:
            raise ValueError(f"{text[:20]!r} is not a move; moves look like t3-f1, w-t4 or draw")
        source, target = (Place(end[0], int(end[1:] or 0)) for end in match.group(1, 2))
        return Move(source, target, int(match[3] or 1))


DRAW = Move(STOCK, WASTE)
REDEAL = Move(WASTE, STOCK)
