import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, nullcontext
from pathlib import Path

import pytest

from game.cli.backup import run_export, run_import
from game.play.playthrough import Grade
from game.store import Store, background, connections, files, opening
from game.store.database import Database
from game.store.schema import HOUSEHOLD
from tests.store.playing import (
    FILE,
    GAME,
    dealt,
    disk_full,
    dump,
    lost,
    merge,
    play,
    read_backup,
    read_only,
    sql,
    state,
    tally,
    typed_file,
    typed_game,
    won,
)

HERE = Path(__file__).parent


@pytest.fixture
def in_hand(launch):
    """An earlier run has left one win, this unfinished game, and an automatic backup."""
    store = launch()
    won(store)
    playthrough = play(store, dealt(store, 1), 4)
    store.close()
    return playthrough


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def use_everything(store):
    for player in store.household.players():
        store.household.switch(player)
    store.games.offered(GAME), store.games.in_hand(GAME), store.window
    (
        store.games.met(GAME),
        store.games.top_ten(GAME, (), Grade.EASY),
    )
    for record in store.games.history(GAME, (), 10):
        store.games.load(record.id)
    playthrough = play(store, dealt(store, 2), 2)
    assert store.games.in_hand(GAME).moves == playthrough.moves
    assert store.games.statistics(GAME, ()).played >= 0


# Kills, and two copies


@pytest.mark.skipif(sys.platform == "win32", reason="forks, to be quick")
@pytest.mark.parametrize(
    ("trial", "damaged", "report"),
    [("kills", False, "200 kills"), ("copies", False, "60 wins"), ("copies", True, "60 wins")],
)
def test_real_processes(folder, trial, damaged, report):
    if damaged:
        (folder / FILE).write_bytes(b"rubbish" * 999)
    command = [sys.executable, "-m", "tests.store.processes", trial, folder]
    run = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True, check=False)
    assert (run.stderr, run.stdout.strip()) == ("", report)
    assert len(list(folder.glob("*damaged*.sqlite3"))) == damaged


def test_a_game_won_in_two_windows_is_one_win(launch, in_hand):
    one, other = launch(), launch()
    mine, theirs, stale = (
        one.games.in_hand(GAME),
        other.games.in_hand(GAME),
        other.games.in_hand(GAME),
    )
    play(one, mine, 99)
    play(other, theirs, 99)
    play(other, stale)
    assert tally(one) == tally(other) == (2, 2)
    assert one.games.in_hand(GAME) is None


def test_two_windows_that_play_on_in_different_ways_keep_both_games(launch, in_hand):
    one, other = launch(), launch()
    mine, theirs = one.games.in_hand(GAME), other.games.in_hand(GAME)
    play(other, theirs, 17)
    assert one.plays.is_out_of_date(mine)
    mine.play(next(m for m in mine.position.legal_moves() if m != theirs.moves[mine.cursor]))
    one.games.save(mine)
    assert not one.plays.is_out_of_date(mine)
    kept = launch()
    assert [kept.games.load(game.id).moves for game in (mine, theirs)] == [mine.moves, theirs.moves]
    assert sql(kept.folder / FILE, "SELECT count(*) FROM plays") == [(3,)]


def test_a_game_left_in_one_window_can_still_be_won_in_the_other(launch, in_hand):
    one, other = launch(), launch()
    new = play(one, dealt(one, 2))
    play(other, in_hand, 99)
    assert tally(one) == (2, 2)
    assert other.games.in_hand(GAME).id == new.id


def test_play_goes_on_while_another_program_holds_the_lock(launch, folder, in_hand, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_SECONDS", 0.01)
    store = launch()
    with closing(sqlite3.connect(folder / FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(store, in_hand, 99)
        assert (store.database.saving, tally(store)) == (False, (2, 2))
    store.close()
    assert tally(launch()) == (2, 2)


# Damage

HARMS = {
    "overwritten": lambda content: b"not a database" * 99,
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "zeroed after its first page": lambda content: content[:4096].ljust(len(content), b"\0"),
    "a column renamed": lambda content: content.replace(b"checksum", b"checksun"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_file_is_set_aside_and_the_backup_takes_its_place(launch, folder, in_hand, harm):
    damaged = HARMS[harm]((folder / FILE).read_bytes())
    (folder / FILE).write_bytes(damaged)
    store = launch()
    assert "latest backup" in str(store.database.notice)
    assert (store.database.saving, tally(store)) == (True, (1, 1))
    assert state(store.games.in_hand(GAME)) == state(in_hand)
    [aside] = folder.glob("*damaged*.sqlite3")
    assert aside.read_bytes() == damaged
    store.close()
    assert launch().database.notice is None


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        lambda log: log.write_bytes(b""),
        lambda log: log.write_bytes(log.read_bytes()[:9000]),
        lambda log: log.write_bytes(b"x" + log.read_bytes()[1:]),
    ],
    ids=["deleted", "emptied", "cut short", "garbled"],
)
def test_a_lost_log_never_rolls_the_household_back_behind_its_backup(
    launch, folder, in_hand, harm, capsys
):
    store, killed = launch(), folder / "killed"
    run_import(
        folder, typed_file(folder / "fifty.json", *[typed_game(0, 1, "lost")] * 50, name="Player 1")
    )
    shutil.copytree(folder, killed, ignore=shutil.ignore_patterns("killed", "*-shm"))
    harm(killed / f"{FILE}-wal")
    with pytest.raises(ValueError, match="damaged"):
        run_export(killed, None)
    with closing(Store(killed)) as later:
        assert tally(later) == tally(store) == (51, 1)
        assert "latest backup" in str(later.database.notice)
    assert len(list(killed.glob("*damaged*.sqlite3"))) == 1


def test_a_backup_that_is_ahead_but_unsound_takes_nothing_away(launch, folder, in_hand):
    newest = files.backups(folder / FILE)[0]
    sql(newest, "UPDATE facts SET value = '999999' WHERE name = 'changes'")
    newest.write_bytes(newest.read_bytes()[:-4096] + bytes(4096))
    store = launch()
    assert (store.database.notice, tally(store)) == (None, (1, 1))


def test_a_damaged_backup_is_passed_over(launch, folder, in_hand):
    store = launch()
    play(store, in_hand, 99)
    store.close()
    for path in (folder / FILE, files.backups(folder / FILE)[0]):
        path.write_bytes(b"rubbish" * 999)
    assert tally(launch()) == (1, 1)


def test_damage_without_a_backup_starts_afresh(launch, folder):
    (folder / FILE).write_bytes(b"rubbish" * 999)
    store = launch()
    assert "no backup" in str(store.database.notice)
    use_everything(store)
    assert store.database.saving


@pytest.fixture
def hidden_damage(folder, in_hand, monkeypatch):
    """One index is zeroed, in a file too large to be checked at the launch."""
    monkeypatch.setattr(opening, "MOST_CHECKED_AT_ONCE", 0)
    path = folder / FILE
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'ranking'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def test_damage_met_in_mid_game_keeps_the_game(launch, folder, in_hand, hidden_damage):
    # Windows cannot set aside a file that another window has open, so there it opens later.
    store, other = launch(), None if os.name == "nt" else launch()
    store.household.switch(store.household.add("Bea", 1))
    playthrough = play(store, dealt(store))
    assert store.games.top_ten(GAME, (), Grade.EASY) == []
    assert "latest backup" in str(store.database.notice)
    play(store, playthrough)
    play(other or launch(), in_hand, 99)
    assert len(list(folder.glob("*damaged*.sqlite3"))) == 1

    again = launch()
    assert tally(again) == (2, 2)
    again.household.switch(store.player)
    assert state(again.games.in_hand(GAME)) == state(playthrough)


def test_unnoticed_damage_never_reaches_the_backups(launch, folder, in_hand, hidden_damage):
    store, backups = launch(), files.backups(folder / FILE)
    play(store, in_hand)
    store.close()
    assert files.backups(folder / FILE) == backups
    assert "latest backup" in str(launch().database.notice)


def test_random_damage_never_stops_play(folder, in_hand, monkeypatch):
    monkeypatch.setattr(opening, "MOST_CHECKED_AT_ONCE", 0)
    sound, chance = (folder / FILE).read_bytes(), random.Random(5)
    used = [place for place, byte in enumerate(sound) if byte]
    for trial in range(20):
        content, copy = bytearray(sound), folder / str(trial)
        for place in chance.sample(used, 2) + chance.sample(used[-2000:], 2):
            content[place] = chance.randrange(256)
        copy.mkdir()
        (copy / FILE).write_bytes(content)
        with closing(Store(copy)) as store:
            use_everything(store)


@pytest.mark.parametrize(
    "harm", ["log = 't1-t1'", "details = '{'", "cursor = 'x'", "seconds = x'ff'", "grade = 7"]
)
def test_one_unreadable_game_takes_no_other_with_it(launch, folder, in_hand, harm):
    sql(folder / FILE, f"UPDATE plays SET {harm} WHERE id = ?", in_hand.id)
    store = launch()
    assert store.games.offered(GAME) is store.games.in_hand(GAME) is None
    assert "set aside" in str(store.database.notice)
    use_everything(store)
    assert tally(store) == (1, 1)
    assert sql(folder / FILE, "SELECT aside FROM plays WHERE id = ?", in_hand.id) == [(1,)]


# Other formats


def test_a_newer_file_is_shown_but_left_untouched(launch, folder, in_hand, eager):
    sql(folder / FILE, "ALTER TABLE plays ADD COLUMN later")
    sql(folder / FILE, "DROP TABLE met")
    sql(folder / FILE, "PRAGMA user_version = 99")
    before = (folder / FILE).read_bytes(), sorted(folder.rglob("*"))
    store = launch()
    assert "newer version" in str(store.database.notice)
    assert (store.database.saving, tally(store)) == (False, (1, 1))
    use_everything(store)
    store.close()
    assert ((folder / FILE).read_bytes(), sorted(folder.rglob("*"))) == before


@pytest.fixture
def format_1(folder):
    with closing(sqlite3.connect(folder / FILE)) as db:
        db.executescript((HERE / "format-1.sql").read_text(encoding="utf-8"))


def test_format_1_opens_for_ever(launch, format_1):
    store = launch()
    assert store.database.notice is None
    assert (store.player.name, store.player.settings.volume) == ("Zoë", 3)
    assert (tally(store), store.window.width) == ((2, 1), 1024)
    assert [entry.name for entry in store.games.top_ten(GAME, (), Grade.EASY)] == ["Zoë"]
    playthrough = store.games.load(store.games.history(GAME, (), 1)[0].id)
    assert (len(playthrough.moves), playthrough.cursor) == (3, 2)


def test_a_copy_is_kept_for_good_before_a_migration(launch, folder, format_1):
    before = dump(folder / FILE)
    for nth in range(files.MOST_BACKUPS + 1):
        store = launch()
        dealt(store, nth)
        store.close()
    assert sql(folder / FILE, "PRAGMA user_version") == [(3,)]
    assert dump(folder / "backups" / "household-format-1.sqlite3") == before


def test_with_no_room_for_that_copy_the_file_is_shown_and_not_migrated(folder, format_1):
    (folder / "backups").write_text("a file where the folder should be")
    with closing(Store(folder)) as store:
        assert (store.database.saving, tally(store)) == (False, (2, 1))
    assert sql(folder / FILE, "PRAGMA user_version") == [(1,)]


def test_a_migration_is_whole_or_not_at_all(folder, format_1):
    def later(step):
        return HOUSEHOLD._replace(steps=(*HOUSEHOLD.steps, step))

    step, before = "ALTER TABLE plays ADD COLUMN stars DEFAULT 3", dump(folder / FILE)
    with pytest.raises(sqlite3.IntegrityError):
        opening.open_file(folder / FILE, later(f"{step}; UPDATE plays SET id = 1"), patience=0)
    assert dump(folder / FILE) == before
    Database(folder, later(step)).close()
    assert sql(folder / FILE, "SELECT sum(stars) FROM plays") == [(9,)]
    assert sql(folder / FILE, "PRAGMA user_version") == [(len(HOUSEHOLD.steps) + 1,)]


# Nowhere to write


@pytest.mark.parametrize("fault", ["read-only", "full", "full in mid-game"])
def test_play_goes_on_unsaved_and_is_saved_once_it_can_be(launch, folder, in_hand, eager, fault):
    backup = read_backup(typed_file(folder / "typed.json", typed_game()))
    store = launch() if fault == "full in mid-game" else None
    with read_only(folder) if fault == "read-only" else disk_full():
        store = store or launch()
        play(store, store.games.in_hand(GAME), 2)
        lost(store, 2)
        latest = play(store, dealt(store, 3), 2)
        store.household.add("Bea", 1)
        assert (store.database.saving, store.database.notice, tally(store)) == (False, None, (2, 1))
        with pytest.raises(ValueError, match="nothing was changed"):
            merge(store, backup)
    assert store.database.saving
    again = launch()
    assert tally(again) == (2, 1)
    assert state(again.games.in_hand(GAME)) == state(latest)
    assert [player.name for player in again.household.players()] == ["Player 1", "Bea"]


@pytest.mark.parametrize("fault", ["read-only", "full"])
def test_moves_left_in_the_log_by_a_kill_are_shown_on_such_a_disk(launch, folder, fault):
    store, killed = launch(), folder / "killed"
    playthrough = play(store, dealt(store), 3)
    shutil.copytree(folder, killed, ignore=shutil.ignore_patterns("killed", "backups"))
    folder.chmod(0o755)
    with read_only(killed) if fault == "read-only" else disk_full(), closing(Store(killed)) as late:
        assert not late.database.saving
        assert state(late.games.in_hand(GAME)) == state(playthrough)


def test_a_damaged_file_that_cannot_be_moved_is_stood_in_for(launch, folder, in_hand):
    (folder / FILE).write_bytes(b"rubbish" * 999)
    with read_only(folder):
        store = launch()
        assert "damaged" in str(store.database.notice)
        assert (store.database.saving, tally(store)) == (False, (1, 1))


@pytest.mark.parametrize("fault", [nullcontext, disk_full])
def test_a_folder_that_cannot_be_made_or_filled_still_plays(folder, fault):
    if fault is nullcontext:
        (folder / "data").touch()
    with fault(), closing(Store(folder / "data")) as store:
        use_everything(store)
        assert not store.database.saving


# The background sync


def test_the_file_is_written_in_a_mode_that_sqlite_documents_as_safe(folder):
    with closing(Database(folder, HOUSEHOLD)) as database:
        pragmas = "journal_mode", "synchronous", "wal_autocheckpoint", "checkpoint_fullfsync"
        found = database.read(lambda db: [db.execute(f"PRAGMA {p}").fetchone() for p in pragmas])
    assert found == [("wal",), (1,), (0,), (1,)]


def test_where_sqlite_grants_no_log_nothing_is_saved_and_the_cause_is_given(launch, monkeypatch):
    connect = connections.connect
    # Without locks SQLite has no shared memory, as on a network drive.
    monkeypatch.setattr(
        connections, "connect", lambda path, query="mode=rw": connect(path, f"{query}&nolock=1")
    )
    use_everything(store := launch())
    assert "as on a network drive" in str(store.database.why_not_saving)


def test_no_unsaved_change_is_dropped_however_many_follow_it(launch, in_hand):
    store = launch()
    with disk_full():
        store.household.add("Bea", 1)
        for _ in range(10_001):
            store.database.write(lambda db: None)
    store.close()
    assert [player.name for player in launch().household.players()] == ["Player 1", "Bea"]


def test_the_queue_of_unsaved_changes_holds_the_latest_of_each_game(launch, in_hand, eager):
    store = launch()
    with disk_full():
        first, second = store.games.in_hand(GAME), dealt(store, 2)
        for game in [first] * 2 + [second] * 20:
            store.games.save(play(store, game))
    assert store.database.saving
    assert [saved.cursor for saved in launch().plays.unfinished()] == [20, 6]


def test_a_backup_follows_a_move_on_another_thread(launch, folder, monkeypatch):
    monkeypatch.setattr(background, "PAUSE_SECONDS", 0.01)
    threads = set()
    monkeypatch.setattr("os.fsync", lambda _: threads.add(threading.current_thread()))
    dealt(launch())
    eventually(lambda: files.backups(folder / FILE))
    assert threads
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(
    "when", [{"QUIET_SECONDS": 0.01, "LONG_LOG_BYTES": 50_000}, {"MOST_LOG_BYTES": 50_000}]
)
def test_the_log_and_the_backups_stay_small(launch, folder, monkeypatch, when):
    for name, value in {"PAUSE_SECONDS": 0.01, **when}.items():
        monkeypatch.setattr(background, name, value)
    for nth in range(files.MOST_BACKUPS + 1):
        store = launch()
        play(store, dealt(store, nth), 99)
        eventually(lambda: (folder / f"{FILE}-wal").stat().st_size <= 50_000)
        store.close()
    assert len(list((folder / "backups").iterdir())) == files.MOST_BACKUPS
    assert sql(files.backups(folder / FILE)[0], "SELECT count(*) FROM plays") == [(nth + 1,)]


@pytest.mark.skipif(sys.platform == "win32", reason="forks, to be quick")
@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("pass", "Nothing was lost."),
        ("Profile.save = lambda *_: None", "a move that was shown is lost"),
    ],
)
def test_the_whole_game_is_killed_in_play_in_a_migration_and_in_a_take_over(fault, said):
    script = (
        f"from game.context.profile import Profile; from tools import kills; {fault}; kills.main()"
    )
    command = [sys.executable, "-c", script, "9"]
    run = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True, check=False)
    assert said in run.stdout + run.stderr


def test_a_damaged_file_is_left_to_the_process_that_is_repairing_it(
    launch, folder, in_hand, eager, monkeypatch
):
    monkeypatch.setattr("game.store.database.PATIENCE_SECONDS", 0)
    (folder / FILE).write_bytes(b"rubbish" * 999)
    with closing(sqlite3.connect(folder / f"{FILE}-lock")) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = launch()
        assert (store.database.saving, list(folder.glob("*damaged*"))) == (False, [])
    assert store.database.saving
    assert state(store.games.in_hand(GAME)) == state(in_hand)
