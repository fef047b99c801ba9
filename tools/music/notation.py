"""How the score is written. A line is bars between "|", and a bar's words share it equally.

A word is "." for a rest, "-" to hold the last, or notes joined by "+". A note is a pitch, a drum,
or a note of the chord: 1, 2, 3... count up from the part's floor, and "r", "f" and "o" are the
chord's bass note, its fifth and the bass note's octave.

>>> list(words("G4 - . B4 | 1+2", beats=4, bars=2))
[Word(text='G4', start=0.0, end=2.0), Word(text='B4', start=3.0, end=4.0), \
Word(text='1+2', start=4.0, end=8.0)]
>>> [pitch(note, chord("D7/F#"), floor=pitch("G3")) for note in ("1", "2", "r", "Eb5")]
[57, 60, 66, 75]
"""

import re
from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m6": (0, 3, 7, 9),
    "sus4": (0, 5, 7),
}
DRUMS = {
    "kick": 36,
    "stick": 37,
    "snare": 38,
    "tom": 43,
    "high-tom": 47,
    "crash": 49,
    "ride": 51,
    "tambourine": 54,
    "splash": 55,
    "cabasa": 69,
    "tick": 76,
    "tock": 77,
    "triangle": 81,
    "shaker": 82,
    "bell-tree": 84,
}
"""Their keys in General MIDI."""


class Word(NamedTuple):
    text: str
    start: float
    """In beats."""
    end: float


class Chord(NamedTuple):
    """Each note is counted in semitones from C, within one octave."""

    notes: tuple[int, ...]
    """The root first."""
    bass: int


def words(line: str, beats: int, bars: int) -> Iterator[Word]:
    """A line of fewer bars is repeated."""
    written, held = [bar.split() for bar in line.split("|")], Word(".", 0, 0)
    if bars % len(written) or not all(written):
        raise ValueError(f"this does not fill {bars} bars: {line}")
    for number, bar in enumerate(islice(cycle(written), bars)):
        for index, text in enumerate(bar):
            start, end = (beats * (number + edge / len(bar)) for edge in (index, index + 1))
            if text != "-" and held.text != ".":
                yield held
            held = held._replace(end=end) if text == "-" else Word(text, start, end)
    if held.text != ".":
        yield held


def _semitones(name: str) -> int:
    return _LETTERS[name[0]] + name.count("#") - name.count("b")


def chord(name: str) -> Chord:
    if not (parts := re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)):
        raise ValueError(f"{name} is not a chord")
    notes = tuple((_semitones(parts[1]) + step) % 12 for step in _KINDS[parts[2]])
    return Chord(notes, _semitones(parts[3] or parts[1]) % 12)


def pitch(note: str, under: Chord | None = None, floor: int = 0) -> int:
    """As a MIDI key, where middle C is 60."""
    if note in DRUMS:
        return DRUMS[note]
    if re.fullmatch(r"[A-G][#b]?\d", note):
        return _semitones(note[:-1]) + 12 * (int(note[-1]) + 1)
    if under and note.isdigit():
        rising = (key for key in count(floor) if key % 12 in under.notes)
        return next(islice(rising, int(note) - 1, None))
    if under and note in ("r", "f", "o"):
        bass = floor + (under.bass - floor) % 12
        return bass + {"r": 0, "f": (under.notes[2] - bass) % 12, "o": 12}[note]
    raise ValueError(f"{note} is not a note")
