"""A second window, and the commands, beside a window that is open."""

import json
import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pygame
import pytest

from game import cli
from game.cards import DRAW
from game.store import Store
from game.store.ownership import Ownership
from tests.scenes.kit import drop, eventually, offers, record
from tests.store.playing import GAME, disk_full, line, typed_file, typed_game

RING = "circle-eight"


def newer_window(home, draws):
    Ownership(home)
    with closing(Store(home)) as store:
        game = store.games.in_hand(RING)
        for _ in range(draws):
            game.play(DRAW)
            store.games.save(game)
        store.household.add("Bo", 1)
        leaver = store.player
        store.household.update(replace(leaver, settings=replace(leaver.settings, large_print=True)))


def test_an_older_window_closes_and_overwrites_nothing_however_long_it_was_hung(start, home):
    older = start(RING, 7)
    older.play([DRAW] * 3)
    newer_window(home, draws=17)
    for key in (pygame.K_SPACE, pygame.K_m):
        older.key(key)
    assert not older.app.running
    later = start(RING)
    assert later.game.cursor == 20
    assert (later.profile.settings.large_print, later.profile.settings.muted) == (True, False)


def test_the_older_window_saves_its_clock_as_it_closes(start, home):
    older = start(RING, 7)
    older.play([DRAW])
    older.idle(7)
    Ownership(home)
    older.frame()
    assert not older.app.running
    assert start(RING).game.seconds == pytest.approx(7.5, abs=0.3)


def test_a_player_removed_in_the_newer_window_stays_removed(start, home):
    start(RING, 7).play([DRAW])
    newer_window(home, draws=0)
    with closing(Store(home)) as store:
        store.household.remove(store.player, date(2030, 3, 14))
    assert [player.name for player in start().profile.store.household.players()] == ["Bo"]


def test_a_window_that_cannot_save_stays_open_until_it_has(start, home, monkeypatch):
    monkeypatch.setattr("game.store.database.RETRY_SECONDS", 0)
    older = start(RING, 7)
    with disk_full(100):
        older.play([DRAW] * 2)
        Ownership(home)
        older.frame()
        assert older.app.running
    older.frame()
    assert not older.app.running
    assert start(RING).game.cursor == 2


@pytest.mark.parametrize("from_settings", [False, True])
def test_a_kiosk_is_never_closed_by_a_window_and_closes_none(start, home, from_settings):
    kiosk = start(kiosk=not from_settings)
    if from_settings:
        kiosk.app.computer.preview_kiosk()
    window = Ownership(home)
    kiosk.frame()
    assert kiosk.app.running
    start(kiosk=True)
    assert not window.lost


def run_import(home, file):
    assert cli.main(["import", str(file), "--data-dir", str(home)]) == 0


def test_the_menu_shows_what_a_command_imported(start, home, tmp_path):
    puppet = start()
    puppet.push("More games")
    run_import(home, typed_file(tmp_path / "a.json", typed_game(0, 10), name="Player 1"))
    puppet.frame()
    assert "Continue · 25%" in offers(puppet)


@pytest.mark.parametrize("covered", [False, True])
def test_the_table_takes_up_moves_that_a_command_imported(start, home, tmp_path, covered):
    puppet = start(GAME, 2)
    puppet.play(line(2)[:1], by_dragging=True)
    further = typed_game(0, 6) | {"id": puppet.game.id}
    puppet.push(*["Menu"] * covered)
    run_import(home, typed_file(tmp_path / "a.json", further, name="Player 1"))
    puppet.push(*["Carry on"] * covered)
    puppet.frame()
    assert puppet.game.played == line(2)[:6]


def test_settings_that_a_command_imported_are_not_overwritten(start, home, tmp_path):
    puppet, file = start(), tmp_path / "a.json"
    player = {"name": "Player 1", "settings": {"theme": "forest"}, "games": []}
    file.write_text(json.dumps({"format": 1, "players": [player]}))
    run_import(home, file)
    puppet.key(pygame.K_m)
    settings = start().profile.settings
    assert (settings.theme, settings.muted) == ("forest", True)


def test_an_export_beside_the_window_has_its_latest_move(start, home, capsys):
    puppet = start(RING, 7)
    puppet.play([DRAW] * 2)
    assert cli.main(["export", "--data-dir", str(home)]) == 0
    assert json.loads(capsys.readouterr().out)["players"][0]["games"][0]["moves"] == ["draw"] * 2
    puppet.frame()
    assert puppet.app.running


def test_a_dropped_file_shows_its_progress(start, tmp_path):
    puppet, shares = start(), set()
    games = [typed_game(0, 1, "lost")] * 20
    puppet.post(pygame.DROPFILE, file=str(typed_file(tmp_path / "a.json", *games, name="Player 1")))
    for then in ("Import", "OK"):
        shares.clear()
        eventually(
            lambda then=then: (
                puppet.frame() or shares.add(puppet.scene.progress) or then in offers(puppet)
            )
        )
        assert len(shares) > 10
        puppet.click(puppet.buttons_saying(then)[0].rect.center)
        puppet.idle(0.5 * (then == "OK"))
    assert record(puppet, GAME) == (20, 0)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="a pipe that nobody writes is the slow file")
def test_a_file_that_never_ends_holds_up_nothing_and_can_be_cancelled(start, tmp_path, helpers):
    os.mkfifo(tmp_path / "slow")
    puppet = start(RING, 7)
    puppet.post(pygame.DROPFILE, file=str(tmp_path / "slow"))
    puppet.wait(2)
    eventually(helpers)
    puppet.push("Cancel")
    puppet.play([DRAW])
    assert puppet.game.cursor == 1
    eventually(lambda: not helpers())


def test_an_import_that_is_cancelled_as_it_merges_leaves_no_part_of_it(start, home, tmp_path):
    puppet = start()
    drop(puppet, typed_file(tmp_path / "a.json", typed_game(0, 1, "lost"), name="Player 1"))
    with closing(sqlite3.connect(home / "household.sqlite3")) as obstacle:
        obstacle.execute("BEGIN IMMEDIATE")
        puppet.push("Import", "Cancel")
    puppet.frame()
    assert record(start(), GAME) == (0, 0)


def test_an_import_whose_process_dies_says_so(start, tmp_path, helpers):
    puppet = start()
    drop(puppet, typed_file(tmp_path / "a.json", typed_game()))
    for child in helpers():
        child.kill()
    eventually(lambda: puppet.idle(0.1) or "stopped unexpectedly" in puppet.words)
