import zlib
from datetime import date, timedelta
from functools import reduce
from random import Random

import pytest
from rules_kit import VARIANTS

from game import rules
from game.cards import Position
from game.play import dealer
from game.play.playthrough import Deal, Grade
from game.solver.book import book, daily_numbers
from tools.make_books import BOOKS

FOUR_SUITS = ("spider", ())
WITH_DAILY_DEALS = [variant for variant in VARIANTS if variant != FOUR_SUITS]


def wins(deal):
    return reduce(Position.play, dealer.solution(deal), deal.start).is_won


@pytest.mark.parametrize(("game", "options"), WITH_DAILY_DEALS)
def test_graded_and_daily_deals_come_with_a_win(game, options):
    for grade in (Grade.EASY, Grade.MEDIUM, Grade.HARD):
        deal = dealer.graded(game, options, grade, [], Random(1))
        assert deal == Deal(rules.deal(game, deal.number, options), grade, deal.number)
        assert wins(deal)
    today = dealer.daily(game, options, date(2027, 2, 28))
    assert (today.grade, today.day) == (Grade.DAILY, date(2027, 2, 28))
    assert today.start.options == options
    assert wins(today)


def test_four_suits_have_one_proven_grade_and_no_daily_deal():
    assert dealer.grades(*FOUR_SUITS) == (Grade.HARD, Grade.RANDOM, Grade.CHOSEN)
    deal = dealer.graded(*FOUR_SUITS, Grade.EASY, [], Random(1))
    assert deal.grade is Grade.HARD
    assert wins(deal)


def test_each_round_uses_up_the_grade_and_no_deal_comes_straight_back():
    numbers = sorted(n for n, entry in book("sir-tommy").items() if entry.grade == "hard")
    met, dice = [999_999_999], Random(2)
    for _ in range(3 * len(numbers)):
        met.append(dealer.graded("sir-tommy", (), Grade.HARD, met, dice).number)
        assert met[-1] not in met[-20:-1]
    for first in range(1, len(met), len(numbers)):
        assert sorted(met[first : first + len(numbers)]) == numbers


def test_a_deal_replayed_many_times_does_not_return_before_the_others():
    numbers = [n for n, entry in book("sir-tommy").items() if entry.grade == "easy"]
    met = numbers[:1] * 5 + numbers[1:-1]
    assert dealer.graded("sir-tommy", (), Grade.EASY, met, Random(3)).number == numbers[-1]


def test_random_and_numbered_deals_are_any_deals():
    deal = dealer.graded("klondike", (), Grade.RANDOM, [], Random(4))
    assert deal.grade is Grade.RANDOM
    assert dealer.numbered("klondike", (), deal.number) == Deal(deal.start, number=deal.number)
    assert dealer.solution(deal) is None
    assert dealer.solution(Deal(deal.start)) is None


@pytest.mark.parametrize("grade", [Grade.DAILY, Grade.CHOSEN])
def test_only_grades_can_be_dealt_by(grade):
    with pytest.raises(ValueError, match="not a grade to deal by"):
        dealer.graded("crescent", (), grade, [], Random(5))


@pytest.mark.parametrize(
    ("name", "new_year", "checksum"),
    [
        ("circle-eight", 2808, 2526067203),
        ("crescent", 10194, 3213885079),
        ("trusty-twelve", 2533, 1304743914),
        ("sir-tommy", 327, 1942332788),
        ("klondike", 121, 4261109361),
        ("klondike-draw-three", 5540, 2946343886),
        ("forty-thieves", 269, 3238885037),
        ("spider-one-suit", 54, 3952556822),
        ("spider-two-suits", 34, 3498649439),
    ],
)
def test_a_date_keeps_its_deal_for_ever(name, new_year, checksum):
    """Players compare the day's deal across releases, so these values must never be updated."""
    game, recipe = BOOKS[name]
    assert dealer.daily(game, recipe.options, date(2027, 1, 1)).number == new_year
    assert zlib.crc32(str(daily_numbers(name)).encode()) == checksum


def test_four_suits_have_no_daily_deal():
    assert Grade.DAILY not in dealer.grades("spider", ())
    with pytest.raises(ValueError, match="spider has no daily deal"):
        dealer.daily("spider", (), date(2027, 1, 1))


@pytest.mark.parametrize(("game", "options"), WITH_DAILY_DEALS)
def test_no_daily_deal_repeats_for_months(game, options):
    cycle = 150 if game in ("spider", "forty-thieves") else 183
    days = [date(2027, 1, 1) + timedelta(n) for n in range(cycle)]
    assert len({dealer.daily(game, options, day).number for day in days}) == len(days)


@pytest.mark.parametrize(
    ("game", "checksum"), [("circle-eight", 3982959503), ("crescent", 226925813)]
)
def test_the_climbing_weeks_keep_their_deals_for_ever(game, checksum):
    """From the Sunday before the first. These values must never be updated either."""
    deals = [dealer.daily(game, (), date(2027, 1, 31) + timedelta(n)) for n in range(71)]
    assert "".join(deal.board[0] for deal in deals[1:]) == "eemmmhh" * 10
    assert zlib.crc32(str([deal.number for deal in deals]).encode()) == checksum
