from contextlib import closing
from dataclasses import replace

import pytest

from game.cli import main
from game.play.settings import Settings
from game.store import Store


@pytest.mark.parametrize(("flags", "is_personal"), [("", True), ("--game spider --deal 0", False)])
def test_a_screenshot_has_the_players_settings_unless_it_names_a_deal(
    start, tmp_path, flags, is_personal
):
    def shot():
        paths = ["--data-dir", str(tmp_path / "data"), "--screenshot", str(tmp_path / "shot.png")]
        assert main([*flags.split(), "--size=480x480", *paths]) == 0
        return (tmp_path / "shot.png").read_bytes()

    with closing(Store(tmp_path / "data")) as store:
        usual = shot()
        store.household.update(replace(store.player, settings=Settings(theme="daybreak")))
        assert (shot() != usual) == is_personal
