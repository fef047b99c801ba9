"""A game that has only its rules and its table, and is added to nothing but the list."""

import json
import re
from pathlib import Path

import pygame
import pytest

from game import cli, rules
from game.games import GAMES, MAIN_GAMES
from game.play.playthrough import Grade
from game.solver import solve
from tests.outside.cells.rules import Cells
from tests.scenes.devices import Finger, Keyboard, Mouse, Taps
from tests.scenes.kit import await_words, figure, offers, record

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, Cells.game, Cells)


@pytest.fixture(scope="module")
def win():
    """The first deal whose win needs both cells, and that win."""
    for number in range(100):
        moves = solve(Cells.deal(number, ()), states=500).moves
        if {"c1", "c2"} <= {str(move.target) for move in moves}:
            return number, moves
    raise LookupError


def find(player):
    player.push("More games")
    while "cells" not in player.puppet.scene.buttons():
        player.push(("page", 1))


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard])
def test_it_is_played_from_the_menu_to_the_win_through_a_save_and_a_resume(start, win, device):
    number, moves = win
    half = [move.route for move in moves].index("tc") + 1
    find(player := device(start()))
    player.push(("new", "cells"), "By number", *str(number), "Done")
    player.play(moves[:half])
    left = player.puppet.game.position
    assert any(left.to_dict()["cells"])

    find(player := device(start()))
    player.push("cells")
    assert player.puppet.game.position == left
    player.play(solve(left, states=500).moves)
    await_words(player.puppet, "You won!")
    player.puppet.wait(1)
    assert figure(player.puppet, "Games won") == "1 of 1"


def test_with_no_book_it_deals_at_random_and_offers_no_grade(start):
    puppet = start("cells")
    assert puppet.game.deal.grade is Grade.RANDOM
    puppet.push("New")
    assert offers(puppet) == {"Back", "Relaxed", "Arcade", "Random", "By number"}


def test_it_has_help_a_guided_start_hints_and_refusals(start, win):
    puppet = start("cells", win[0])
    puppet.push("Help")
    puppet.frame()
    puppet.push("Guided start")
    assert "Park this card in a cell." in puppet.words
    puppet.play(["t1-c1", "t2-c1"], by_dragging=True)
    assert "That cell is full." in puppet.words
    puppet.key(pygame.K_h)
    await_words(puppet, "Play it")
    puppet.key(pygame.K_h)
    assert puppet.game.cursor == 2


def test_it_scores_in_arcade_and_is_in_the_statistics(start, win):
    start().choose_way("Arcade")
    Mouse(puppet := start("cells", win[0])).play(win[1])
    await_words(puppet, "Cards\n325")
    Taps(puppet).push("Menu", "Statistics", "Cells")
    assert "Cells" in puppet.words
    assert figure(puppet, "Won") == "1"


def test_it_is_written_read_exported_and_imported(start, win, home, tmp_path):
    position = rules.deal("cells", 1).play("t1-c2")
    assert rules.from_dict(json.loads(json.dumps(position.to_dict()))) == position
    with pytest.raises(ValueError, match=r"AS is not in this pack \(cell 1\)"):
        rules.from_dict(position.to_dict() | {"cells": ["AS", position.to_dict()["cells"][1]]})
    Mouse(start("cells", win[0])).play(win[1])
    file, elsewhere = str(tmp_path / "all.json"), tmp_path / "elsewhere"
    assert cli.main(["export", file, "--data-dir", str(home)]) == 0
    assert cli.main(["import", file, "--data-dir", str(elsewhere)]) == 0
    assert record(start(folder=elsewhere), "cells") == (1, 1)


def test_the_kiosk_shows_it_and_staff_can_switch_any_number_of_games(start, monkeypatch):
    for number in range(20):
        monkeypatch.setitem(GAMES, f"copy-{number}", Cells)
    kiosk = start(kiosk=True)
    kiosk.app.computer.set_pin("2468")
    kiosk.post(pygame.KEYDOWN, key=pygame.K_F10)
    kiosk.idle(3.5)
    kiosk.push(*"2468", "Done")
    staff = Taps(kiosk)
    for game in GAMES:
        if game not in kiosk.scene.buttons():
            staff.push(("page", 1))
        staff.push(*[game] * (game != "cells"))
    staff.push("Back")
    assert kiosk.profile.games == ("cells",)
    kiosk.wait(15)
    kiosk.key(pygame.K_RETURN)
    assert {"Cells", "Play", "New"} <= offers(kiosk)


@pytest.mark.parametrize("size", [(800, 480), (540, 960)], ids=str)
def test_the_menu_gives_play_and_new_to_any_number_of_games(start, monkeypatch, size):
    for number in range(20):
        monkeypatch.setitem(GAMES, f"copy-{number}", Cells)
    puppet = start(size=size)
    found = set(puppet.scene.buttons())
    assert len(puppet.scene.stops()) <= 15
    puppet.push("More games")
    for _ in range(5):
        puppet.frame()
        found |= Keyboard(puppet).ways().keys()
        Taps(puppet).push(("page", 1))
    assert found >= {*GAMES, *(("new", game) for game in GAMES)}


@pytest.mark.parametrize("game", [game for game in GAMES if game not in MAIN_GAMES])
def test_only_the_list_and_its_own_folder_name_a_relative(game):
    name = re.compile(game.replace("-", "[-_ ]?"), re.IGNORECASE)
    files = [*(ROOT / "game").rglob("*.py"), *(ROOT / "tools").rglob("*.py")]
    naming = {file for file in files if name.search(file.read_text("utf-8"))}
    folder = ROOT.joinpath(*GAMES[game].folder.split("."))
    assert {file for file in naming if file.parent != folder} == {folder.parent / "__init__.py"}
