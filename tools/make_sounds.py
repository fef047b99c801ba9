"""Synthesises assets/sounds: card noises from filtered noise, and bells from a few sine waves."""

import math
import random
import struct
import wave
from collections.abc import Iterable
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16)
"""Semitones above middle G. No two of these notes clash, however the chimes overlap."""

Samples = list[float]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def swell(time: float, attack: float, decay: float) -> float:
    """Rises smoothly, so that nothing clicks, and then dies away."""
    return math.sin(min(time / attack, 1) * math.pi / 2) ** 2 * math.exp(-time / decay)


def scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def mix(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Each part is its start in seconds, its loudness, and its sound."""
    whole: Samples = []
    for start, loudness, samples in parts:
        first = round(start * RATE)
        whole += [0.0] * (first + len(samples) - len(whole))
        for index, sample in enumerate(scaled(samples, loudness), first):
            whole[index] += sample
    return whole


def swish(start: float, end: float, attack: float, decay: float, seed: int = 0) -> Samples:
    """Card on card: noise through a band that slides from one frequency to another."""
    noise, length = random.Random(seed), attack + 6 * decay
    low = band = soft = softer = 0.0
    samples = []
    for time in times(length):
        tuning = 2 * math.sin(math.pi * start * (end / start) ** (time / length) / RATE)
        low += tuning * band
        band += tuning * (noise.random() - 0.5 - low - 0.8 * band)
        soft += 0.6 * (band - soft)
        softer += 0.6 * (soft - softer)
        samples.append(softer * swell(time, attack, decay))
    return samples


def tone(hertz: float, partials: list[tuple[float, float, float]], attack: float) -> Samples:
    """Each partial is its multiple of the frequency, its strength, and its decay in seconds."""
    return [
        sum(
            strength * math.sin(math.tau * hertz * ratio * time) * swell(time, attack, decay)
            for ratio, strength, decay in partials
        )
        for time in times(5.5 * partials[0][2])
    ]


def knock(hertz: float, decay: float) -> Samples:
    return tone(hertz, [(1, 1, decay), (2.3, 0.4, decay / 2)], attack=0.002)


def bell(semitones: int, ring: float) -> Samples:
    """A celesta's bar, whose high partials fade first."""
    partials = [(1, 1, ring), (1.003, 0.3, ring), (2, 0.3, ring / 2), (4, 0.12, ring / 5)]
    return tone(392 * 2 ** (semitones / 12), partials, attack=0.004)


def tune(notes: Iterable[int], beat: float, ring: float) -> Samples:
    return mix((index * beat, 1, bell(note, ring)) for index, note in enumerate(notes))


def riffle(cards: int, seconds: float, hertz: float) -> Samples:
    """A run of flicks, loudest in the middle and never quite even."""
    hand = random.Random(cards)
    parts = []
    for card in range(cards):
        along, pitch = (card + 0.3 * hand.random()) / cards, hertz * (0.8 + 0.4 * hand.random())
        flick = swish(pitch, pitch / 2, 0.004, 0.011, seed=card)
        parts.append((along * seconds, 0.4 + 0.6 * math.sin(math.pi * along), flick))
    return mix(parts)


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak and samples. What is heard most often is the quietest."""
    landing = mix([(0, 0.8, swish(1900, 700, 0.002, 0.014)), (0, 0.7, knock(210, 0.02))])
    chord = mix((0.025 * index, 1, bell(note, 0.4)) for index, note in enumerate((0, 7, 16, 24)))
    fanfare = mix([(0, 0.7, tune((0, 4, 7, 12, 9, 12, 14), 0.11, 0.16)), (0.85, 1, chord)])
    rising = (0, 4, 7, 4, 7, 12, 7, 12, 16, 12, 16, 19)
    return {
        "deal": (0.28, riffle(14, 0.85, 1900)),
        "draw": (0.24, swish(1300, 2600, 0.025, 0.022)),
        "place": (0.34, landing),
        "lift": (0.14, swish(1500, 2800, 0.014, 0.013)),
        "refuse": (0.24, mix([(0, 1, knock(294, 0.03)), (0.1, 0.9, knock(247, 0.045))])),
        "shuffle": (0.28, riffle(26, 0.7, 2300)),
        "undo": (0.2, swish(2400, 600, 0.06, 0.028)),
        "tap": (0.16, knock(784, 0.012)),
        **{f"chime-{step}": (0.17, bell(note, 0.13)) for step, note in enumerate(PENTATONIC)},
        "flourish": (0.34, tune((7, 12, 16, 19, 24), 0.07, 0.18)),
        "win": (0.46, fanfare),
        "end": (0.22, tune((7, 4, 0), 0.2, 0.24)),
        "pulse": (0.4, mix([(0, 1, knock(131, 0.04)), (0.17, 0.7, knock(110, 0.05))])),
        "full": (0.26, tune((12, 16, 19, 24, 28, 31), 0.045, 0.14)),
        "sweep": (0.26, mix([(0, 0.8, swish(500, 2600, 0.16, 0.05)), (0.2, 1, bell(7, 0.2))])),
        "charm": (0.3, tune((9, 16, 21), 0.08, 0.2)),
        "moonset": (0.3, tune((0, -3, -5, -12), 0.16, 0.22)),
        "record": (0.46, mix([(0, 0.7, tune(rising, 0.085, 0.15)), (1.05, 1, chord)])),
    }


def write(path: Path, samples: Samples) -> None:
    fade = RATE // 100
    levels = [
        round(sample * 32767 * min(1, (len(samples) - index) / fade))
        for index, sample in enumerate(samples, 1)
    ]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(levels), "NONE", ""))
        file.writeframes(struct.pack(f"={len(levels)}h", *levels))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, samples) in sounds().items():
        write(FOLDER / f"{name}.wav", scaled(samples, peak))
