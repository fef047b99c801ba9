"""What the game and the speaker both know of the music. `tools/music` renders it from its score."""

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
"""An Ogg file for each layer. What goes on past the bar's end is laid over the next."""


class Cue(NamedTuple):
    """What a scene wants to be heard."""

    piece: str
    layers: tuple[str, ...] = (BED,)


THEME, CALM = Cue("theme"), Cue("calm")


class Piece(NamedTuple):
    tempo: int
    beats: int
    """In a bar."""
    form: list[str]
    """Its sections, in the order in which they are played, round and round."""
    layers: list[str]
    chords: dict[str, list[list[int]]]
    """For each beat of each section, the chord's notes in semitones from C."""


def piece(name: str) -> Piece:
    return Piece(**json.loads((MUSIC / name / "piece.json").read_bytes()))


def bars(piece: str, section: str) -> list[Bar]:
    """Each is a recording of its own, since SDL's mixer stands still while it decodes one."""
    import tarfile  # Only the speaker needs it.

    found: dict[str, Bar] = {}
    with tarfile.open(MUSIC / piece / f"{section}.tar.gz") as archive:
        for member in archive:
            bar, layer = member.name.removesuffix(".ogg").split("-")
            found.setdefault(bar, {})[layer] = archive.extractfile(member).read()  # type: ignore[union-attr]
    return [*found.values()]
