"""Written notes, as a player would give them to an instrument: leant on, joined up and swelling."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tools.music.notation import Chord
from tools.music.score import BARS, Note, Part

_EXPRESSION = 11
"""The controller of General MIDI that swells a note."""


class Gesture(NamedTuple):
    """A MIDI message, and its moment in seconds."""

    at: float
    kind: str
    details: dict[str, int]


def _weight(start: float, beats: int) -> float:
    """A bar leans on its first beat, and a phrase of four bars grows towards its third."""
    in_the_bar = 1.1 if start % beats == 0 else 1 if start % 1 == 0 else 0.9
    return in_the_bar * (0.93 + 0.14 * math.sin(math.pi * (start / beats % 4 / 4) ** 1.4))


def _let_go(note: Note, part: Part, chords: Sequence[Chord]) -> float:
    if part.rings:
        under = chords[int(note.start)]
        changes = (n for n in range(math.ceil(note.end), len(chords)) if chords[n] != under)
        return max(note.end, next(changes, len(chords)))
    return note.end + (0.03 if part.sings else -0.04)


def phrased(
    notes: Sequence[Note], part: Part, chords: Sequence[Chord], beat: float
) -> Iterator[Gesture]:
    """A section's notes, where a beat lasts `beat` seconds."""
    chance = Random(len(notes))
    for note in notes:
        force = part.force * _weight(note.start, len(chords) // BARS) + chance.uniform(-4, 4)
        # A key is let go before it is struck again, or the old note's end would stop the new.
        again = (n.start - 0.02 for n in notes if n.key == note.key and n.start > note.start)
        start, end = note.start * beat, min([_let_go(note, part, chords), *again]) * beat
        yield from struck(note.key, round(force), start, end)
        if part.sings:
            yield from _swell(start, note.end * beat)


def struck(key: int, force: int, start: float, end: float) -> Iterator[Gesture]:
    yield Gesture(start, "note_on", {"note": key, "velocity": min(force, 127)})
    yield Gesture(end, "note_off", {"note": key})


def _swell(start: float, end: float) -> Iterator[Gesture]:
    """The longer the note, the more it grows and then dies away."""
    depth, steps = min(1, (end - start) / 1.5), math.ceil((end - start) * 20)
    for step in range(steps):
        share = step / steps
        level = 108 + depth * (17 * math.sin(math.pi * share) - 12 * share)
        details = {"control": _EXPRESSION, "value": round(level)}
        yield Gesture(start + (end - start) * share, "control_change", details)
