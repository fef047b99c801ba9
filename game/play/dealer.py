"""Choosing the next deal."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from random import Random

from game import rules
from game.cards import Move
from game.games import GAMES
from game.play.playthrough import Deal, Grade
from game.solver.book import book, book_name, daily_numbers, week_numbers

_SHELVES = (Grade.EASY, Grade.MEDIUM, Grade.HARD)
_WEEK = (Grade.EASY,) * 2 + (Grade.MEDIUM,) * 3 + (Grade.HARD,) * 2
FIRST_CLIMB = date(2027, 2, 1)
"""The Monday from which daily deals get harder through the week.

Earlier days are left as they were, because a date must always give the same deal.
"""
_RANDOM_DEALS = range(1, 1_000_000_000)
"""Nine digits at most, so that a number is easy to pass on to a friend."""


def _book_name(game: str, options: tuple[str, ...]) -> str | None:
    return book_name(GAMES[game], options)


@cache
def grades(game: str, options: tuple[str, ...]) -> tuple[Grade, ...]:
    """The ways in which a deal can be chosen. A game with no book has only RANDOM and CHOSEN."""
    name = _book_name(game, options)
    shelves = {deal.grade for deal in book(name).values()}
    proven = [grade for grade in _SHELVES if grade in shelves]
    daily = [Grade.DAILY] if daily_numbers(name) else []
    return (*proven, Grade.RANDOM, *daily, Grade.CHOSEN)


def nearest_grade(game: str, options: tuple[str, ...], grade: Grade) -> Grade:
    """The grade itself if the game has it, and otherwise the easiest that it has."""
    offered = grades(game, options)
    return grade if grade in offered else offered[0]


def graded(
    game: str, options: tuple[str, ...], grade: Grade, met: Sequence[int], rng: Random
) -> Deal:
    """An easy, medium, hard or random deal. `met` is the numbers dealt before, oldest first."""
    if grade in (Grade.DAILY, Grade.CHOSEN):
        raise ValueError(f"{grade} is not a grade to deal by; try easy, medium, hard or random")
    if (grade := nearest_grade(game, options, grade)) is Grade.RANDOM:
        number = any_number(rng)
    else:
        deals = book(_book_name(game, options))
        shelf = [number for number, deal in deals.items() if deal.grade == grade]
        number = rng.choice(_freshest(shelf, met))
    return _deal(game, options, number, grade)


def any_number(rng: Random) -> int:
    return rng.choice(_RANDOM_DEALS)


def _freshest(shelf: list[int], met: Sequence[int]) -> list[int]:
    """The deals that the player has been dealt least often.

    Once every deal has been dealt, only the half of those that were dealt longest ago is returned,
    so that none repeats soon.
    """
    times = Counter(met)
    fewest = min(times[number] for number in shelf)
    due = [number for number in shelf if times[number] == fewest]
    if not fewest:
        return due
    last_met = {number: turn for turn, number in enumerate(met)}
    return sorted(due, key=last_met.__getitem__)[: (len(due) + 1) // 2]


def grade_of_day(game: str, day: date) -> Grade | None:
    """The grade of a day's deal, or None if daily deals do not get harder through that week."""
    return _WEEK[day.weekday()] if day >= FIRST_CLIMB and week_numbers(game) else None


def daily(game: str, options: tuple[str, ...], day: date) -> Deal:
    """A winnable deal that is the same on every machine, and in every release."""
    if not (numbers := daily_numbers(_book_name(game, options))):
        raise ValueError(f"{game} has no daily deal with the options {list(options)}")
    number = numbers[day.toordinal() % len(numbers)]
    if grade := grade_of_day(game, day):
        weeks, weekday = divmod((day - FIRST_CLIMB).days, 7)
        turn = weeks * _WEEK.count(grade) + _WEEK[:weekday].count(grade)
        numbers = week_numbers(game)[grade]
        number = numbers[turn % len(numbers)]
    return _deal(game, options, number, Grade.DAILY, day)


def numbered(game: str, options: tuple[str, ...], number: int) -> Deal:
    return _deal(game, options, number, Grade.CHOSEN)


def _deal(
    game: str, options: tuple[str, ...], number: int, grade: Grade, day: date | None = None
) -> Deal:
    proven = book(_book_name(game, options)).get(number)
    shelf = Grade(proven.grade) if proven else Grade.RANDOM
    return Deal(rules.deal(game, number, options), grade, number, day, shelf)


def solution(deal: Deal) -> tuple[Move, ...] | None:
    """The moves that win a deal, if they are known."""
    if deal.number is None:
        return deal.line or None
    entry = book(_book_name(deal.start.game, deal.start.options)).get(deal.number)
    return entry.moves if entry else None
