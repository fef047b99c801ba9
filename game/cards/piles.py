"""Kinds of pile, and places on the table. The four usual kinds are here; a game may add others."""

from typing import NamedTuple

from game.engine.text import Text, tr


class Place(NamedTuple):
    """One pile, as a move names it: t3, f1, w."""

    kind: str
    """The letter of its PileKind."""
    number: int = 0
    """Counted from 1. It is 0 for a pile that is the only one of its kind, such as the stock."""

    def __str__(self) -> str:
        return f"{self.kind}{self.number or ''}"


class PileKind(NamedTuple):
    letter: str
    """Its name in a move."""
    key: str
    """Its name in a written position."""
    name: Text
    """Its name for the player, with a `{number}` if there is a row of them."""
    row: int = 0
    """How many there are; 0 for a single pile that needs no number."""
    hides: bool = False
    """Whether cards may lie face down here, each turning up as it is uncovered."""

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(Place(self.letter, n + 1) for n in range(self.row)) or (Place(self.letter),)


TABLEAU, FOUNDATION = "t", "f"
STOCK, WASTE = Place("s"), Place("w")


def tableau(row: int, *, hides: bool = False) -> PileKind:
    return PileKind(TABLEAU, "tableau", tr("pile {number}"), row, hides)


def foundations(row: int) -> PileKind:
    return PileKind(FOUNDATION, "foundations", tr("foundation {number}"), row)


def stock() -> PileKind:
    return PileKind(STOCK.kind, "stock", tr("the stock"))


def waste() -> PileKind:
    return PileKind(WASTE.kind, "waste", tr("the waste"))
