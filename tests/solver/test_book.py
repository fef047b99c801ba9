from collections import Counter
from functools import reduce

import pytest

from game.cards import Position
from game.games import MAIN_GAMES
from game.solver import book
from game.solver.detours import without_detours
from tools.make_books import BOOKS, opening, write_book

PROMISED = {"circle-eight": 1000, "crescent": 500}
SMALLER = {
    "spider-one-suit": (50, 50, 50),
    "spider-two-suits": (50, 50, 50),
    "spider": (0, 0, 30),
    "forty-thieves": (50, 50, 50),
}


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_is_full(name):
    counts = Counter(entry.grade for entry in book.book(name).values())
    sizes = [counts[grade] for grade in ("easy", "medium", "hard")]
    least = SMALLER.get(name, (100, 100, 100))
    assert all(size >= promised for size, promised in zip(sizes, least, strict=True))
    assert sum(sizes) >= PROMISED.get(name, sum(least))
    assert set(book.daily_numbers(name)) <= set(book.book(name))


@pytest.mark.parametrize("name", BOOKS)
def test_every_solution_wins(name):
    for number, entry in book.book(name).items():
        assert reduce(Position.play, entry.moves, opening(name, number)).is_won, number


@pytest.mark.parametrize("name", BOOKS)
def test_solutions_have_no_detours(name):
    for number, entry in list(book.book(name).items())[:3]:
        assert len(without_detours(opening(name, number), entry.moves)) == len(entry.moves)


def test_every_file_among_the_books_belongs_to_a_listed_game():
    expected = {book.path(name) for name in BOOKS}
    expected |= {book.daily_path(name) for name, (_, recipe) in BOOKS.items() if recipe.daily}
    expected |= {book.week_path(name) for name in MAIN_GAMES}
    assert set(book.BOOKS.glob("[!.]*")) == expected


def test_a_book_is_read_as_it_was_written(tmp_path):
    entries = {7: book.BookDeal("hard", "draw w-t1"), 3: book.BookDeal("easy", "t2-t5x3 redeal")}
    write_book(tmp_path / "book", entries)
    assert book.read(tmp_path / "book") == entries
