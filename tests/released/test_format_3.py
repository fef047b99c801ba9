"""What was stored in format 3, which every later release must read alike. Never update it."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import cli
from tests.released import format_3
from tests.released.test_promises import exported, like
from tests.scenes.devices import Taps
from tests.scenes.kit import TITLE, await_words

HERE = Path(__file__).parent / "format-3"
RECORDED = json.loads((HERE / "answers.json").read_bytes())
EXPORT = json.loads((HERE / "export.json").read_bytes())
LAST_DAY = format_3.DAYS[-1]


@pytest.fixture
def data(tmp_path):
    return Path(shutil.copytree(HERE / "data", tmp_path / "data"))


@pytest.fixture(autouse=True)
def on_the_last_day(monkeypatch):
    """From 13 May 2030, an export would rightly leave out Tom, who was removed 30 days before."""
    monkeypatch.setattr("game.cli.backup.date", SimpleNamespace(today=lambda: LAST_DAY))


def test_a_household_left_by_a_kill_opens_whole(data):
    assert like(format_3.household(data), RECORDED["household"]) == RECORDED["household"]


def test_a_run_that_was_stopped_in_a_round_goes_on_in_the_window(data, start):
    [mira] = (player for player in RECORDED["household"]["players"] if player["name"] == "Mira")
    then = mira["unfinished"]["runs"][0]
    Taps(puppet := start(folder=data, today=lambda: LAST_DAY)).push("moon-run")
    assert "Paused" in puppet.words
    run = puppet.activity.run
    assert like(format_3.run_state(run), then) == then
    puppet.push("Carry on")
    puppet.idle(TITLE)
    Taps(puppet).race()
    await_words(puppet, "Round cleared!")
    again = format_3.run_state(run)
    Taps(puppet := start(folder=data, today=lambda: LAST_DAY)).push("moon-run")
    assert format_3.run_state(puppet.activity.run) == again
    assert (again["id"], again["score"] > then["score"]) == (then["id"], True)


def test_a_kiosk_opens_whole(data):
    assert like(format_3.kiosk(data), RECORDED["kiosk"]) == RECORDED["kiosk"]


def test_the_export_only_gains_keys(data, capsys):
    assert like(exported(data, capsys), EXPORT) == EXPORT


def test_an_export_is_imported_whole(tmp_path, capsys):
    assert cli.main(["import", str(HERE / "export.json"), "--data-dir", str(tmp_path)]) == 0
    assert like(exported(tmp_path, capsys), EXPORT) == EXPORT
