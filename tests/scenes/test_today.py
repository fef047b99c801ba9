"""Today's deals and run, the days in a row, and the calendar."""

from datetime import date, timedelta

import pytest

from game.cards import DRAW
from game.modes.moon_run import progress
from game.modes.moon_run.course import RunType
from game.modes.today.results import streak_of
from game.modes.today.rules import streak
from game.play import dealer
from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, await_words, offers, record

DAY = date(2030, 3, 14)


def on(start, days_later):
    return start(today=lambda: DAY + timedelta(days_later))


def win(puppet, *way_in):
    Taps(puppet).push("Today", *way_in, "circle-eight")
    *most, last = dealer.solution(puppet.game.deal)
    for move in most:
        puppet.activity.play(move)
    puppet.play([last])
    await_words(puppet, "You won!")
    puppet.idle(1)
    puppet.push("Menu", "Today")


def finish_the_run(puppet, *way_in):
    Taps(puppet).push("Today", *way_in, "moon-run")
    puppet.idle(TITLE)
    Taps(puppet).race()
    await_words(puppet, "Round cleared!")
    Taps(puppet).push(puppet.activity.run.offer[0].key)
    Taps(puppet).push("pause", "End the run", "End the run")
    puppet.idle(2)
    said = puppet.words
    puppet.push("Menu", "Today")
    return said


def test_a_deal_or_the_run_keeps_the_streak_and_today_is_not_missed_until_it_is_over(start):
    win(on(start, 0))
    finish_the_run(puppet := on(start, 1))
    [score] = progress.record(puppet.profile.store, RunType.DAILY).recent
    assert {"2 days in a row", f"{score:,} points", "Medium, for midweek"} <= set(
        puppet.words.splitlines()
    )
    assert "Today\n2 days in a row" in on(start, 2).words
    assert streak_of(on(start, 3).profile) == 0


def test_a_streak_of_more_than_a_month_is_counted_whole(start):
    day = DAY
    profile = start(today=lambda: day).profile
    for _ in range(35):
        day += timedelta(1)
        game = profile.begin(dealer.daily("circle-eight", (), day))
        for move in dealer.solution(game.deal):
            game.play(move)
        profile.store.games.save(game)
    assert streak_of(profile) == 35


def test_a_missed_day_is_marked_as_late_and_mends_no_streak(start):
    win(on(start, 0))
    win(on(start, 2))
    win(puppet := on(start, 2), "15 March")
    puppet.push("15 March")
    assert "Played late" in puppet.words
    assert "1 day in a row" in puppet.words
    assert "17 March" not in offers(puppet)
    puppet = on(start, 2)
    assert "played late does not rank" in finish_the_run(puppet, "15 March")
    assert streak_of(puppet.profile) == 1


def test_replaying_a_lost_days_deal_on_another_day_is_late(start):
    Taps(puppet := on(start, 0)).push("Today", "circle-eight")
    puppet.play([DRAW])
    puppet.push("New", "Random", "Give it up")
    (puppet := on(start, 1)).push("Statistics", "Circle Eight", "History", "Replay")
    assert "Played late" in puppet.words


def test_a_deal_begun_on_its_day_counts_for_it_whenever_it_is_won(start):
    Taps(puppet := on(start, 0)).push("Today", "circle-eight")
    puppet.play([DRAW])
    Taps(puppet := on(start, 1)).push("Today", "14 March", "Continue")
    assert (puppet.game.cursor, puppet.game.deal.is_late) == (1, False)


def test_the_game_in_hand_waits_for_todays_deal(start):
    start("circle-eight", 7).play([DRAW])
    win(puppet := start())
    assert record(puppet, "circle-eight") == (1, 1)
    assert start("circle-eight").game.deal.number == 7


def test_it_shows_how_the_others_did(start):
    finish_the_run(puppet := start())
    puppet.push("Back", "Players", "Add a player", "B", "Done", "Back", "Today")
    assert "Player 1 47" in puppet.words


def test_the_day_turns_while_the_page_is_open(start):
    days = [DAY]
    win(puppet := start(today=lambda: days[-1]))
    days.append(DAY + timedelta(1))
    puppet.frame()
    assert "points" not in puppet.words


@pytest.mark.parametrize(("today", "expected"), [(13, 3), (14, 3), (15, 3), (16, 0)])
def test_a_journey_across_midnight_either_way_ends_no_streak(today, expected):
    assert (
        streak({DAY.replace(day=day) for day in (12, 13, 14)}, DAY.replace(day=today)) == expected
    )


def test_the_kiosk_has_no_today(start):
    (puppet := start(kiosk=True)).tap((500, 300))
    assert {"Today", "Puzzles", "Match", "Players"} & offers(puppet) == {"Puzzles", "Match"}


def test_the_same_deal_from_its_result_on_another_day_is_late(start):
    days = [DAY]
    (puppet := start(today=lambda: days[-1])).choose_way("Arcade")
    Taps(puppet).push("Today", "circle-eight")
    puppet.play([DRAW])
    Taps(puppet).push("end_game", 1)
    await_words(puppet, "Same deal")
    days.append(DAY + timedelta(1))
    puppet.push("Same deal")
    assert puppet.game.deal.is_late


def test_a_days_deal_is_of_the_variant_that_is_chosen(start):
    profile = (puppet := start()).profile
    puppet.app.screens.play(profile.daily("spider"))
    puppet.play([DRAW])
    profile.change(variants={"spider": "two-suits"})
    assert profile.daily("spider").deal.start.options == ("two-suits",)


def test_a_guided_start_keeps_the_cards_on_the_table(start):
    Taps(puppet := start()).push("Today", "circle-eight", "Help", "Guided start")
    assert puppet.game.deal.day == DAY
