"""Backups, and what the player is told when something goes wrong."""

import json

import pytest

from game import cli
from game.cards import DRAW
from game.view.board import Board
from tests.scenes.kit import await_job, drop, fail, offers, stumble

RING = "circle-eight"


@pytest.fixture
def puppet(start):
    puppet = start(RING, 7)
    puppet.play([DRAW] * 2)
    return puppet


@pytest.fixture
def backup(puppet, documents):
    puppet.push("Menu", "Settings", "Computer", "Save a backup")
    await_job(puppet)
    (file,) = documents.iterdir()
    assert file.name in puppet.words
    return file


def test_a_backup_dropped_on_another_computer_is_offered_and_imported_once(backup, start, tmp_path):
    puppet = start(folder=tmp_path / "elsewhere")
    drop(puppet, backup)
    assert "1 player and 1 game" in puppet.words
    puppet.push("Not now")
    for added, answer in (("1 game added.", ["The same person"]), ("0 games added.", [])):
        drop(puppet, backup)
        puppet.push("Import", *answer)
        await_job(puppet)
        assert added in puppet.words
        puppet.push("OK")
    assert "Continue · 0%" in offers(puppet)


@pytest.mark.parametrize("content", [b"\x89PNG", b'{"format": 1}', None], ids=str)
def test_a_dropped_file_that_is_no_backup_is_refused_and_play_goes_on(puppet, tmp_path, content):
    if content:
        (tmp_path / "file").write_bytes(content)
    drop(puppet, tmp_path / "file")
    assert "That cannot be imported" in puppet.words
    puppet.push("OK")
    puppet.play([DRAW])
    assert puppet.game.cursor == 3


def test_backups_are_dated_and_never_overwritten(backup, puppet, documents):
    puppet.push("OK", "Save a backup")
    await_job(puppet)
    names = {f"Moonlit Patience 2030-03-14{end}.json" for end in ("", " (2)")}
    assert {file.name for file in documents.iterdir()} == names


def test_a_game_that_a_backup_gives_to_two_players_is_kept_for_both(backup, start):
    household = json.loads(backup.read_bytes())
    household["players"].append(household["players"][0] | {"id": "0123456789abcdef", "name": "Bo"})
    backup.write_text(json.dumps(household))
    drop(puppet := start(), backup)
    puppet.push("Import")
    await_job(puppet)
    for way in (["OK"], ["Players", "Bo", "Back"]):
        puppet.push(*way)
        assert "Continue · 0%" in offers(puppet)


def test_a_data_folder_that_is_a_file_is_refused_in_one_line(backup, capsys):
    assert cli.main(["export", "--data-dir", str(backup)]) == 2
    out, error = capsys.readouterr()
    assert (out, error) == ("", f"moonlit: --data-dir: {backup} is a file, not a folder\n")


def test_a_backup_that_cannot_be_written_says_so(puppet, documents):
    documents.write_text("a file where the folder should be")
    puppet.push("Menu", "Settings", "Computer", "Save a backup")
    await_job(puppet)
    assert "No backup was saved" in puppet.words


def test_an_error_is_logged_and_leads_back_to_the_saved_game(puppet, home, monkeypatch):
    with monkeypatch.context() as fault:
        fault.setattr(Board, "draw", fail)
        stumble(puppet)
    puppet.frame()
    assert "something went wrong" in puppet.words
    assert "InjectedError" in (home / "errors.log").read_text("utf-8")
    puppet.push("Back to my game")
    assert puppet.game.played == [DRAW] * 2


@pytest.mark.parametrize(("answer", "waiting"), [("Keep it for later", [2]), ("Put away", [])])
def test_only_its_player_puts_away_a_game_that_fails_every_time(
    puppet, monkeypatch, answer, waiting
):
    draw, cursed = Board.draw, puppet.game.position
    monkeypatch.setattr(
        Board,
        "draw",
        lambda board, *rest: (fail if board.position == cursed else draw)(board, *rest),
    )
    stumble(puppet)
    puppet.push("Back to my game")
    stumble(puppet)
    assert "keeps failing" in puppet.words
    puppet.push(answer)
    assert [saved.cursor for saved in puppet.profile.store.plays.unfinished()] == waiting
    assert ("Continue" in puppet.words) == bool(waiting)


def test_with_nowhere_to_save_the_game_plays_on_and_says_so(start, tmp_path):
    (tmp_path / "file").touch()
    puppet = start(folder=tmp_path / "file" / "data")
    assert "Not saving" in puppet.words
    puppet.push("Circle Eight")
    puppet.play([DRAW] * 2)
    assert {"Not saving", "0:01 · 2 moves"} <= set(puppet.words.splitlines())


def test_a_damaged_store_is_explained_once(start, home):
    home.mkdir()
    (home / "household.sqlite3").write_bytes(b"not a database" * 500)
    puppet = start()
    assert "damaged" in puppet.words
    puppet.push("OK", "Circle Eight")
    puppet.play([DRAW])
    assert "Continue · 0%" in offers(start())
