"""Makes the books of graded deals in assets/books, or measures them. See docs/makers/solver.md.

python tools/make_books.py crescent
python tools/make_books.py --measure
"""

import argparse
import gzip
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import rules
from game.cards import Move, Position
from game.games import GAMES, MAIN_GAMES
from game.play.dealer import FIRST_CLIMB
from game.solver import book, solve
from game.solver.detours import replay, without_detours
from game.solver.recipe import GAMES_A_GRADING, GradeRecipe, Recipe
from tools.players import Player, ordinary, planner, second_pass_planner

_TRIES = 4
_HALF_A_YEAR = 182
_NEAR_MISS = 0.15
"""The share of the cards that a lost game may leave, and still earn its deal another try."""

BOOKS = {
    name: (game, recipe)
    for game, kind in GAMES.items()
    for name, recipe in book.recipes(kind).items()
}


class _Proven(NamedTuple):
    cards_left: int
    """By the ordinary player, in all its tries."""
    number: int
    start: Position
    win: tuple[Move, ...]


def opening(name: str, number: int) -> Position:
    game, recipe = BOOKS[name]
    return rules.deal(game, number, recipe.options)


def make(name: str, recipe: Recipe) -> book.Book:
    """Goes through the deals from number 1 until every grade is full. The result repeats."""
    total = sum(grade.size for grade in recipe.grades)
    starts = ((number, opening(name, number)) for number in count(1))
    watched = partial(tqdm, total=total, desc=name, unit="deal", disable=None)
    if recipe.grades[0].wins:
        return dict(watched(_graded_by_wins(starts, recipe)))
    if not recipe.states:
        raise ValueError(f"{name} is graded by progress, so its recipe needs states for the solver")
    return _graded_by_progress(watched(islice(_proven(starts, recipe.states), total)), recipe)


def _book_deal(grade: GradeRecipe, start: Position, win: Sequence[Move]) -> book.BookDeal:
    line = without_detours(start, win)
    if not replay(start, line)[-1].is_won:
        raise RuntimeError("a simulated player claimed a win that does not win")
    return book.BookDeal(grade.name, " ".join(map(str, line)))


def _proven(starts: Iterable[tuple[int, Position]], states: int) -> Iterator[_Proven]:
    for number, start in starts:
        if win := solve(start, states=states).moves:
            rng = Random(f"grade {number}")
            left = sum(ordinary(start, rng).cards_left for _ in range(GAMES_A_GRADING))
            yield _Proven(left, number, start, win)


def _graded_by_progress(deals: Iterable[_Proven], recipe: Recipe) -> book.Book:
    grades = [grade for grade in recipe.grades for _ in range(grade.size)]
    ranked = zip(grades, sorted(deals), strict=True)
    return {deal.number: _book_deal(grade, deal.start, deal.win) for grade, deal in ranked}


def _graded_by_wins(
    starts: Iterable[tuple[int, Position]], recipe: Recipe
) -> Iterator[tuple[int, book.BookDeal]]:
    filled: Counter[str] = Counter()
    for number, start in starts:
        if not (unfilled := [grade for grade in recipe.grades if filled[grade.name] < grade.size]):
            return
        if deal := _graded(start, Random(f"grade {number}"), unfilled, recipe.states):
            filled[deal.grade] += 1
            yield number, deal


def _graded(
    start: Position, rng: Random, grades: list[GradeRecipe], states: int
) -> book.BookDeal | None:
    fair = {grade: grade.fair_win(start) for grade in grades if grade.fair_win}
    if not (grades := [grade for grade in grades if fair.get(grade, True)]):
        return None
    proof = _first_win(start, rng)
    if not proof and fair.get(grades[-1]):
        proof, grades = list(fair[grades[-1]]), grades[-1:]
    if not proof and states and grades[-1].name == "hard":
        proof = list(solve(start, states=states).moves)
    if not proof:
        return None
    wins: list[list[Move]] = []
    for games in range(1, GAMES_A_GRADING + 1):
        if (outcome := ordinary(start, rng)).won:
            wins.append(outcome.moves)
        grades = [s for s in grades if s.wins and _within_reach(s.wins, len(wins), games)]
        if not grades:
            return None
    return _book_deal(grades[0], start, fair.get(grades[0]) or min([proof, *wins], key=len))


def _within_reach(wanted: range, wins: int, games: int) -> bool:
    """Whether a deal may yet belong to a grade. One that falls two wins behind is given up."""
    on_course = wanted.start * games / GAMES_A_GRADING - 2
    needed_by_now = wanted.start - (GAMES_A_GRADING - games)
    return max(on_course, needed_by_now) <= wins < wanted.stop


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
    return {number: old[number]._replace(grade="daily") for number in daily} | new


def daily_order(name: str, deals: book.Book) -> list[int]:
    """A new book's deals of the day: the forgiving ones, if they last half a year, or else all."""
    numbers = [number for number, deal in sorted(deals.items()) if deal.grade != "hard"]
    numbers = numbers if len(numbers) > _HALF_A_YEAR else sorted(deals)
    Random(name).shuffle(numbers)
    return numbers


def measure(name: str, grade: str, player: Player, games: int) -> tuple[float, float]:
    """The share of games won and the mean cards left, on seeds that grading never used."""
    numbers = [number for number, entry in book.book(name).items() if entry.grade == grade]
    outcomes = [
        player(opening(name, numbers[game % len(numbers)]), Random(f"measure {game}"))
        for game in range(games)
    ]
    return fmean(each.won for each in outcomes), fmean(each.cards_left for each in outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes the books of graded deals.")
    parser.add_argument("books", nargs="*", metavar="BOOK", help=f"of {', '.join(BOOKS)}")
    parser.add_argument("--measure", action="store_true", help="play the books as they are")
    arguments = parser.parse_args()
    if unknown := set(arguments.books) - set(BOOKS):
        parser.error(f"there is no book {min(unknown)!r}; the books are {', '.join(BOOKS)}")
    for name in arguments.books or BOOKS:
        if arguments.measure:
            _report(name)
        else:
            _remake(name, BOOKS[name][1])


def write_book(file: Path, entries: book.Book) -> None:
    rows = (f"{grade} {number} {moves}\n" for number, (grade, moves) in sorted(entries.items()))
    file.write_bytes(gzip.compress("".join(rows).encode("ascii"), mtime=0))


def write_week(name: str, deals: book.Book) -> None:
    """Each grade's deals of the day. A weekend's Circle Eight must yield to thought."""
    cycle, eve, lines = book.daily_numbers(name), FIRST_CLIMB.toordinal(), []
    # What has lately been a day's deal goes last.
    last_dealt = {cycle[day % len(cycle)]: day for day in range(eve - len(cycle), eve)}
    for grade in ("easy", "medium", "hard"):
        numbers = [number for number, deal in sorted(deals.items()) if deal.grade == grade]
        if (name, grade) == ("circle-eight", "hard"):
            numbers = [number for number in numbers if _rewards_planning(opening(name, number))]
        Random(f"{name} {grade}").shuffle(numbers)
        numbers.sort(key=lambda number: last_dealt.get(number, 0))
        lines.append(" ".join([grade, *map(str, numbers)]) + "\n")
    book.week_path(name).write_text("".join(lines), encoding="ascii", newline="\n")


def _rewards_planning(start: Position) -> bool:
    wins = sum(second_pass_planner(start, Random(tries)).won for tries in range(GAMES_A_GRADING))
    return wins >= GAMES_A_GRADING * 3 / 4


def _remake(name: str, recipe: Recipe) -> None:
    daily = book.daily_numbers(name)
    weekly = [number for numbers in book.week_numbers(name).values() for number in numbers]
    deals = with_daily_deals(make(name, recipe), book.book(name), daily + weekly)
    write_book(book.path(name), deals)
    if name in MAIN_GAMES and not weekly:
        write_week(name, deals)
    if recipe.daily and not daily:
        numbers = " ".join(map(str, daily_order(name, deals)))
        book.daily_path(name).write_text(f"{numbers}\n", encoding="ascii", newline="\n")


def _report(name: str) -> None:
    for player, games in ((ordinary, 600), (planner, 300)):
        for grade in BOOKS[name][1].grades:
            won, left = measure(name, grade.name, player, games)
            print(f"{name}, {player.__name__}, {grade.name}: {won:.1%} won, {left:.1f} cards left")


if __name__ == "__main__":
    main()
