"""Sound that can never hold up a frame.

pygame keeps the interpreter's lock while it opens an audio device, so a device that stalls would
freeze every thread of the game. The mixer therefore lives in a process of its own, the speaker.
It leaves after a silence, so that the computer can sleep, and comes back when it is needed.
"""

import math
import time

from game.engine.audio.speaker import Request, serve
from game.engine.helper import Helper

NAMES = (
    *("deal", "draw", "place", "lift", "refuse", "shuffle", "undo", "tap"),
    *("chime", "flourish", "win", "end"),
    *("pulse", "full", "sweep", "charm", "moonset", "record"),
)
CHIME_STEPS = 8
LINGER_SECONDS, RETRY_SECONDS = 20.0, 15.0
"""How long the speaker stays in silence, and the least time between two starts."""


class Sound:
    """Silent, and free, until it is given a volume."""

    def __init__(self) -> None:
        self._level = 0.0
        self._speaker: Helper | None = None
        self._started_at = self._told_at = -math.inf

    def set_volume(self, level: float) -> None:
        """From 0 to 1. At 0 the audio device is let go."""
        self._level = min(level, 1.0)
        if level <= 0:
            self.close()

    def get_ready(self) -> None:
        """For any sign of a player, so that the device is open by the time of their move."""
        if self._level > 0 and time.monotonic() > self._told_at + 1:
            self._tell(None)

    def play(self, name: str, step: int = 0) -> None:
        """Plays one of NAMES. The chime climbs with `step`, and stays on its top note."""
        if name not in NAMES:
            raise ValueError(f"there is no sound {name!r}")
        if name == "chime":
            name += f"-{max(0, min(step, CHIME_STEPS - 1))}"
        if self._level > 0:
            # The ear hears equal steps of the square as about equal steps of loudness.
            self._tell(Request(name, self._level**2, time.monotonic()))

    def close(self) -> None:
        if self._speaker:
            self._speaker.kill()
        self._speaker, self._started_at = None, -math.inf

    def _tell(self, request: Request | None) -> None:
        now, speaker = time.monotonic(), self._speaker
        # One that is just about to leave would miss the request.
        if not speaker or speaker.ended or now > self._told_at + LINGER_SECONDS * 0.95:
            if now < self._started_at + RETRY_SECONDS:
                return
            self.close()
            speaker = self._speaker = Helper(serve, LINGER_SECONDS)
            self._started_at = now
        self._told_at = now
        speaker.send(request)
