"""Sound, through real processes and SDL's driver that plays into a file."""

import os
import subprocess
import sys
import wave
from array import array
from itertools import pairwise

import pytest

from game.engine.audio.sound import CHIME_STEPS, NAMES, Sound
from game.engine.paths import ASSETS
from tests.scenes.kit import eventually

GAME = """
import faulthandler, os, subprocess, sys, time
import game.engine.audio.sound
from game.engine.audio.sound import NAMES, Sound

speakers, start = [], subprocess.Popen
subprocess.Popen = lambda *command, **how: speakers.append(start(*command, **how)) or speakers[-1]

def await_its_end():
    while not speakers or speakers[-1].returncode is None:
        time.sleep(0.01)

def await_a_start(count):
    while len(speakers) < count:
        time.sleep(0.01)

game.engine.audio.sound.LINGER_SECONDS = 0.6
sound = Sound()
sound.set_volume(1)
for line in sys.stdin:
    faulthandler.dump_traceback_later(30, exit=True)  # A call that hangs fails its test.
    exec(line)
    print("done", flush=True)
"""


@pytest.fixture
def device(tmp_path):
    return tmp_path / "device"


@pytest.fixture
def start(device):
    games = []

    def start(driver="disk"):
        games.append(
            subprocess.Popen(
                [sys.executable, "-c", GAME],
                cwd=ASSETS.parent,
                env=os.environ | {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(device)},
                **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
                text=True,
            )
        )
        return games[-1]

    yield start
    for game in games:
        game.kill()


def do(game, line):
    print(line, file=game.stdin, flush=True)
    assert game.stdout.readline() == "done\n"


def ended(game):
    """What went to standard error. The speaker shares the game's output, so this awaits both."""
    return game.communicate(timeout=30)[1]


def samples(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def is_heard(game, device):
    """Windows lets the device's file be read only once the speaker has left it, in the silence."""
    do(game, "await_its_end()")
    return any(device.read_bytes())


def test_muting_lets_the_device_go(start, device):
    do(game := start(), "game.engine.audio.sound.LINGER_SECONDS = 600; sound.play('chime', 99)")
    eventually(device.exists)
    do(game, "sound.set_volume(0); await_its_end()")
    assert ended(game) == ""


@pytest.mark.parametrize("end", ["", "speakers[0].kill(); "], ids=["silence", "kill"])
def test_the_device_is_let_go_and_the_next_sound_is_still_heard(start, device, end):
    do(game := start(), "game.engine.audio.sound.RETRY_SECONDS = 0; sound.get_ready()")
    eventually(device.exists)
    do(game, f"{end}await_its_end()")
    assert not is_heard(game, device)
    do(game, "sound.play('tap'); await_a_start(2)")
    assert is_heard(game, device)


def test_with_no_device_the_game_goes_on_in_silence_until_one_is_plugged_in(start, device):
    do(game := start(driver="none"), "sound.get_ready(); await_its_end()")
    do(game, "for name in NAMES: sound.play(name)")
    do(game, "assert len(speakers) == 1")
    do(game, "os.environ['SDL_AUDIODRIVER'] = 'disk'; game.engine.audio.sound.RETRY_SECONDS = 0")
    do(game, "sound.play('tap'); await_a_start(2)")
    assert is_heard(game, device)
    assert (ended(game), game.returncode) == ("", 0)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="a pipe that nobody reads is the stall")
@pytest.mark.parametrize("killed", [False, True])
def test_a_stalled_device_blocks_nothing_and_leaves_no_process(start, device, killed):
    os.mkfifo(device)
    game = start()
    do(game, "for name in NAMES * 500: sound.play(name)")
    if killed:
        game.kill()
    assert ended(game) == ""


def test_a_muted_game_starts_nothing(monkeypatch):
    monkeypatch.setattr("threading.Thread.start", lambda _: pytest.fail("a thread started"))
    sound = Sound()
    sound.set_volume(0)
    sound.get_ready()
    sound.play("win")
    sound.close()


def test_an_unknown_name_is_refused_even_when_muted():
    with pytest.raises(ValueError, match="no sound 'boom'"):
        Sound().play("boom")


@pytest.mark.parametrize("name", NAMES)
def test_each_sound_is_soft_and_starts_and_ends_without_a_click(name):
    levels = samples("chime-0" if name == "chime" else name)
    assert 2000 < max(map(abs, levels)) < 16384
    assert levels[0] == levels[-1] == 0


def test_the_chime_climbs():
    def crossings(step):
        return sum(a < 0 <= b for a, b in pairwise(samples(f"chime-{step}")[:4000]))

    assert all(low < high for low, high in pairwise(map(crossings, range(CHIME_STEPS))))
