"""Music data that the game and the speaker process share. `tools/music` renders the files."""

import json
from typing import NamedTuple

from game.engine.paths import ASSETS

MUSIC, SOUNDS = ASSETS / "music", ASSETS / "sounds"
RATE = 32_000
"""Samples a second. Every tempo divides it, so a beat is a whole number of samples."""
BED = "bed"
"""The layer that always plays."""
NOTES = range(72, 98)
"""The MIDI keys that a card can play."""


Bar = dict[str, bytes]
"""An Ogg file for each layer. Any sound past the end of the bar is mixed into the next bar."""


class Cue(NamedTuple):
    """The music that a scene asks for."""

    piece: str
    layers: tuple[str, ...] = (BED,)


THEME, CALM = Cue("theme"), Cue("calm")


class Piece(NamedTuple):
    tempo: int
    beats: int
    """The number of beats in a bar."""
    form: list[str]
    """Its sections in playing order. After the last, it starts again."""
    layers: list[str]
    chords: dict[str, list[list[int]]]
    """For each beat of each section, the chord's notes in semitones from C."""


def piece(name: str) -> Piece:
    return Piece(**json.loads((MUSIC / name / "piece.json").read_bytes()))


def bars(piece: str, section: str) -> list[Bar]:
    """Loads a section's bars.

    Each bar is a short file of its own, because SDL's mixer is blocked while a file is decoded.
    """
    import tarfile  # Only the speaker needs it.

    found: dict[str, Bar] = {}
    with tarfile.open(MUSIC / piece / f"{section}.tar.gz") as archive:
        for member in archive:
            bar, layer = member.name.removesuffix(".ogg").split("-")
            found.setdefault(bar, {})[layer] = archive.extractfile(member).read()  # type: ignore[union-attr]
    return [*found.values()]
