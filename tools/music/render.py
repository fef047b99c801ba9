"""Plays the score on FluidSynth, and writes assets/music and assets/sounds.

Each part is recorded alone and then set to the loudness that the score asks for, so the balance
does not depend on how loud an instrument's samples happen to be.
"""

import json
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import product
from pathlib import Path

import mido
import numpy as np
import soundfile

from game.engine.audio.music import MUSIC, NOTES, RATE, SOUNDS
from tools.music import score
from tools.music.loudness import Samples, loudest, loudness
from tools.music.playing import Gesture, phrased, struck
from tools.music.score import Effect, Note, Part

_PACKAGE = "musescore-general-soundfont-small"
_SAMPLES = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
_SETTINGS = {
    "synth.dynamic-sample-loading": 1,
    "synth.chorus.active": 0,
    "synth.reverb.room-size": 0.62,
    "synth.reverb.damp": 0.35,
    "synth.reverb.width": 1,
    "synth.reverb.level": 0.8,
}
_PAN, _REVERB, _DRUM_CHANNEL = 10, 91, 9
_TICKS_A_SECOND, _BETWEEN_TAKES = 1000, 6
_TAIL_BEATS, _OVERLAP = 3, RATE // 100
"""How long a section rings on over the next, and the samples in which two bars cross-fade."""
_HEADROOM, _CREST = 2, 13
"""Decibels: how far under the score everything is, and how far a peak may rise over its part."""
_NOTE_LOUDNESS, _RINGING_SECONDS = -23, 1.5


def _record(part: Part, takes: Sequence[Iterable[Gesture]], seconds: float) -> list[Samples]:
    """Each take is so many seconds. They share one run of FluidSynth, which is slow to start."""
    spacing = round(seconds) + _BETWEEN_TAKES
    gestures = [
        Gesture(0, "program_change", {"program": part.kit or part.program}),
        Gesture(0, "control_change", {"control": _PAN, "value": round(64 + 63 * part.pan)}),
        Gesture(0, "control_change", {"control": _REVERB, "value": part.reverb}),
        *(g._replace(at=1 + n * spacing + g.at) for n, take in enumerate(takes) for g in take),
        Gesture(1 + len(takes) * spacing, "note_off", {"note": 0}),
    ]
    track, last = mido.MidiTrack(), 0
    for at, kind, details in sorted(gestures, key=lambda gesture: gesture.at):
        tick, channel = round(at * _TICKS_A_SECOND), 0 if part.kit is None else _DRUM_CHANNEL
        track.append(mido.Message(kind, channel=channel, time=tick - last, **details))
        last = tick
    with tempfile.TemporaryDirectory() as folder:
        midi, wave = Path(folder, "part.mid"), Path(folder, "part.wav")
        mido.MidiFile(ticks_per_beat=_TICKS_A_SECOND // 2, tracks=[track]).save(midi)
        options = [f"-o{name}={value}" for name, value in _SETTINGS.items()]
        command = ["fluidsynth", "-niq", "-Ofloat", f"-r{RATE}", f"-F{wave}", *options]
        subprocess.run([*command, _SAMPLES, midi], check=True)
        whole = soundfile.read(wave)[0]
    starts = ((1 + n * spacing) * RATE for n in range(len(takes)))
    return [whole[start : start + round(seconds * RATE)] for start in starts]


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def _levelled(samples: Samples, wanted: float, measure: Callable[[Samples], float]) -> Samples:
    """At so many LUFS, with its sharpest peaks rounded off, or the drums would clip the mix."""
    ceiling = _gain(wanted + _CREST)
    for _ in range(2):
        samples = np.tanh(samples * _gain(wanted - measure(samples)) / ceiling) * ceiling
    return samples


def _faded(samples: Samples, seconds: float) -> Samples:
    fading = round(seconds * RATE)
    samples[-fading:] *= np.linspace(1, 0, fading)[:, None] ** 2
    return samples


def _ogg(samples: Samples) -> bytes:
    soundfile.write(file := BytesIO(), samples, RATE, format="OGG", compression_level=0.92)
    return file.getvalue()


def _write_section(path: Path, layers: dict[str, Samples], length: int) -> None:
    """Its bars are each so many samples. Their headers are all alike, and gzip keeps them once."""
    rising = np.linspace(0, 1, _OVERLAP)[:, None]
    with tarfile.open(path, "w:gz") as archive:
        for bar, (layer, whole) in product(range(score.BARS), layers.items()):
            is_last = bar == score.BARS - 1
            samples = whole[
                bar * length : None if is_last else (bar + 1) * length + _OVERLAP
            ].copy()
            samples[:_OVERLAP] *= rising if bar else 1
            samples[-_OVERLAP:] *= 1 - rising
            member, recording = tarfile.TarInfo(f"{bar + 1}-{layer}.ogg"), _ogg(samples)
            member.size = len(recording)
            archive.addfile(member, BytesIO(recording))


def _piece(name: str) -> None:
    written = score.read(name)
    beat, sections = 60 / written.tempo, written.sections.values()
    seconds = (score.BARS * written.beats + _TAIL_BEATS) * beat
    layers: dict[str, Samples] = {}
    for called, part in written.parts.items():
        takes = [phrased(each.notes[called], part, each.chords, beat) for each in sections]
        played = np.array(_record(part, takes, seconds))
        played = _levelled(played, part.loudness - _HEADROOM, lambda x: loudness(x.reshape(-1, 2)))
        layers[part.layer] = layers.get(part.layer, 0) + played
    for number, section in enumerate(written.sections):
        recordings = {layer: _faded(takes[number], beat) for layer, takes in layers.items()}
        length = round(written.beats * beat * RATE)
        _write_section(MUSIC / name / f"{section}.tar.gz", recordings, length)
    print(f"Rendered {name}", flush=True)


def _card_note(key: int) -> Effect:
    """A celesta, with a harp an octave below to give it body."""
    return Effect(
        0.3, _NOTE_LOUDNESS, {"celesta": [Note(key, 0, 1)], "harp": [Note(key - 12, 0, 1)]}
    )


def _effects() -> None:
    parts, effects = score.effects()
    effects |= {f"note-{key}": _card_note(key) for key in NOTES}
    seconds = max(effect.seconds for effect in effects.values()) + _RINGING_SECONDS
    mixes = dict.fromkeys(effects, np.zeros(1))
    for called, part in parts.items():
        playing = {name: each for name, each in effects.items() if called in each.notes}
        takes = [
            [
                gesture
                for key, start, end in each.notes[called]
                for gesture in struck(
                    key,
                    part.force,
                    start * each.seconds,
                    (1 if part.rings else end) * each.seconds - 0.005,
                )
            ]
            for each in playing.values()
        ]
        for name, played in zip(playing, _record(part, takes, seconds), strict=True):
            mixes[name] = mixes[name] + played * _gain(part.loudness - loudest(played))
    for name, mix in mixes.items():
        heard = np.flatnonzero(np.abs(mix).max(axis=1) > np.abs(mix).max() * _gain(-48))
        samples = _levelled(mix[: heard[-1]], effects[name].loudness - _HEADROOM, loudest)
        (SOUNDS / f"{name}.ogg").write_bytes(_ogg(_faded(samples, len(samples) / RATE / 4)))
    print("Rendered the effects", flush=True)


def render(names: Sequence[str]) -> None:
    """Pieces, or "effects"."""
    if not (_SAMPLES.exists() and shutil.which("fluidsynth")):
        raise SystemExit(f"This needs Debian's packages fluidsynth and {_PACKAGE}.")
    for name in names:
        folder = SOUNDS if name == "effects" else MUSIC / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        if name != "effects":
            about = json.dumps(score.read(name).piece._asdict(), separators=(",", ":"))
            (folder / "piece.json").write_text(about + "\n", encoding="utf-8")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda name: _effects() if name == "effects" else _piece(name), names))
    shutil.copyfile(f"/usr/share/doc/{_PACKAGE}/copyright", MUSIC / "instruments-notice.txt")
