"""Makes the books of graded deals in assets/books, or measures them. See docs/solver.md.

python tools/make_books.py crescent
python tools/make_books.py --measure
"""

import argparse
import sys
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import rules
from game.rules import Move, Position
from game.solver import book, solve
from game.solver.detours import replay, without_detours
from tools.players import Player, ordinary, planner

GAMES_A_GRADING = 24
_TRIES = 4
_NEAR_MISS = 0.15
"""The share of the cards that a lost game may leave, and still earn its deal another try."""


class Shelf(NamedTuple):
    name: str
    size: int
    fewest_wins: int
    most_wins: int

    def within_reach(self, wins: int, games: int) -> bool:
        """Whether a deal may yet belong here. One that falls two wins behind is given up."""
        on_course = self.fewest_wins * games / GAMES_A_GRADING - 2
        needed_by_now = self.fewest_wins - (GAMES_A_GRADING - games)
        return max(on_course, needed_by_now) <= wins <= self.most_wins


class Recipe(NamedTuple):
    game: str
    options: tuple[str, ...]
    shelves: tuple[Shelf, ...]
    states: int = 0
    """The solver's budget for proving a hard deal, where the player's lucky wins are too rare."""

    def deal(self, number: int) -> Position:
        return rules.deal(self.game, number, self.options)


def _shelves(sizes: tuple[int, int, int], easy: int, medium: tuple[int, int]) -> tuple[Shelf, ...]:
    return (
        Shelf("easy", sizes[0], easy, GAMES_A_GRADING),
        Shelf("medium", sizes[1], *medium),
        Shelf("hard", sizes[2], 0, 1),
    )


RECIPES = {
    book.book_name(recipe.game, recipe.options): recipe
    for recipe in (
        Recipe("circle-eight", (), _shelves((400, 300, 300), easy=18, medium=(6, 12))),
        Recipe("crescent", (), _shelves((100, 200, 200), easy=13, medium=(4, 7))),
        Recipe("trusty-twelve", (), _shelves((200, 100, 100), easy=16, medium=(6, 11))),
        Recipe("sir-tommy", (), _shelves((100, 100, 100), easy=12, medium=(5, 9))),
        Recipe("klondike", (), _shelves((150, 100, 100), 18, (5, 14)), 600),
        Recipe("klondike", ("draw-three",), _shelves((100, 100, 100), 16, (5, 13)), 600),
    )
}


def make(recipe: Recipe) -> book.Book:
    """Goes through the deals from number 1 until every shelf is full. The result repeats."""
    entries: book.Book = {}
    filled: Counter[str] = Counter()
    total = sum(shelf.size for shelf in recipe.shelves)
    with tqdm(total=total, desc=recipe.game, unit="deal", disable=None) as bar:
        for number in count(1):
            unfilled = [shelf for shelf in recipe.shelves if filled[shelf.name] < shelf.size]
            if not unfilled:
                break
            if entry := _graded(recipe, number, unfilled):
                entries[number] = entry
                filled[entry.shelf] += 1
                bar.update()
    return entries


def _graded(recipe: Recipe, number: int, shelves: list[Shelf]) -> book.Entry | None:
    start, rng = recipe.deal(number), Random(f"grade {number}")
    proof = _first_win(start, rng)
    if not proof and recipe.states and shelves[-1].name == "hard":
        proof = list(solve(start, states=recipe.states).moves)
    if not proof:
        return None
    wins: list[list[Move]] = []
    for games in range(1, GAMES_A_GRADING + 1):
        if (outcome := ordinary(start, rng)).won:
            wins.append(outcome.moves)
        shelves = [shelf for shelf in shelves if shelf.within_reach(len(wins), games)]
        if not shelves:
            return None
    line = without_detours(start, min([proof, *wins], key=len))
    if not replay(start, line)[-1].is_won:
        raise RuntimeError("a simulated player claimed a win that does not win")
    return book.Entry(shelves[0].name, " ".join(map(str, line)))


def _first_win(start: Position, rng: Random) -> list[Move] | None:
    """A cheap first look, since a forgiving deal seldom goes badly even once."""
    for _ in range(_TRIES):
        outcome = ordinary(start, rng)
        if outcome.won:
            return outcome.moves
        if outcome.cards_left > _NEAR_MISS * start.cards_left:
            break
    return None


def with_daily_deals(new: book.Book, old: book.Book, daily: list[int]) -> book.Book:
    """A date keeps its deal for ever, so the deal keeps its solution even if it loses its grade."""
    return {number: old[number]._replace(shelf="daily") for number in daily} | new


def measure(name: str, shelf: str, player: Player, games: int) -> tuple[float, float]:
    """The share of games won and the mean cards left, on seeds that grading never used."""
    numbers = [number for number, entry in book.book(name).items() if entry.shelf == shelf]
    outcomes = [
        player(RECIPES[name].deal(numbers[game % len(numbers)]), Random(f"measure {game}"))
        for game in range(games)
    ]
    return fmean(each.won for each in outcomes), fmean(each.cards_left for each in outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes the books of graded deals.")
    parser.add_argument("books", nargs="*", metavar="BOOK", help=f"of {', '.join(RECIPES)}")
    parser.add_argument("--measure", action="store_true", help="play the books as they are")
    arguments = parser.parse_args()
    if unknown := set(arguments.books) - set(RECIPES):
        parser.error(f"there is no book {min(unknown)!r}; the books are {', '.join(RECIPES)}")
    for name in arguments.books or RECIPES:
        if arguments.measure:
            _report(name)
        else:
            entries = make(RECIPES[name])
            entries = with_daily_deals(entries, book.book(name), book.daily_numbers(name))
            book.write(book.path(name), entries)


def _report(name: str) -> None:
    for player, games in ((ordinary, 600), (planner, 300)):
        for shelf in RECIPES[name].shelves:
            won, left = measure(name, shelf.name, player, games)
            print(f"{name}, {player.__name__}, {shelf.name}: {won:.1%} won, {left:.1f} cards left")


if __name__ == "__main__":
    main()
