"""The books of winnable deals.

A book is gzipped text with a line for each deal: its shelf, its number and the moves that win it.
"""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.paths import ASSETS
from game.rules import Move

BOOKS = ASSETS / "books"


class Entry(NamedTuple):
    shelf: str
    """"easy", "medium" or "hard"; or "daily" for a deal that is kept only as a deal of the day."""
    notation: str

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(map(_parsed, self.notation.split()))


Book = dict[int, Entry]
_parsed = cache(Move.parse)


def book_name(game: str, options: tuple[str, ...]) -> str:
    """Other house rules only allow more moves, so the game's own book holds good for them."""
    return f"{game}-draw-three" if "draw-three" in options else game


def path(name: str) -> Path:
    return BOOKS / f"{name}.txt.gz"


@cache
def book(name: str) -> Book:
    return read(path(name))


@cache
def daily_numbers(name: str) -> list[int]:
    """The deals of the day, in their order. Unlike the books, these are never made again."""
    rows = map(str.split, (BOOKS / "daily.txt").read_text("ascii").splitlines())
    return next([int(number) for number in row[1:]] for row in rows if row[0] == name)


def read(file: Path) -> Book:
    lines = gzip.decompress(file.read_bytes()).decode("ascii").splitlines()
    rows = (line.split(maxsplit=2) for line in lines)
    return {int(number): Entry(shelf, notation) for shelf, number, notation in rows}


def write(file: Path, entries: Book) -> None:
    rows = (f"{shelf} {number} {moves}\n" for number, (shelf, moves) in sorted(entries.items()))
    file.write_bytes(gzip.compress("".join(rows).encode("ascii"), mtime=0))
