"""What was stored in format 2, which every later release must read alike. Never update it."""

import shutil
from copy import deepcopy
from pathlib import Path

import pytest

from game import cli
from tests.released import format_2
from tests.released.test_promises import exported, like, recorded
from tests.scenes.devices import Taps

HERE = Path(__file__).parent / "format-2"
RECORDED = recorded(HERE / "answers.json")
EXPORT = recorded(HERE / "export.json")


@pytest.fixture
def data(tmp_path):
    return Path(shutil.copytree(HERE / "data", tmp_path / "data"))


def stored(household):
    """Without what was never stored, but worked out by replaying the first edition of Moon Run."""
    household = deepcopy(household)
    for run in (run for player in household["players"] for run in player["runs_in_hand"]):
        del run["lives"], run["charms"]
    match = household["match_in_hand"]
    del match["next_up"]
    match["plays"] = [{k: play[k] for k in ("actions", "score")} for play in match["plays"]]
    return household


def test_a_household_left_by_a_kill_opens_whole(data):
    expected = stored(RECORDED["household"])
    assert like(format_2.household(data), expected) == expected


def test_a_player_is_told_once_that_their_run_was_closed_and_finds_it_in_the_history(data, start):
    for told in (True, False):
        (puppet := start(folder=data, asks=True)).push("Ann")
        puppet.idle(0.1)
        assert ("has been closed" in puppet.words) == told
    assert not [line for line in puppet.words.splitlines() if "round" in line or "To beat" in line]
    Taps(puppet).push("Statistics", "Moon Run")
    assert "9,380" not in puppet.words
    Taps(puppet).push("runs")
    lines = puppet.words.splitlines()
    assert {"Moon Run · First edition", "9,380", "9,540", "Match · First edition"} <= set(lines)


def test_a_kiosk_opens_whole(data):
    assert like(format_2.kiosk(data), RECORDED["kiosk"]) == RECORDED["kiosk"]


def test_the_export_only_gains_keys(data, capsys):
    assert like(exported(data, capsys), EXPORT) == EXPORT


def test_an_export_is_imported_whole(tmp_path, capsys):
    assert cli.main(["import", str(HERE / "export.json"), "--data-dir", str(tmp_path)]) == 0
    assert like(exported(tmp_path, capsys), EXPORT) == EXPORT
