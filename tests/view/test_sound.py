"""Sound, through real processes and SDL's driver that plays into a file."""

import os
import subprocess
import sys
from array import array

import pytest

from game.engine.audio.music import THEME
from game.engine.audio.sound import Sound
from game.engine.paths import ASSETS
from tests.scenes.kit import eventually

GAME = """
import faulthandler, os, subprocess, sys, time
import game.engine.audio.sound
from game.engine.audio.music import CALM, THEME, Cue
from game.engine.audio.sound import NAMES, Sound

speakers, start = [], subprocess.Popen
subprocess.Popen = lambda *command, **how: speakers.append(start(*command, **how)) or speakers[-1]

def await_its_end():
    while not speakers or speakers[-1].returncode is None:
        time.sleep(0.01)

def hold(cue, seconds):
    # Frames, until the device has had so many more seconds or has been let go.
    device = os.environ["SDL_DISKAUDIOFILE"]
    size = lambda: os.path.getsize(device) if os.path.exists(device) else 0
    enough = size() + seconds * 128_000
    sound.accompany(cue, 1)
    while size() < enough and not (speakers and speakers[-1].returncode is not None):
        sound.accompany(cue, 1)
        time.sleep(0.01)

def await_a_start(count):
    while len(speakers) < count:
        time.sleep(0.01)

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


def heard(game, device):
    """Windows lets the device's file be read only once the speaker has left it."""
    do(game, "sound.close(); await_its_end()")
    return array("h", device.read_bytes())


def test_muting_lets_the_device_go(start, device):
    do(game := start(), "sound.play(99)")
    eventually(device.exists)
    do(game, "sound.set_volume(0); await_its_end()")
    assert ended(game) == ""


@pytest.mark.parametrize("end", ["hold(None, 600)", "speakers[0].kill()"], ids=["silence", "kill"])
def test_the_device_is_let_go_and_the_next_sound_is_still_heard(start, device, end):
    do(game := start(), "sound.get_ready(); module = game.engine.audio.sound")
    eventually(device.exists)
    do(game, f"module.RETRY_SECONDS = module.LINGER_SECONDS = 0; {end}; await_its_end()")
    assert not any(device.read_bytes())
    device.unlink()
    do(game, "module.LINGER_SECONDS = 20; sound.play('tap'); await_a_start(2); hold(None, 0.5)")
    assert any(heard(game, device))


def test_music_keeps_the_device_changes_its_piece_and_falls_silent(start, device):
    do(game := start(), "game.engine.audio.sound.LINGER_SECONDS = 0; hold(THEME, 0.5)")
    do(game, "hold(Cue('run'), 3); game.engine.audio.sound.LINGER_SECONDS = 20; hold(None, 1.5)")
    do(game, "assert len(speakers) == 1 and speakers[0].returncode is None")
    samples, second = heard(game, device), 64_000
    assert any(samples[: second // 2])
    assert any(samples[-2 * second : -second * 3 // 2])
    assert not any(samples[-second // 4 :])


def test_with_no_device_the_game_goes_on_in_silence_until_one_is_plugged_in(start, device):
    do(game := start(driver="none"), "sound.get_ready(); await_its_end()")
    do(game, "for name in NAMES: sound.play(name)")
    do(game, "assert len(speakers) == 1")
    do(game, "os.environ['SDL_AUDIODRIVER'] = 'disk'; game.engine.audio.sound.RETRY_SECONDS = 0")
    do(game, "sound.play('tap'); await_a_start(2); hold(None, 0.5)")
    assert any(heard(game, device))
    assert (ended(game), game.returncode) == ("", 0)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="a pipe that nobody reads is the stall")
@pytest.mark.parametrize("killed", [False, True])
def test_a_stalled_device_blocks_nothing_and_leaves_no_process(start, device, killed):
    os.mkfifo(device)
    game = start()
    do(game, "sound.accompany(THEME, 1)")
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
    sound.accompany(THEME, 1)
    sound.close()


def test_an_unknown_name_is_refused_even_when_muted():
    with pytest.raises(ValueError, match="no sound 'boom'"):
        Sound().play("boom")
