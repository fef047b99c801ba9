"""Sound that can never hold up a frame.

pygame keeps the interpreter's lock while it opens an audio device, so a device that stalls would
freeze every thread of the game. The mixer therefore lives in a process of its own, the speaker.
The game only drops requests into a queue, and a thread carries them over.
"""

import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from game.view.speaker import Request, serve

NAMES = (
    *("deal", "draw", "place", "lift", "refuse", "shuffle", "undo", "tap"),
    *("chime", "flourish", "win", "end"),
    *("miss", "pulse", "full", "sweep", "charm", "moonset", "record"),
)
CHIME_STEPS = 8


class Sound:
    """Silent, and free, until it is given a volume."""

    def __init__(self) -> None:
        self._level = 0.0
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._carrier: Thread | None = None

    def set_volume(self, level: float) -> None:
        """From 0 to 1. At 0 the audio device is let go."""
        self._level = min(level, 1.0)
        if level <= 0:
            self.close()
        elif self._carrier is None:
            self._requests = SimpleQueue()
            self._carrier = Thread(target=_carry, args=(self._requests,), daemon=True)
            self._carrier.start()

    def play(self, name: str, step: int = 0) -> None:
        """Plays one of NAMES. The chime climbs with `step`, and stays on its top note."""
        if name not in NAMES:
            raise ValueError(f"there is no sound {name!r}")
        if name == "chime":
            name += f"-{max(0, min(step, CHIME_STEPS - 1))}"
        if self._carrier and self._carrier.is_alive():
            # The ear hears equal steps of the square as about equal steps of loudness.
            self._requests.put(Request(name, self._level**2, time.monotonic()))

    def close(self) -> None:
        if self._carrier:
            self._requests.put(None)
            self._carrier = None


def _carry(requests: SimpleQueue[Request | None]) -> None:
    """Starts the speaker, and feeds it until None arrives or it has gone."""
    from multiprocessing import get_context

    context = get_context("spawn")
    with suppress(OSError):
        far_end, near_end = context.Pipe(duplex=False)
        speaker = context.Process(target=serve, args=(far_end,), name="speaker", daemon=True)
        with far_end:
            speaker.start()
        try:
            with near_end:
                while request := requests.get():
                    near_end.send(request)
        finally:
            speaker.kill()
            speaker.join()
