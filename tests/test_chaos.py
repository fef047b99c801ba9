import subprocess
import sys
from collections import Counter
from contextlib import closing
from random import Random

import pygame
import pytest
from rules_kit import changed

from game.app.launch import Launch
from game.context.profile import Profile
from game.engine.draw.canvas import Canvas
from game.kiosk.policy import Kiosk
from game.table.scene import Table
from game.view.board import Board
from tools import kiosk_week
from tools.chaos.checks import CheckError
from tools.chaos.monkey import Monkey
from tools.chaos.rig import Rig, scratch_machine
from tools.chaos.run import run
from tools.environment import ROOT


@pytest.fixture
def machine():
    with scratch_machine() as machine:
        yield machine


def rigged(machine, **launch):
    return closing(Rig(machine, Launch(machine.data, mute=True, **launch), Random(1)))


@pytest.fixture
def table(machine):
    with rigged(machine, game="klondike", number=1, size=(640, 480)) as rig:
        rig.settle()
        yield rig


@pytest.fixture
def kiosk(machine):
    machine.set_pin()
    with rigged(machine, kiosk=True) as rig:
        yield rig


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_play_breaks_nothing(machine, seed):
    run(machine, seed, 600)
    assert machine.events.total() >= 600
    assert len(machine.events) > 2
    assert len(machine.kinds) > 8


def test_a_seed_repeats(machine):
    run(machine, 4, 150)
    with scratch_machine() as other:
        run(other, 4, 150)
    assert (other.events, other.kinds) == (machine.events, machine.kinds)


def test_an_error_in_a_scene_ends_the_run(machine, monkeypatch):
    monkeypatch.setattr(Table, "handle", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(machine, 1, 600)


def test_a_lost_card_is_caught(table):
    position = table.game.position
    table.game.positions[0] = changed(position, stock=position.stock[1:])
    with pytest.raises(CheckError, match="missing or doubled"):
        table.aim((1, 1))


def test_an_unsaved_move_is_caught(table, monkeypatch):
    monkeypatch.setattr(Profile, "save", lambda _, kind, play: kind.saved(play))
    with pytest.raises(CheckError, match="saved game is not the one shown"):
        table.key(pygame.K_SPACE)


def test_a_visitors_unsaved_move_is_caught(kiosk, monkeypatch):
    kiosk.deal("klondike")
    monkeypatch.setattr(Profile, "save", lambda _, kind, play: kind.saved(play))
    with pytest.raises(CheckError, match="saved game is not the one shown"):
        kiosk.key(pygame.K_SPACE)


def test_a_lost_imported_move_is_caught(table):
    table.key(pygame.K_SPACE)
    game = table.game
    table.check_imported(game, game.moves)
    with pytest.raises(CheckError, match="imported move was lost"):
        table.check_imported(game, [*game.moves, game.position.legal_moves()[0]])


def test_a_card_that_stays_behind_is_caught(table, monkeypatch):
    monkeypatch.setattr(Board, "show", lambda board, to, *_: setattr(board, "position", to))
    with pytest.raises(CheckError, match="off its pose"):
        table.key(pygame.K_SPACE)


def test_a_picture_that_is_not_repainted_is_caught(table, monkeypatch):
    with monkeypatch.context() as fault:
        present = Canvas.present
        fault.setattr(Canvas, "present", lambda c, window, sky: present(c, window.copy(), sky))
        table.key(pygame.K_SPACE)
        table.settle()
    with pytest.raises(CheckError, match="picture is out of date"):
        table.check_picture()


def test_a_kiosk_that_lets_a_visitor_out_is_caught(kiosk, monkeypatch):
    monkeypatch.setattr(Kiosk, "intercept", lambda kiosk, intent: kiosk.computer.quit())
    with pytest.raises(CheckError, match="a visitor ended the kiosk"):
        kiosk.post(pygame.QUIT)


def test_staff_and_a_visitor_leave_the_kiosk_as_they_found_it(kiosk):
    kiosk_week.look_in(kiosk)
    kiosk_week.visit(kiosk, Monkey(kiosk, Random(1), Counter(), pin="0000"), acts=40)
    assert {"Attract (kiosk)", "TextEntry (kiosk)", "Menu (kiosk)"} <= set(kiosk.machine.events)


def test_a_leak_is_told_from_a_database_that_is_filling():
    settled = kiosk_week.Reading(*[10] * len(kiosk_week.Reading._fields))
    leaky = settled._replace(handles=12, log_kb=4000)
    days = [settled] * 3 + [leaky] * 5 + [leaky._replace(memory_mb=20)]
    assert kiosk_week.grown(days) == ["handles"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_the_game_is_killed_once_at_each_kind_of_moment():
    command = [sys.executable, "-m", "tools.kills", "3"]
    said = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert [line.split()[0] for line in said[-4:]] == ["1", "1", "1", "Nothing"]
