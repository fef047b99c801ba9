"""Choosing the next deal."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from random import Random

from game import rules
from game.play.playthrough import Deal, Grade
from game.rules import Move
from game.solver.book import book, book_name, daily_numbers

_RANDOM_DEALS = range(1, 1_000_000_000)
"""Nine digits at most, so that a number is easy to pass on to a friend."""


def graded(
    game: str, options: tuple[str, ...], grade: Grade, met: Sequence[int], rng: Random
) -> Deal:
    """An easy, medium, hard or random deal. `met` is the numbers dealt before, oldest first."""
    if grade is Grade.RANDOM:
        number = rng.choice(_RANDOM_DEALS)
    else:
        entries = book(book_name(game, options))
        shelf = [number for number, entry in entries.items() if entry.shelf == grade]
        if grade is Grade.DAILY or not shelf:
            raise ValueError(f"{grade} is not a grade to deal by; try easy, medium, hard or random")
        number = rng.choice(_freshest(shelf, met))
    return Deal(rules.deal(game, number, options), grade, number)


def _freshest(shelf: list[int], met: Sequence[int]) -> list[int]:
    """The deals met least often. Once all are met, only the half of those met longest ago."""
    times = Counter(met)
    fewest = min(times[number] for number in shelf)
    due = [number for number in shelf if times[number] == fewest]
    if not fewest:
        return due
    last_met = {number: turn for turn, number in enumerate(met)}
    return sorted(due, key=last_met.__getitem__)[: (len(due) + 1) // 2]


def daily(game: str, options: tuple[str, ...], day: date) -> Deal:
    """A winnable deal that is the same on every machine, and in every release."""
    numbers = daily_numbers(book_name(game, options))
    number = numbers[day.toordinal() % len(numbers)]
    return Deal(rules.deal(game, number, options), Grade.DAILY, number, day)


def numbered(game: str, options: tuple[str, ...], number: int) -> Deal:
    return Deal(rules.deal(game, number, options), Grade.CHOSEN, number)


def solution(deal: Deal) -> tuple[Move, ...] | None:
    """The moves that win a deal, if it is in the book."""
    if deal.number is None:
        return None
    entry = book(book_name(deal.start.game, deal.start.options)).get(deal.number)
    return entry.moves if entry else None
