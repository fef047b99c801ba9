import io
import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image

from game.cli import main, shortcut

posix = pytest.mark.skipif(os.name == "nt", reason="runs a shell script")


@pytest.fixture(autouse=True)
def menu(tmp_path, monkeypatch):
    monkeypatch.setattr(shortcut, "user_applications_path", lambda: tmp_path / "menu")
    monkeypatch.setattr(shortcut, "user_data_path", lambda *_, **__: tmp_path)
    return tmp_path / "menu"


@pytest.fixture
def awkward_clone(tmp_path, monkeypatch):
    clone = tmp_path / """Zoë's 游戏 [1] "100%" $HOME \\ `x`"""
    clone.mkdir()
    (clone / "main.py").write_text("print('started')")
    monkeypatch.setattr(shortcut, "ASSETS", clone / "assets")


@pytest.fixture
def powershell(monkeypatch):
    """Stands in for it, and gives what it was asked."""

    def call(_, env, **__):
        asked.update(env)
        Path(env["MENU"], env["LINK"]).write_bytes(b"L\0\0\0")

    monkeypatch.setattr(subprocess, "call", call)
    return (asked := {})


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.usefixtures("powershell")
def test_the_launcher_is_added_once_and_removed(menu, capsys, monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    shortcut.run(remove=False)
    shortcut.run(remove=False)
    assert len(list(menu.iterdir())) == 1
    shortcut.run(remove=True)
    shortcut.run(remove=True)
    assert not list(menu.iterdir())
    assert "no launcher" in capsys.readouterr().out


@pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("desktop-file-validate", "gio"))),
    reason="needs a Linux desktop's tools",
)
def test_the_linux_entry_is_valid_and_launches(menu, awkward_clone):
    shortcut.run(remove=False)
    (entry,) = menu.iterdir()
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    assert subprocess.check_output(["gio", "launch", entry], timeout=30) == b"started\n"


@posix
def test_the_macos_bundle_has_the_icon_and_launches(menu, awkward_clone, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    shortcut.run(remove=False)
    contents = menu / "Moonlit Patience.app" / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    program = contents / "MacOS" / about["CFBundleExecutable"]
    assert subprocess.check_output([program]) == b"started\n"
    icon = Image.open(io.BytesIO((contents / "Resources" / about["CFBundleIconFile"]).read_bytes()))
    assert (icon.format, icon.convert("RGBA").size) == ("ICNS", (256, 256))
    shortcut.run(remove=True)
    assert not list(menu.iterdir())


def test_a_built_app_of_the_same_name_is_left_alone(menu, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    (menu / "Moonlit Patience.app").mkdir(parents=True)
    with pytest.raises(ValueError, match="stays as it is"):
        shortcut.run(remove=True)


def test_the_windows_link_is_asked_for_with_the_icon_and_no_console(monkeypatch, powershell):
    monkeypatch.setattr(sys, "platform", "win32")
    shortcut.run(remove=False)
    assert powershell["PROGRAM"].endswith("pythonw.exe")
    with Image.open(powershell["ICON"]) as icon:
        assert (icon.format, icon.convert("RGBA").size) == ("ICO", (256, 256))


@pytest.mark.parametrize("does", [{"return_value": 0}, {"side_effect": FileNotFoundError}])
def test_a_powershell_that_does_nothing_leaves_no_empty_link(menu, monkeypatch, does):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(subprocess, "call", Mock(**does))
    with pytest.raises(OSError):  # noqa: PT011
        shortcut.run(remove=False)
    assert not list(menu.iterdir())


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_the_kiosk_has_a_launcher_of_its_own(menu, monkeypatch, powershell, system):
    monkeypatch.setattr(sys, "platform", system)
    assert main(["shortcut"]) == 0
    (plain,) = menu.iterdir()
    assert main(["shortcut", "--kiosk"]) == 0
    locked = [
        file for file in menu.rglob("*") if file.is_file() and b"--kiosk" in file.read_bytes()
    ]
    assert len(locked) + powershell.get("ARGUMENTS", "").count("--kiosk") == 1
    assert len(list(menu.iterdir())) == 2
    assert main(["shortcut", "--kiosk", "--remove"]) == 0
    assert list(menu.iterdir()) == [plain]
