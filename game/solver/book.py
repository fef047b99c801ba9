"""The books of winnable deals.

A book is gzipped text with a line for each deal: its grade, its number and the moves that win it.
Files beside it list the numbers that Today's deal cycles through.
"""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.cards import Move, Position
from game.cards.parts import part
from game.engine.paths import ASSETS
from game.solver.recipe import Recipe

BOOKS = ASSETS / "books"


class BookDeal(NamedTuple):
    grade: str
    """"easy", "medium" or "hard"; or "daily" for a deal that is kept only as a deal of the day."""
    notation: str

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(map(_parsed, self.notation.split()))


Book = dict[int, BookDeal]
_parsed = cache(Move.parse)


def recipes(kind: type[Position]) -> dict[str, Recipe]:
    """A game's books, by name."""
    own = part(kind, "book")
    return {"-".join([kind.game, *each.options]): each for each in (own.RECIPES if own else ())}


def book_name(kind: type[Position], options: tuple[str, ...]) -> str | None:
    """The book made for the most of these options, if there is one.

    An option with no book of its own uses the solutions of the game without it, so such an option
    may add legal moves but must never remove any.
    """
    fitting = {name: r.options for name, r in recipes(kind).items() if {*r.options} <= {*options}}
    return max(fitting, key=lambda name: len(fitting[name]), default=None)


def path(name: str) -> Path:
    return BOOKS / f"{name}.txt.gz"


def daily_path(name: str) -> Path:
    return BOOKS / f"{name}.daily.txt"


@cache
def book(name: str | None) -> Book:
    """Empty if there is none, or it has not been made yet."""
    return read(path(name)) if name and path(name).exists() else {}


@cache
def daily_numbers(name: str | None) -> list[int]:
    """The daily deals in order. Unlike a book, this list is never regenerated."""
    if not (name and daily_path(name).exists()):
        return []
    return [int(number) for number in daily_path(name).read_text("ascii").split()]


def week_path(name: str) -> Path:
    return BOOKS / f"{name}.week.txt"


@cache
def week_numbers(name: str | None) -> dict[str, list[int]]:
    """The daily deals of each grade, in order, for a game whose deals get harder through the week.

    Like `daily_numbers`, these lists must never change.
    """
    if not (name and week_path(name).exists()):
        return {}
    rows = map(str.split, week_path(name).read_text("ascii").splitlines())
    return {grade: [*map(int, numbers)] for grade, *numbers in rows}


def read(file: Path) -> Book:
    lines = gzip.decompress(file.read_bytes()).decode("ascii").splitlines()
    rows = (line.split(maxsplit=2) for line in lines)
    return {int(number): BookDeal(grade, notation) for grade, number, notation in rows}
