"""The score's files, read into notes."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.audio.music import BED, Piece
from tools.music.notation import Chord, chord, pitch, words

FOLDER = Path(__file__).parent / "score"
PIECES = "theme", "calm", "run", "twist"
BARS = 8
"""In every section."""


@dataclass(frozen=True)
class Part:
    """One instrument's seat in the band."""

    loudness: float
    """In LUFS, while it plays, before `render` leaves some headroom."""
    program: int = 0
    """Its instrument in General MIDI, counted from 0."""
    kit: int | None = None
    layer: str = BED
    pan: float = 0
    force: int = 78
    """How hard it is played, up to 127."""
    floor: str = "C4"
    line: str = "."
    """What it plays in a section that gives it nothing else."""
    sings: bool = False
    """Its notes join up, and the long ones swell."""
    rings: bool = False
    """Its notes sound on until the chord changes."""
    reverb: int = 85
    """Up to 127."""


class Note(NamedTuple):
    key: int
    start: float
    """In beats."""
    end: float


class Section(NamedTuple):
    chords: list[Chord]
    """One for each beat."""
    notes: dict[str, list[Note]]
    """Each part's."""


class Score(NamedTuple):
    tempo: int
    beats: int
    """In a bar."""
    form: list[str]
    parts: dict[str, Part]
    sections: dict[str, Section]

    @property
    def piece(self) -> Piece:
        """What the game needs to know."""
        chords = {
            name: [[*each.notes] for each in section.chords]
            for name, section in self.sections.items()
        }
        layers = [*dict.fromkeys(part.layer for part in self.parts.values())]
        return Piece(self.tempo, self.beats, self.form, layers, chords)


class Effect(NamedTuple):
    """It is one bar, of a single beat."""

    seconds: float
    loudness: float
    notes: dict[str, list[Note]]


def _file(name: str) -> tuple[dict[str, Any], dict[str, Part]]:
    written = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    return written, {name: Part(**part) for name, part in written["parts"].items()}


def read(name: str) -> Score:
    written, parts = _file(name)
    beats = written["beats"]
    sections = {name: _section(each, parts, beats) for name, each in written["sections"].items()}
    return Score(written["tempo"], beats, written["form"].split(), parts, sections)


def _section(lines: Mapping[str, str], parts: Mapping[str, Part], beats: int) -> Section:
    if strangers := lines.keys() - {"chords", *parts}:
        raise ValueError(f"there is no part called {strangers.pop()}")
    changes = words(lines["chords"], beats, BARS)
    chords = [chord(each.text) for each in changes for _ in range(round(each.end - each.start))]
    notes = {n: [*_notes(lines.get(n, p.line), p, chords, beats)] for n, p in parts.items()}
    return Section(chords, notes)


def _notes(line: str, part: Part, chords: list[Chord], beats: int) -> Iterator[Note]:
    """A held note of the chord is struck again when the chord changes under it."""
    changes = [beat for beat in range(1, len(chords)) if chords[beat] != chords[beat - 1]]
    for text, start, end in words(line, beats, BARS):
        follows = not text[0].isupper() and part.kit is None
        edges = [start, *(beat for beat in changes if follows and start < beat < end), end]
        for first, last in pairwise(edges):
            for note in text.split("+"):
                yield Note(pitch(note, chords[int(first)], pitch(part.floor)), first, last)


def effects() -> tuple[dict[str, Part], dict[str, Effect]]:
    written, parts = _file("effects")

    def effect(seconds: float, loudness: float, **lines: str) -> Effect:
        notes = {
            name: [
                Note(pitch(note), start, end)
                for text, start, end in words(line, beats=1, bars=1)
                for note in text.split("+")
            ]
            for name, line in lines.items()
        }
        return Effect(seconds, loudness, notes)

    return parts, {name: effect(**each) for name, each in written["effects"].items()}
