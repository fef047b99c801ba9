"""Loudness as broadcasters measure it (ITU-R BS.1770), in LUFS."""

from typing import Any

import numpy as np
import pyloudnorm

from game.engine.audio.music import RATE

Samples = Any
"""A NumPy array with a row for each moment, and a column each for left and right, from -1 to 1."""

_MOMENT = round(0.4 * RATE)


def loudness(samples: Samples) -> float:
    """Of the whole, with its silences left out."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(samples))


def loudest(samples: Samples) -> float:
    """Of its loudest 0.4 s, which suits a short effect."""
    padded = np.pad(samples, ((0, _MOMENT), (0, 0)))
    energy = np.cumsum(np.square(padded).sum(axis=1))
    start = int(np.argmax(energy[_MOMENT:] - energy[:-_MOMENT]))
    return loudness(padded[start : start + _MOMENT])
