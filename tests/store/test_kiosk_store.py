import os
import time
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from game.kiosk import pin
from game.kiosk import store as kiosk
from game.kiosk.store import KioskSettings, KioskStore
from game.kiosk.visitor import Visitor
from game.play.playthrough import Grade
from game.play.score import score
from game.store import Store
from game.store.saved_game import GAME as CLASSIC
from tests.scenes.kit import eventually
from tests.store.playing import FILE, GAME, dealt, lost, play, read_only, sql, won

DAY = date(2030, 1, 2)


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
