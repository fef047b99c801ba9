"""Which days count, which result stands for a day, and how the family is compared."""

from datetime import date, timedelta

import pytest

from game.modes.moon_run.course import RunType
from game.modes.moon_run.run import Run
from game.modes.today import results
from game.modes.today.rules import Done, longest_streak, streak
from game.play.playthrough import Result
from tests.modes.kit import DAY, days_run, ended, join, keep, play_the_deal, skipped_to


def ago(*days):
    return [DAY - timedelta(back) for back in days]


@pytest.mark.parametrize(
    ("back", "now", "best"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),
        ([2, 3], 0, 2),
        ([-1, 0, 1], 3, 3),
        ([-1, 1, 2], 1, 2),
        ([-2], 0, 1),
        ([0, 1, 3, 4, 5, 7], 2, 3),
        (range(80), 80, 80),
    ],
)
def test_a_streak_ends_at_the_first_gap(back, now, best):
    days = set(ago(*back))
    assert (streak(days, DAY), longest_streak(days)) == (now, best)


def test_a_late_day_joins_neither_the_streak_nor_the_best_one(profile):
    keep(profile, *map(days_run, ago(0, 0, 1, 3, 4, 5)))
    keep(profile, *(days_run(day, late=True) for day in ago(1, 2, 6)))
    assert (results.streak_of(profile), results.best_streak_of(profile)) == (2, 3)
    first = profile.player
    join(profile, "Bo")
    assert (results.streak_of(profile), results.best_streak_of(profile)) == (0, 0)
    assert results.streak_of(profile, first) == 2


def test_a_streak_that_ended_yesterday_is_counted_whole_however_long(profile):
    for back in range(1, 33):
        keep(profile, days_run(DAY - timedelta(back)))
        assert results.streak_of(profile) == back


def test_only_a_won_deal_or_a_tried_run_of_the_days_three_is_done(profile):
    play_the_deal(profile, "circle-eight", Result.LOST)
    play_the_deal(profile, "circle-eight", Result.WATCHED)
    play_the_deal(profile, "trusty-twelve")
    keep(profile, ended(Run(20300314, RunType.DAILY), 5), skipped_to(2, 20300314, RunType.DAILY))
    keep(profile, ended(skipped_to(2, 20300314), 5))
    assert results.done(profile.store, profile.player) == []
    score = play_the_deal(profile, "crescent", begun=date(2030, 3, 15))
    keep(profile, days_run(DAY, 40, again=True))
    assert results.done(profile.store, profile.player) == [
        Done(DAY, "crescent", late=True, again=False, seconds=75, score=score),
        Done(DAY, "moon-run", late=False, again=True, seconds=0, score=40),
    ]


def test_a_span_of_days_includes_both_its_ends_in_the_order_of_finishing(profile):
    keep(profile, *map(days_run, ago(0, 2, 1, 3, 4)))
    span = results.done(profile.store, profile.player, *ago(3, 1))
    assert [each.day for each in span] == ago(2, 1, 3)


def test_a_days_result_is_the_first_try_or_else_the_earliest_success(profile):
    keep(profile, *(days_run(day, 99) for day in ago(-1, 1)))
    standing = []
    for score, again in ((20, True), (30, True), (10, False), (40, True)):
        keep(profile, days_run(DAY, score, again=again))
        standing.append(results.of_the_day(profile.store, profile.player, DAY)["moon-run"].score)
    assert standing == [20, 20, 10, 10]


def test_the_family_stands_by_score_with_retries_last_and_the_removed_left_out(profile):
    play_the_deal(profile, "circle-eight")
    for name, score in {"Ann": 10, "Bo": 50, "Cy": 30, "Di": 60, "Ed": 99}.items():
        join(profile, name)
        keep(profile, days_run(DAY, score, again=name in ("Bo", "Di")))
    profile.store.household.remove(profile.player, DAY)
    family = results.standings(profile.store, "moon-run", DAY)
    assert [(player.name, done.score) for player, done in family] == [
        ("Cy", 30),
        ("Ann", 10),
        ("Di", 60),
        ("Bo", 50),
    ]
