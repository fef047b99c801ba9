"""Mixes a piece's layers a beat at a time.

SDL cannot start two channels on the same sample, or report how far one has played. So the layers
are summed here and queued on one channel. That keeps them in sync, and lets the game know which
chord is playing.
"""

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, zip_longest
from typing import NamedTuple

from game.engine.audio import music
from game.engine.audio.music import BED, NOTES, RATE, Bar

_RISE = RATE // 50
"""The length of a layer's fade-in, in samples: it sounds instant, but avoids a click."""
_LEAVING = 0.5
"""How much of its volume a layer loses in each beat."""
HOME_CHORD = (7, 11, 2)
"""G major, for cards that are played with no music."""
_CLIMB, _SUMMIT = (0, 1, 2, 3, 2, 3, 4, 5, 4, 5), (4, 3, 5, 2, 4, 5, 3, 5)


class Beat(NamedTuple):
    samples: "array[int]"
    chord: Sequence[int]


class _Unmixed(NamedTuple):
    sections_begun: int
    chord: Sequence[int]
    cuts: list[tuple[Bar, int]]
    """The bar and beat number of the current bar, and of the previous one, whose notes ring on."""


def card_note(chord: Collection[int], step: int) -> int:
    """The MIDI note for the card at `step` in a chain.

    Successive cards play a tune on the chord's notes, which rises and then repeats near the top.

    >>> [card_note(HOME_CHORD, step) for step in range(13)]
    [74, 79, 83, 86, 83, 86, 91, 95, 91, 95, 91, 86, 95]
    """
    triad = [key for key in NOTES if key % 12 in [*chord][:3]]
    return triad[
        _CLIMB[step] if step < len(_CLIMB) else _SUMMIT[(step - len(_CLIMB)) % len(_SUMMIT)]
    ]


class Band:
    """Plays one piece in a loop, starting at its section number `first`."""

    def __init__(self, name: str, first: int, decode: Callable[[bytes], Sequence[int]]) -> None:
        """`decode` turns a recording into interleaved stereo samples."""
        self.name, self.sections_begun = name, first
        self.layers: Collection[str] = (BED,)
        """The layers to play. They start on the next beat, and any others fade out."""
        self._piece = piece = music.piece(name)
        self._decode = lru_cache(maxsize=2 * len(piece.layers))(decode)
        self._volumes = dict.fromkeys(piece.layers, 0.0)
        self._beats = _unmixed_beats(name, first)

    def beat(self) -> Beat:
        """Mixes and returns the next beat."""
        self.sections_begun, chord, cuts = next(self._beats)
        before, length = self._volumes, 2 * RATE * 60 // self._piece.tempo
        self._volumes = after = {
            layer: 1.0 if layer in self.layers else max(0.0, volume - _LEAVING)
            for layer, volume in before.items()
        }
        heard = [
            _turned(samples, before[layer], after[layer], length)
            for bar, beat in cuts
            for layer, recording in bar.items()
            if (before[layer] or after[layer])
            and (samples := self._decode(recording)[beat * length : (beat + 1) * length])
        ]
        mixed = heard[0] if len(heard) == 1 else map(sum, zip_longest(*heard, fillvalue=0))
        return Beat(array("h", mixed), chord)


def _unmixed_beats(name: str, first: int) -> Iterator[_Unmixed]:
    """The beats of a piece, for ever, from its section number `first`.

    As a method this would hold its `Band` in a cycle, and a finished piece would stay in memory.
    """
    piece, last = music.piece(name), Bar()
    for number in count(first):
        section = piece.form[number % len(piece.form)]
        chords = iter(piece.chords[section])
        for bar in music.bars(name, section):
            for beat in range(piece.beats):
                yield _Unmixed(number + 1, next(chords), [(bar, beat), (last, piece.beats + beat)])
            last = bar


def _turned(samples: Sequence[int], start: float, end: float, beat: int) -> Iterable[int]:
    """Applies a change of volume to the samples: a quick fade in, or a fade out over the beat."""
    if start == end:
        return samples
    steps = _RISE if end > start else beat
    slope = (end - start) / steps
    slid = [int(sample * (start + slope * n)) for n, sample in enumerate(samples[:steps])]
    return [*slid, *samples[steps:]]
