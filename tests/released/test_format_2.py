"""What was stored in format 2, which every later release must read alike. Never update it."""

import shutil
from pathlib import Path

import pytest

from game import cli
from tests.released import format_2
from tests.released.test_promises import exported, like, recorded

HERE = Path(__file__).parent / "format-2"
RECORDED = recorded(HERE / "answers.json")
EXPORT = recorded(HERE / "export.json")


@pytest.fixture
def data(tmp_path):
    return Path(shutil.copytree(HERE / "data", tmp_path / "data"))


def test_a_household_left_by_a_kill_opens_whole(data):
    assert like(format_2.household(data), RECORDED["household"]) == RECORDED["household"]


def test_a_kiosk_opens_whole(data):
    assert like(format_2.kiosk(data), RECORDED["kiosk"]) == RECORDED["kiosk"]


def test_the_export_only_gains_keys(data, capsys):
    assert like(exported(data, capsys), EXPORT) == EXPORT


def test_an_export_is_imported_whole(tmp_path, capsys):
    assert cli.main(["import", str(HERE / "export.json"), "--data-dir", str(tmp_path)]) == 0
    assert like(exported(tmp_path, capsys), EXPORT) == EXPORT
