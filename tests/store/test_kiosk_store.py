import os
import time
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from game.kiosk import pin
from game.kiosk import store as kiosk
from game.kiosk.initials import checked_initials
from game.kiosk.store import KioskSettings, KioskStore
from game.kiosk.visitor import Visitor
from game.play.playthrough import Grade
from game.play.score import score
from game.store import Store
from game.store.records import Leaderboard
from game.store.saved_game import GAME as CLASSIC
from game.store.saved_play import SavedPlay
from tests.scenes.kit import eventually
from tests.store.playing import FILE, GAME, dealt, lost, play, read_only, sql, won

DAY = date(2030, 1, 2)
SCORE = SavedPlay("first", "games", "crescent", "cards", board="easy", score=50)


@pytest.fixture(autouse=True)
def quick_hash(monkeypatch):
    monkeypatch.setattr(pin, "ROUNDS", 10)


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr(time, "time", lambda: now[0] + 2e9)
    return now


def offer(booth, game):
    with closing((visitor := Visitor(booth, Random(), lambda: DAY)).store):
        visitor.save(CLASSIC, game)


def enter(booth, game, initials):
    offer(booth, game)
    booth.sign(game.id, initials)


def test_settings_are_kept_apart_from_the_households(launch, folder):
    assert launch(KioskStore).settings.idle_seconds == 90
    launch(KioskStore).update(KioskSettings(("crescent",), 45, 0))
    assert launch(KioskStore).settings == KioskSettings(("crescent",), 45, 0)
    assert not (folder / FILE).exists()


def test_settings_that_would_leave_nothing_to_play_fall_back(launch):
    booth = launch(KioskStore)
    booth.update(KioskSettings(("snap",), 0, 11))
    assert booth.settings == KioskSettings()


def test_a_board_keeps_its_best_ten(launch, folder, store):
    booth = launch(KioskStore)
    games = [lost(store, nth, moves=nth + 14, arcade=True) for nth in range(12)]
    for game in games:
        enter(booth, game, "ABCD")
        enter(booth, game, "TWO")
    best = sorted((score(game).total for game in games), reverse=True)[:10]
    top = booth.top_ten(GAME, (), Grade.EASY)
    assert [(entry.name, entry.score) for entry in top] == [("ABC", total) for total in best]
    assert sql(folder / "kiosk.sqlite3", "SELECT count(*) FROM scores") == [(10,)]
    offer(booth, worst := min(games, key=lambda game: score(game).total))
    assert not booth.is_unsigned(worst.id)
    assert [(board.game, str(board.title)[-4:]) for board in booth.boards()] == [(GAME, "Easy")]
    booth.clear_scores()
    assert booth.boards() == []
    offer(booth, worst)
    assert booth.is_unsigned(worst.id)


def test_only_a_finished_first_try_in_arcade_ranks(launch, store):
    booth = launch(KioskStore)
    for game in (
        won(store),
        won(store, arcade=True),
        play(store, dealt(store, 1, arcade=True), 20),
    ):
        offer(booth, game)
    assert booth.boards() == []


def test_a_trivial_score_does_not_rank(launch, store):
    booth = launch(KioskStore)
    for nth, moves in enumerate((1, 9)):
        offer(booth, lost(store, nth, moves=moves, arcade=True))
    assert booth.boards() == []


def test_one_deal_holds_one_place_with_its_best_score(launch):
    booth = launch(KioskStore)
    for moves, initials in ((20, "MID"), (30, "TOP"), (15, "LOW"), (30, "TIE")):
        with closing(Store(None)) as visit:
            enter(booth, lost(visit, moves=moves, arcade=True), initials)
    assert [entry.name for entry in booth.top_ten(GAME, (), Grade.EASY)] == ["TOP"]


@pytest.mark.parametrize("letters", ["ASS", "fuk", "KKKX"])
def test_rude_initials_are_refused_and_the_score_is_kept(launch, store, letters):
    booth, game = launch(KioskStore), won(store, arcade=True)
    with pytest.raises(ValueError, match="other letters"):
        enter(booth, game, letters)
    assert [entry.name for entry in booth.top_ten(GAME, (), Grade.EASY)] == ["???"]


def test_plays_are_counted_for_a_bounded_number_of_days(launch, monkeypatch):
    monkeypatch.setattr(kiosk, "MOST_DAYS", 2)
    booth = launch(KioskStore)
    for ago in (3, 2, 2, 0):
        booth.count_play(DAY - timedelta(ago), "spider" if ago else "runs")
    assert booth.plays_by_game(DAY, 4) == booth.plays_by_game(DAY, 3) == {"spider": 2, "runs": 1}
    assert booth.plays_by_game(DAY, 2) == {"runs": 1}
    assert booth.plays_by_game(DAY - timedelta(1), 2) == {"spider": 2}
    assert booth.plays(DAY, 4) == [(DAY - timedelta(3 - n), c) for n, c in enumerate([0, 2, 0, 1])]


@pytest.mark.parametrize("digits", ["", "123", "123456789", "12a4", "١٢٣٤", "1234\n"])
def test_a_pin_is_four_to_eight_digits(launch, digits):
    with pytest.raises(ValueError, match="4 to 8"):
        launch(KioskStore).set_pin(digits)


def test_a_pin_is_salted_and_seen_by_a_running_kiosk(launch, folder):
    running, staff, stored = launch(KioskStore), launch(KioskStore), set()
    assert not running.has_pin
    assert not running.try_pin("")
    for _ in range(2):
        staff.set_pin("04081516")
        stored.update(sql(folder / "kiosk.sqlite3", "SELECT value FROM facts WHERE name = 'pin'"))
    assert len(stored) == 2
    assert "04081516" not in str(stored)
    assert running.try_pin("04081516")
    staff.set_pin(None)
    assert not running.has_pin


def test_wrong_tries_are_slowed_across_restarts(launch, clock):
    booth, waits = launch(KioskStore), []
    booth.set_pin("1234")
    for _ in range(11):
        clock[0] += booth.pin_wait()
        assert not booth.try_pin("0000")
        waits.append(booth.pin_wait())
    assert waits == [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]
    booth.close()

    clock[0] = 5.0
    booth = launch(KioskStore)
    assert booth.pin_wait() == 300
    assert not booth.try_pin("1234")
    clock[0] += 300
    assert booth.try_pin("1234")
    assert booth.pin_wait() == 0


@pytest.mark.parametrize("restart", [False, True])
def test_wrong_tries_fade_with_time(launch, clock, restart):
    booth = launch(KioskStore)
    booth.set_pin("1234")
    for _ in range(30):
        clock[0] += booth.pin_wait()
        booth.try_pin("0000")
    clock[0] += 2 * 3600
    booth = launch(KioskStore) if restart else booth
    assert booth.pin_wait() == 0
    assert not booth.try_pin("1233")
    assert booth.pin_wait() == 1


@pytest.mark.parametrize("damaged", [False, True])
def test_a_read_only_kiosk_stays_locked_and_keeps_score(launch, folder, store, damaged):
    booth, game = launch(KioskStore), won(store, arcade=True)
    booth.set_pin("1234")
    booth.close()
    if damaged:
        (folder / "kiosk.sqlite3").write_bytes(b"rubbish" * 999)
    with read_only(folder):
        booth = launch(KioskStore)
        enter(booth, game, "ANN")
        assert booth.top_ten(GAME, (), Grade.EASY)[0].name == "ANN"
        assert booth.try_pin("1234")
        assert not booth.try_pin("4321")
        assert booth.pin_wait() > 0


def test_of_equal_scores_the_earlier_stands_higher_and_keeps_the_last_place(launch, store):
    booth = launch(KioskStore)
    for nth in range(11):
        enter(booth, lost(store, nth, moves=10, arcade=True), str(nth))
    top = booth.top_ten(GAME, (), Grade.EASY)
    assert len({entry.score for entry in top}) == 1
    assert [entry.name for entry in top] == [*"0123456789"]


def test_a_change_is_flushed_to_the_disk_without_waiting_for_the_system(
    launch, folder, monkeypatch
):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append(os.fstat(file).st_ino))
    launch(KioskStore).count_play(DAY, "runs")
    eventually(lambda: (folder / "kiosk.sqlite3-wal").stat().st_ino in flushed)


@pytest.fixture
def booth():
    with closing(KioskStore(None)) as booth:
        yield booth


def listed(booth):
    return [entry.game_id for board in booth.boards() for entry in board.scores]


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({}, ["first"]),
        ({"score": 51}, ["second"]),
        ({"cards": "others"}, ["first", "second"]),
        ({"board": "hard"}, ["first", "second"]),
        ({"options": "wrap"}, ["first", "second"]),
        ({"game": "circle-eight"}, ["second", "first"]),
    ],
    ids=str,
)
def test_a_score_is_beaten_only_on_its_own_board_and_cards(booth, change, kept):
    plays = SCORE, SCORE._replace(id="second", **change)
    for each in plays:
        booth.add_score(each)
    assert listed(booth) == kept
    assert [booth.is_beaten(each) for each in plays] == [each.id not in kept for each in plays]


def test_a_full_board_drops_its_own_lowest_score_and_no_other(booth):
    booth.add_score(SCORE._replace(board="hard", score=1))
    for points in range(10, 21):
        booth.add_score(SCORE._replace(id=str(points), cards=str(points), score=points))
    assert listed(booth) == [*map(str, range(20, 10, -1)), "first"]


def test_runs_come_first_and_those_of_the_first_edition_have_a_closed_board(booth):
    booth.add_score(SCORE)
    for name, edition, mode, number in (
        ("old", "1", "timed", 7),
        ("stroll", "2", "stroll", 7),
        ("seven", "2", "timed", 7),
        ("again", "2", "timed", 7),
        ("eight", "2", "timed", 8),
    ):
        booth.add_score(SavedPlay(name, "runs", "moon-run", "", edition, number=number, board=mode))
    assert listed(booth) == ["seven", "eight", "stroll", "old", "first"]
    assert [board.is_open for board in booth.boards()] == [True, True, False, True]


def test_a_visitor_is_you_only_beside_their_own_score_and_until_they_sign_it(booth):
    for name in ("theirs", "mine"):
        booth.add_score(SCORE._replace(id=name, cards=name, options="transfer,wrap"))
    board = Leaderboard("games", "crescent", "transfer,wrap", "easy")
    with closing((visitor := Visitor(booth, Random(0), lambda: DAY)).store):
        assert [entry.name for entry in visitor.top_ten(board, "mine")] == ["???", "You"]
        visitor.signer("mine")("ANN")
        assert [entry.name for entry in visitor.top_ten(board, "mine")] == ["???", "ANN"]
        assert visitor.signer("mine") is None


def test_a_visit_counts_each_begun_deal_once_and_banks_only_arcade_on_leaving(booth):
    visitor = Visitor(booth, Random(0), lambda: DAY)
    store = visitor.store
    games = [
        play(store, dealt(store, 0, arcade=True), 10),
        play(store, dealt(store, 1, arcade=True), 11),
        play(store, dealt(store, 2), 20),
        dealt(store, 3, arcade=True),
    ]
    for game in games * 2:
        visitor.save(CLASSIC, game)
    assert listed(booth) == []
    visitor.depart()
    assert listed(booth) == [games[1].id, games[0].id]
    assert booth.plays_by_game(DAY, 1) == {GAME: 3}


@pytest.mark.parametrize(("typed", "kept"), [("A\tB\nCD", "ABC"), ("CUB", "CUB"), ("AS", "AS")])
def test_initials_are_the_first_three_printable_letters_and_rude_only_as_a_whole(typed, kept):
    assert checked_initials(typed) == kept


@pytest.mark.parametrize(
    "settings", [KioskSettings(("spider",), 1, 0, 10), KioskSettings(("spider",), 86_400, 10, 0)]
)
def test_the_kiosks_settings_reach_their_limits_and_lose_only_an_unknown_game(booth, settings):
    booth.update(replace(settings, games=("snap", "spider")))
    assert booth.settings == settings


def test_four_hundred_days_are_kept_and_one_wrong_date_costs_only_the_oldest(booth):
    for ago in reversed(range(400)):
        booth.count_play(DAY - timedelta(ago), "runs")
    assert booth.plays_by_game(DAY, 999) == {"runs": 400}
    booth.count_play(date(2099, 1, 1), "runs")
    assert [count for _, count in booth.plays(DAY, 400)] == [0] + [1] * 399


@pytest.mark.parametrize(("quiet", "wait"), [(599, 8), (600, 4), (1199, 4), (1200, 2), (9000, 1)])
def test_one_wrong_try_is_forgotten_for_each_ten_quiet_minutes(clock, booth, quiet, wait):
    booth.set_pin("1234")
    for pause in (0, 1, 2, quiet):
        clock[0] += pause
        booth.try_pin("0000")
    assert booth.pin_wait() == wait


def test_a_try_during_the_wait_does_not_count_and_the_right_pin_clears_the_count(clock, booth):
    booth.set_pin("1234")
    waits = []
    for pause, digits in ((0, "0000"), (1, "0000"), (1, "0000"), (1, "1234"), (0, "0000")):
        clock[0] += pause
        booth.try_pin(digits)
        waits.append(booth.pin_wait())
    assert waits == [1, 2, 1, 0, 1]


def test_a_clock_that_is_set_back_does_not_lengthen_the_wait(clock, booth, monkeypatch):
    booth.set_pin("1234")
    clock[0] += 50
    booth.try_pin("0000")
    monkeypatch.setattr(time, "time", lambda: 0)
    assert booth.pin_wait() == 1
    clock[0] += 1
    assert booth.try_pin("1234")
