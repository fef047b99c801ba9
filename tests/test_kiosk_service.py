"""The kiosk as a system service: under Cage, and watched for hanging."""

import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from game.engine.draw.window import Window
from game.kiosk.watchdog import Watchdog
from tests.scenes.kit import PATIENCE, eventually

ROOT = Path(__file__).parent.parent
UNIT = ROOT / "docs" / "moonlit-kiosk.service"
START = ROOT / "tools/packages/kiosk/usr/lib/moonlit-patience-kiosk/start"
LIBDECOR = "SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR"
WAYLAND = {"SDL_VIDEODRIVER": "wayland", "XDG_SESSION_TYPE": "wayland"}


linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def program(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


@pytest.fixture
def service(tmp_path_factory):
    """What systemd would give a service, with this checkout as the installed game."""
    folder = tmp_path_factory.mktemp("run")
    program(folder, "moonlit", f'exec {shlex.quote(sys.executable)} -m game "$@"')
    for name in ("pulseaudio", "pactl", "udevadm", "systemd-detect-virt"):
        program(folder, name, "true")
    env = {name: str(folder) for name in ("HOME", "XDG_RUNTIME_DIR", "STATE_DIRECTORY")}
    env |= {"PATH": f"{folder}:{os.defpath}", "PYTHONPATH": str(ROOT), "INVOCATION_ID": "1"}
    env |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "SDL_AUDIODRIVER": "dummy"}
    return folder, env | {"NOTIFY_SOCKET": str(folder / "notify")}


def the_manuals_unit(folder):
    unit = UNIT.read_text(encoding="utf-8").replace("/opt/moonlit/bin", str(folder))
    settings = " ".join(re.findall(r"^Environment=(.*)", unit, re.MULTILINE)).split()
    return ["env", *settings, *re.findall(r"^ExecStart=(.*)", unit, re.MULTILINE)[0].split()]


@pytest.mark.skipif(not all(map(shutil.which, ["cage", "grim"])), reason="needs cage and grim")
@pytest.mark.parametrize("command", [the_manuals_unit, lambda _: ["sh", START]])
def test_the_kiosk_shows_under_cage_and_reports_to_systemd(service, command):
    folder, env = service
    not_root = ["unshare", "--map-user=1000", "--map-group=1000"] if os.geteuid() == 0 else []

    def shows_the_night_sky():
        grim = ["grim", folder / "screen.png"]
        subprocess.check_call(grim, env=env | {"WAYLAND_DISPLAY": "wayland-0"}, timeout=PATIENCE)
        red, _, blue, _ = pygame.transform.average_color(pygame.image.load(grim[1]))
        return blue > red + 20

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(env["NOTIFY_SOCKET"])
        systemd.settimeout(PATIENCE)
        with subprocess.Popen([*not_root, *command(folder)], env=env, process_group=0) as cage:
            try:
                assert [systemd.recv(99), systemd.recv(99)] == [b"WATCHDOG=1"] * 2
                eventually(shows_the_night_sky)
            finally:
                os.killpg(cage.pid, signal.SIGKILL)


@linux
@pytest.mark.parametrize(
    ("devices", "is_virtual", "told"),
    [
        ("ID_INPUT_TOUCHSCREEN=1", "false", b"/"),
        ("ID_INPUT_JOYSTICK=1", "false", b"1/"),
        ("ID_INPUT_KEY=1", "true", b"/pixman"),
    ],
)
def test_cage_is_told_only_what_this_computer_needs(service, devices, is_virtual, told):
    folder, env = service
    del env["WLR_RENDERER"]
    program(folder, "udevadm", f"echo E: {devices}")
    program(folder, "systemd-detect-virt", is_virtual)
    program(folder, "cage", 'printf %s "$WLR_LIBINPUT_NO_DEVICES/$WLR_RENDERER"')
    assert subprocess.check_output(["sh", START], env=env) == told


@linux
@pytest.mark.parametrize("hangs", ["App.__init__", "App.draw"])
def test_a_kiosk_that_hangs_ends_with_a_traceback(service, hangs):
    folder, env = service
    script = f"""
import sys, time
from game.app.app import App
from game.cli import main
from game.kiosk import watchdog
def stuck(*_, **__):
    time.sleep({PATIENCE})
watchdog.PATIENCE, {hangs} = 0.5, stuck
main(sys.argv[1:])
"""
    command = [sys.executable, "-c", script, "--kiosk", "--data-dir", folder]
    env |= {"SDL_VIDEODRIVER": "dummy"}
    ended = subprocess.run(command, env=env, capture_output=True, timeout=PATIENCE, check=False)
    assert ended.returncode == 1
    assert b"Timeout" in ended.stderr


def test_a_kiosk_that_is_no_service_is_never_ended(monkeypatch):
    monkeypatch.delenv("INVOCATION_ID", raising=False)
    monkeypatch.setattr("faulthandler.dump_traceback_later", timer := Mock())
    Watchdog().feed()
    assert timer.call_count == 0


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
