"""What can be known of the music without hearing it. All is measured as the game mixes it."""

import os
from collections.abc import Sequence

import numpy as np
import pygame

from game.engine.audio import music
from game.engine.audio.band import Band
from game.engine.audio.mixer import decode
from game.engine.audio.music import NOTES, RATE, SOUNDS, Cue
from tools.music.loudness import Samples, loudest, loudness
from tools.music.recording import chain, record
from tools.music.score import BARS, PIECES

_LAPTOP_HERTZ = 300


def _samples(raw: bytes | Sequence[int]) -> Samples:
    return np.frombuffer(raw, np.int16).reshape(-1, 2) / 32768


def _played(name: str, layers: Sequence[str], beats: int) -> tuple[Samples, list[Sequence[int]]]:
    band = Band(name, 0, decode)
    band.layers = layers
    samples, chords = zip(*(band.beat() for _ in range(beats)), strict=True)
    return _samples(b"".join(samples)), [*chords]


def _peak(samples: Samples) -> str:
    return f"{20 * np.log10(np.abs(samples).max()):.1f} dBFS"


def _clicks(samples: Samples, every: int) -> float:
    """The sharpest corner in the wave at each so many samples, against the sharpest nearby."""
    corners, wide = np.abs(np.diff(samples.sum(axis=1), 2)), RATE // 10

    def sharpness(at: int) -> float:
        nearby = max(corners[at - wide : at - 4].max(), corners[at + 4 : at + wide].max())
        return float(corners[at - 4 : at + 4].max() / nearby)

    return max(map(sharpness, range(every, len(corners) - wide, every)))


def _keys(samples: Samples) -> Samples:
    """The energy at each MIDI key."""
    energy = np.abs(np.fft.rfft(samples.sum(axis=1) * np.hanning(len(samples)))) ** 2
    keys = np.rint(69 + 12 * np.log2(np.fft.rfftfreq(len(samples), 1 / RATE)[1:] / 440))
    return np.bincount(keys.clip(0).astype(int), energy[1:])


def _piece(name: str) -> None:
    piece = music.piece(name)
    beats = len(piece.form) * BARS * piece.beats
    levels = (f"{each} {loudness(_played(name, [each], beats)[0]):.1f}" for each in piece.layers)
    print(f"{name}, {beats * 60 / piece.tempo:.0f} s. LUFS: {', '.join(levels)}")
    mix, chords = _played(name, piece.layers, beats + 2 * piece.beats)  # Past the loop's seam.
    print(f"  Together {loudness(mix):.1f} LUFS, peak {_peak(mix)}")
    bar = piece.beats * RATE * 60 // piece.tempo
    print(f"  The worst seam is {_clicks(mix, bar):.2f} times as sharp as the music round it")
    energies = [
        _keys(beat)[48:96].reshape(-1, 12).sum(axis=0) for beat in np.split(mix, len(chords))
    ]
    shares = [
        each[[*chord]].sum() / each.sum() for each, chord in zip(energies, chords, strict=True)
    ]
    print(f"  {np.mean(shares):.0%} of the energy from C3 to B6 is on the notes of the chord")


def _effect(name: str) -> Samples:
    return _samples(decode((SOUNDS / f"{name}.ogg").read_bytes()))


def _on_a_laptop(samples: Samples) -> Samples:
    spectrum = np.fft.rfft(samples, axis=0)
    spectrum[np.fft.rfftfreq(len(samples), 1 / RATE) < _LAPTOP_HERTZ] = 0
    return np.fft.irfft(spectrum, axis=0)


def _effects() -> None:
    in_tune = sum(np.argmax(_keys(_effect(f"note-{key}"))) % 12 == key % 12 for key in NOTES)
    print(
        f"{in_tune} of the cards' {len(NOTES)} notes are strongest at the pitch that they should be"
    )
    names = "note-86", "pulse", "refuse", "moonset"
    levels = (f"{name} {loudest(_on_a_laptop(_effect(name))):.1f}" for name in names)
    print(f"LUFS above {_LAPTOP_HERTZ} Hz: {', '.join(levels)}")


def _busiest() -> None:
    """A card every 0.4 s, each with charms, through every cheer, in the last seconds."""
    everything = Cue("run", tuple(music.piece("run").layers))
    cards = [each for each in chain("run", 4, 30, gap=0.4) if not isinstance(each[1], Cue)]
    extras = [(at, "tinkle") for at, what in cards if what == "place"]
    pulses = [(at, "pulse") for at in range(4, 17)]
    script = [(0, everything), *cards, *extras, *pulses, (12, "reached"), (16, "flourish")]
    heard = _samples(record(script, seconds=19))
    print(f"The busiest moment, at full volume: {loudest(heard):.1f} LUFS, peak {_peak(heard)}")


def _ten_minutes() -> None:
    piece = music.piece("run")
    heard = _samples(record([(0, Cue("run", tuple(piece.layers)))], seconds=602, speed=4))
    meant = _played("run", piece.layers, 10 * piece.tempo)[0]
    late = np.flatnonzero(heard.any(axis=1))[0] - np.flatnonzero(meant.any(axis=1))[0]
    wrong = np.count_nonzero(heard[late : late + len(meant)] != meant)
    print(f"In ten minutes of every layer through SDL, {wrong} of {meant.size:,} samples differ")


def measure() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    for name in PIECES:
        _piece(name)
    _effects()
    _busiest()
    _ten_minutes()
