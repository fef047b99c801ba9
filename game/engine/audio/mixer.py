"""The speaker process's use of SDL's mixer: one channel for music, and the rest for effects."""

from array import array
from collections import Counter, deque
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

import pygame
from pygame.mixer import Sound

from game.engine.audio.band import HOME_CHORD, Band, card_note
from game.engine.audio.music import SOUNDS
from game.engine.audio.speaker import MusicRequest

_CHANNELS = 20


@lru_cache(maxsize=24)
def _effect(name: str) -> Sound:
    return Sound(SOUNDS / f"{name}.ogg")


def decode(recording: bytes) -> Sequence[int]:
    return array("h", Sound(file=BytesIO(recording)).get_raw())


class Mixer:
    """Plays effects at once, and keeps one beat of music queued behind the one that is sounding."""

    def __init__(self) -> None:
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)
        self._channel, self._wanted = pygame.mixer.Channel(0), MusicRequest()
        self._band: Band | None = None
        self._beats: deque[tuple[Sound, Sequence[int]]] = deque(maxlen=2)
        """The beat that is playing and the beat that is queued, each with its chord."""
        self._places = Counter[str]()
        """The section where each piece stopped, so that it does not always start the same way."""
        self._volume = self._loudest = self._turned_at = 0.0

    @property
    def has_music(self) -> bool:
        return bool(self._band or self._wanted.cue)

    def play(self, sound: str | int, gain: float) -> None:
        if isinstance(sound, int):
            sound = f"note-{card_note(self._chord, sound)}"
        _effect(sound).set_volume(gain)
        _effect(sound).play()

    @property
    def _chord(self) -> Sequence[int]:
        return self._beats[0 if self._channel.get_queue() else -1][1] if self._band else HOME_CHORD

    def want(self, backing: MusicRequest) -> None:
        self._wanted, self._loudest = backing, max(self._volume, backing.gain)

    def keep_music_going(self, now: float) -> None:
        """Updates the volume and queues the next beat. A piece fades out before another starts."""
        cue, gain, seconds = self._wanted
        stays = bool(cue and self._band and cue.piece == self._band.name)
        most, self._turned_at = self._loudest * (now - self._turned_at) / seconds, now
        self._volume += max(-most, min(most, gain * stays - self._volume))
        if self._band and not stays and not self._volume:
            self._places[self._band.name], self._band = self._band.sections_begun, None
        # Let the old piece's queued beats finish silently, because pygame can crash if a channel is
        # stopped while it has a sound queued.
        if cue and not (self._band or self._channel.get_busy() or self._channel.get_queue()):
            self._band, self._volume = Band(cue.piece, self._places[cue.piece], decode), gain
        self._channel.set_volume(self._volume)
        if self._band and not self._channel.get_queue():
            self._channel.queue(self._next_beat(self._band))

    def _next_beat(self, band: Band) -> Sound:
        if (cue := self._wanted.cue) and cue.piece == band.name:
            band.layers = cue.layers
        samples, chord = band.beat()
        self._beats.append((sound := Sound(buffer=samples), chord))
        return sound
