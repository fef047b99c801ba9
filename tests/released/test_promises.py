"""The first release's answers, which every later one must give. Never update them."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from game import cli
from game.games import GAMES, MAIN_GAMES
from game.play import dealer
from tests.released import answers
from tests.released.answers import RULE_SETS

HERE = Path(__file__).parent


def recorded(file):
    """What a release said, less the two things that have since taken another form."""

    def today(data):
        data.pop("can_take_back", None)  # Leaving a game no longer loses it.
        if "theme" in data and (grade := data.pop("grade")) != "easy":
            data["grades"] = dict.fromkeys(GAMES, grade) | data.get("grades", {})
        return data

    return json.loads(file.read_bytes(), object_hook=today)


RECORDED, EXPORT = recorded(HERE / "answers.json"), recorded(HERE / "export.json")


def like(now, then):
    """`now`, without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: like(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(like, now, then))
    return now


@pytest.fixture
def data(tmp_path):
    return Path(shutil.copytree(HERE / "data", tmp_path / "data"))


def exported(folder, capsys):
    capsys.readouterr()
    assert cli.main(["export", "--data-dir", str(folder)]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("game", "options"), RULE_SETS, ids=str)
def test_the_api_and_the_days_deals(game, options, monkeypatch):
    name = " ".join((game, *options))
    assert answers.api(game, options) == RECORDED["api"][name]
    # The main games' later days have other cards, as the changelog says. The earlier ones must not.
    earlier = [date(2027, 1, 31) - timedelta(back) for back in range(0, 400, 9)]
    is_main = game in MAIN_GAMES
    dealt = [dealer.daily(game, options, day) for day in earlier if is_main]
    if is_main:
        monkeypatch.setattr(dealer, "FIRST_CLIMB", date.max)
    assert answers.daily_deals(game, options) == RECORDED["daily"][name]
    assert dealt == [dealer.daily(game, options, day) for day in earlier if is_main]


@pytest.mark.parametrize("line", RECORDED["commands"])
def test_the_commands(line):
    then = RECORDED["commands"][line]
    now = answers.command(line)
    assert set(now.pop("keys", ())) >= set(then.get("keys", ()))
    assert like(now, then) == {key: value for key, value in then.items() if key != "keys"}


@pytest.mark.parametrize("flags", RECORDED["tables"])
def test_the_flags_lead_to_the_same_table(flags, data, monkeypatch, start):
    launches = []
    monkeypatch.setattr("game.app.app.run", launches.append)
    assert cli.main([*flags.split(), "--data-dir", str(data)]) == 0
    puppet = start(**vars(launches[0]))
    assert puppet.game.position.to_dict() == RECORDED["tables"][flags]


def test_a_screenshot_has_the_size_asked_for(tmp_path):
    flags = f"--game klondike --deal 3 --size 640x480 --screenshot {tmp_path / 'table.png'}"
    assert cli.main(flags.split()) == 0
    assert pygame.image.load(tmp_path / "table.png").size == (640, 480)


def test_a_household_left_by_a_kill_opens_whole(data):
    now = answers.household(data)
    assert like(now, RECORDED["household"]) == RECORDED["household"]
    assert now["boards"].keys() == RECORDED["household"]["boards"].keys()


def test_a_kiosk_opens_whole(data):
    assert like(answers.kiosk(data), RECORDED["kiosk"]) == RECORDED["kiosk"]


def test_the_export_only_gains_keys(data, capsys):
    assert like(exported(data, capsys), EXPORT) == EXPORT


def test_an_export_is_imported_whole(tmp_path, capsys):
    assert cli.main(["import", str(HERE / "export.json"), "--data-dir", str(tmp_path)]) == 0
    assert like(exported(tmp_path, capsys), EXPORT) == EXPORT
