"""What SDL is told as it starts. Under Cage 0.2, a window that libdecor frames never opens."""

import os
import re
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.engine.draw.window import Window

UNIT = Path(__file__).parent.parent / "docs" / "moonlit-kiosk.service"
LIBDECOR = "SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR"
WAYLAND = {"SDL_VIDEODRIVER": "wayland", "XDG_SESSION_TYPE": "wayland"}


def test_the_unit_turns_libdecor_off():
    lines = re.findall(r"^Environment=(.*)", UNIT.read_text(encoding="utf-8"), re.MULTILINE)
    assert f"{LIBDECOR}=0" in " ".join(lines).split()


@pytest.mark.parametrize(
    ("environment", "allowed"),
    [
        pytest.param(WAYLAND | {"WLR_LIBINPUT_NO_DEVICES": "1"}, "0", id="the unit of 2.0"),
        pytest.param(WAYLAND | {"XDG_CURRENT_DESKTOP": "GNOME"}, None, id="a desktop"),
        pytest.param(WAYLAND | {LIBDECOR: "1"}, "1", id="the player's own choice"),
        pytest.param({}, None, id="no driver asked for"),
    ],
)
def test_the_game_turns_libdecor_off_only_on_bare_wayland(monkeypatch, environment, allowed):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", dict(environment))
        patch.setattr("pygame.display.init", Mock(side_effect=InterruptedError))
        with pytest.raises(InterruptedError):
            Window(None)
        assert os.environ.get(LIBDECOR) == allowed
