"""Records what the game's own speaker plays, through SDL's driver that plays into a file."""

import os
import tempfile
import time
import wave
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.engine.audio.music import CALM, RATE, THEME, Cue
from game.engine.audio.sound import Sound
from game.modes.moon_run.cheers import GRADES, grade
from game.modes.moon_run.display import LAYERS

Script = Iterable[tuple[float, Cue | str | int]]
"""Music and sounds, each with its moment in seconds."""

_BYTES_A_SECOND, _BUFFER_MS = 4 * RATE, 16


def record(script: Script, seconds: float, music: float = 1, speed: int = 1) -> bytes:
    """At full volume, as 16-bit stereo. Time is the recording's own."""
    with tempfile.TemporaryDirectory() as folder:
        (device := Path(folder, "device")).touch()
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(device))
        os.environ.update(SDL_DISKAUDIODELAY=str(_BUFFER_MS // speed))
        sound, cue, to_come = Sound(), None, sorted(script, key=lambda each: each[0])
        sound.set_volume(1)
        give_up = time.monotonic() + 30 + 2 * seconds
        while (now := device.stat().st_size / _BYTES_A_SECOND) < seconds:
            if time.monotonic() > give_up:
                raise SystemExit("The speaker has stopped.")
            while to_come and to_come[0][0] <= now:
                if isinstance(what := to_come.pop(0)[1], Cue):
                    cue = what
                else:
                    sound.play(what)
            sound.accompany(cue, music)
            time.sleep(0.01)
        sound.close()
        return device.read_bytes()[: round(seconds * RATE) * 4]


def chain(
    piece: str, begins: float, cards: int, gap: float
) -> Iterator[tuple[float, Cue | str | int]]:
    """As a round of Moon Run plays it."""
    for length in range(1, cards + 1):
        at = begins + length * gap
        yield from ((at, "place"), (at, length - 1), (at, Cue(piece, LAYERS[: 1 + grade(length)])))
        if length in GRADES:
            yield at, f"chain-{grade(length)}"


def write_sample(path: Path) -> None:
    """The menu, a classic table, a long chain, the last seconds of a twist, and the win."""
    script: list[tuple[float, Cue | str | int]] = [(0, THEME)]
    script += (11, CALM), (15, "draw"), (16, "place"), (17.5, "refuse"), (19, "place")
    script += (21, Cue("run")), (21, "sweep"), (22.7, "deal"), *chain("run", 25, 14, gap=1.3)
    script += (45, Cue("twist", (*LAYERS[:2], "hurry"))), *((at, "pulse") for at in range(48, 54))
    script += (54, "reached"), (56.5, "win"), (56.5, THEME)
    with wave.open(str(path), "wb") as file:
        print("Recording for a minute...", flush=True)
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(record(script, seconds=60, music=0.7))
