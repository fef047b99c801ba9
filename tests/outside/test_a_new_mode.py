"""A mode from outside the package needs one line in the list, and nothing else."""

import json

import pytest

from game import cli, modes
from game.cards import DRAW
from game.scenes.waiting import Waiting
from tests.scenes.kit import await_job, await_words, drop, offers


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setattr(modes, "FOLDERS", [*modes.FOLDERS, "tests.outside.hat_trick"])


@pytest.fixture
def begun(start):
    (puppet := start()).push("Hat Trick")
    puppet.play([DRAW, "w-t3"])
    return puppet


def win(puppet):
    """The coach knows the goal."""
    game = puppet.game
    while not game.result:
        puppet.push("Hint")
        await_words(puppet, "Play it")
        puppet.push("Play it")
    await_words(puppet, "More games")


@pytest.mark.parametrize("size", [(1024, 600), (600, 1024)])
def test_it_has_its_place_on_the_menu(start, size):
    puppet = start(size=size)
    assert {"Hat Trick", "More games", "Match"} <= offers(puppet)
    assert puppet.stage.look.view.contains(puppet.scene.buttons()["hat trick"].rect)


def test_it_survives_a_restart_and_is_won_on_the_table(begun, start):
    (puppet := start()).push("Hat Trick")
    assert puppet.game.notation == ["draw", "w-t3"]
    win(puppet)
    assert "1 so far" in start().words


def test_it_goes_through_export_and_import(begun, start, home, tmp_path):
    file, there = tmp_path / "backup.json", tmp_path / "there"
    assert cli.main(["export", str(file), "--data-dir", str(home)]) == 0
    [entry] = json.loads(file.read_text())["players"][0]["hat_tricks"]
    assert (entry["number"], entry["moves"]) == (7, ["draw", "w-t3"])
    drop(puppet := start(folder=there), file)
    puppet.push("Import", "The same person")
    await_job(puppet)
    puppet.push("OK", "Hat Trick")
    assert puppet.game.notation == ["draw", "w-t3"]


def test_the_table_shows_its_goal_and_the_waiting_list_resumes_it(begun):
    assert "Place 3 cards without a break" in begun.words
    begun.push("Menu", "Main menu")
    begun.stage.open(Waiting(begun.app.screens))
    begun.push("Continue")
    assert begun.game.notation == ["draw", "w-t3"]


def test_a_key_that_is_taken_is_refused(monkeypatch):
    monkeypatch.setattr("tests.outside.hat_trick.saved.KIND.key", "puzzles")
    with pytest.raises(ValueError, match="one key"):
        modes.kinds()
