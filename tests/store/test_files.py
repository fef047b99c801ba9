"""The files in the data folder and in Documents, and the queue of writes that wait for them."""

import json
import os
import sqlite3
import time
from contextlib import closing
from datetime import date
from unittest.mock import Mock

import pytest

from game import modes
from game.store import connections, files, importer, jobs, values
from game.store.database import Database
from game.store.ownership import Ownership
from game.store.schema import KIOSK
from tests.store.playing import FILE, sql


def backup_names(folder):
    return sorted(file.name for file in (folder / "backups").iterdir())


def test_a_backup_drops_only_its_own_databases_fourth_oldest_and_stale_drafts(launch, folder):
    launch().close()
    [first] = files.backups(folder / FILE)
    kept = ["fresh.part", "household-format-1.sqlite3", "kiosk-00000001.sqlite3"]
    for name in (*kept, "stale.part", "household-00000008.sqlite3", "household-00000009.sqlite3"):
        first.with_name(name).write_bytes(first.read_bytes())
    os.utime(first.with_name("stale.part"), (time.time() - 7200,) * 2)
    with closing(connections.connect(folder / FILE)) as db:
        files.back_up(db, folder / FILE)
    newest = [f"household-{number:08}.sqlite3" for number in (10, 9, 8)]
    assert backup_names(folder) == sorted(kept + newest)
    assert [file.name for file in files.copies(folder / FILE)] == [*newest, kept[1]]


def test_a_run_that_changes_nothing_makes_no_backup(launch, folder):
    for _ in range(2):
        launch().close()
    assert backup_names(folder) == ["household-00000001.sqlite3"]


def test_a_file_that_is_one_change_behind_its_backup_is_restored(launch, folder):
    launch().close()
    sql(folder / FILE, "UPDATE facts SET value = value - 1 WHERE name = 'changes'")
    assert "latest backup" in str(launch().database.notice)


def test_queued_writes_reach_the_file_once_and_in_order_with_the_latest_of_each_key(
    folder, eager, monkeypatch
):
    def append(letter):
        return lambda db: values.set_fact(db, "word", (values.fact(db, "word") or "") + letter)

    monkeypatch.setattr(connections, "LOCK_SECONDS", 0)
    path = folder / KIOSK.file_name
    with closing(Database(folder, KIOSK)) as database, closing(sqlite3.connect(path)) as other:
        for letters in ("abcd", "efgh"):
            other.execute("BEGIN IMMEDIATE")
            for letter, key in zip(letters, ("key", None, None, "key"), strict=True):
                database.write(append(letter), key)
            assert str(database.why_not_saving) == "another program is using the file"
            other.rollback()
            assert database.why_not_saving is None
        assert values.fact(other, "word") == "bcdfgh"


def test_only_the_newest_window_owns_the_folder_and_a_half_written_file_ousts_nobody(folder):
    windows = [Ownership(folder), Ownership(folder)]
    assert [window.lost for window in windows] == [True, False]
    (folder / "household.owner").write_bytes(b"half")
    assert [window.lost for window in windows] == [False, False]


def test_backups_saved_on_one_day_are_numbered_and_none_is_overwritten(launch, folder, tmp_path):
    launch()
    window = Mock()
    for day in (14, 14, 14, 15):
        jobs.save_backup(window, modes.kinds(), folder / FILE, tmp_path / "new", date(2030, 3, day))
    written = [call.args[0] for call in window.send.call_args_list]
    assert written == [
        jobs.Written(tmp_path / "new" / f"Moonlit Patience 2030-03-{ending}.json", 0, False)
        for ending in ("14", "14 (2)", "14 (3)", "15")
    ]
    assert json.loads(written[0].file.read_text())["players"][0]["name"] == "Player 1"


@pytest.mark.parametrize(("size", "too_large"), [(200_000_000, False), (200_000_001, True)])
def test_a_backup_may_be_two_hundred_megabytes(size, too_large):
    assert importer.is_too_large(size) == too_large
