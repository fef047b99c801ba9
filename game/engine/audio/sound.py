"""Sound that can never hold up a frame.

pygame holds the GIL while it opens an audio device, so a device that stalls would freeze every
thread of the game. The mixer therefore runs in a process of its own, called the speaker. The
speaker is stopped after a period of silence, so that the computer can sleep, and is restarted when
it is needed.
"""

import math
import time

from game.engine.audio.music import Cue
from game.engine.audio.speaker import MusicRequest, Request, serve
from game.engine.helper import Helper

NAMES = (
    *("deal", "draw", "place", "lift", "refuse", "shuffle", "undo", "tap"),
    *("flourish", "win", "end", "record", "chain-1", "chain-2", "chain-3"),
    *("pulse", "sweep", "tinkle", "charm", "reached", "moonset"),
)
LINGER_SECONDS, RETRY_SECONDS = 20.0, 15.0
"""How long a silent speaker process is kept, and the shortest time between two starts of it."""
_FANFARES = {"reached": 1.6, "moonset": 1.6, "record": 2.4, "win": 3.0}
"""How many seconds each fanfare turns the music down for, as it may clash with the chord."""
_HUSHED, _LETTERS_A_SECOND, _SLOW_FADE = 0.2, 12, 6.0


class Sound:
    """The game's side of the sound. It starts no process until the volume is above 0."""

    def __init__(self) -> None:
        self._gain, self._backing = 0.0, MusicRequest()
        self._speaker: Helper | None = None
        self._started_at = self._needed_at = self._hushed_until = -math.inf

    def set_volume(self, level: float) -> None:
        """Sets the volume, from 0 to 1. At 0 the audio device is released."""
        self._gain = level**2  # The ear hears equal steps of the square as about equal steps.
        if not level:
            self.close()

    def get_ready(self) -> None:
        """Starts the speaker. Call it on any input, so that the device is open before a move."""
        self._tell(None)

    def play(self, sound: str | int) -> None:
        """One of NAMES, or the note for a card's place in its chain, counted from 0."""
        now = time.monotonic()
        if isinstance(sound, str):
            if sound not in NAMES:
                raise ValueError(f"there is no sound {sound!r}")
            self._hushed_until = max(self._hushed_until, now + _FANFARES.get(sound, 0))
        self._tell(Request(sound, self._gain, now))

    def duck_for_speech(self, words: str, *, at_once: bool) -> None:
        """Turns the music down while `words` are spoken.

        Few voices report when they have finished, so the time is estimated for a slow one.
        """
        now = time.monotonic()
        begins = now if at_once else max(now, self._hushed_until)
        self._hushed_until = begins + 1 + len(words) / _LETTERS_A_SECOND

    def accompany(self, cue: Cue | None, level: float, *, slowly: bool = False) -> None:
        """Sets the music. Call it on every frame. `level` is a fraction of the main volume."""
        now = time.monotonic()
        gain = self._gain * level * (_HUSHED if now < self._hushed_until else 1)
        backing = MusicRequest(cue, gain) if cue and gain else MusicRequest()
        if backing[:2] != self._backing[:2]:
            self._backing = backing._replace(seconds=_SLOW_FADE) if slowly else backing
            self._tell(self._backing)
        if backing.cue:
            self._needed_at = now
        elif now > self._needed_at + LINGER_SECONDS:
            self.close()

    def close(self) -> None:
        if self._speaker:
            self._speaker.kill()
        self._speaker, self._started_at = None, -math.inf

    def _tell(self, message: Request | MusicRequest | None) -> None:
        if not self._gain:
            return
        now = self._needed_at = time.monotonic()
        if not self._speaker or self._speaker.ended:
            if now < self._started_at + RETRY_SECONDS:
                return
            self._speaker, self._started_at = Helper(serve), now
            self._speaker.send(self._backing)
        if message:
            self._speaker.send(message)
