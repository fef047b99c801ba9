"""The process that owns the audio device. It ends with the game, however the game ends."""

import faulthandler
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from queue import Empty
from typing import NamedTuple

from game.engine.helper import Channel
from game.engine.paths import ASSETS

_PATIENCE = 5.0
"""Seconds that the device may stall before the game goes on without it."""
_STALE = 0.3
"""A sound that is this many seconds late no longer belongs to what is on the screen."""


class Request(NamedTuple):
    name: str
    gain: float
    asked_at: float


def serve(game: Channel, linger: float) -> None:
    """Plays requests until there has been none for a while."""
    os.environ.update(SDL_NO_SIGNAL_HANDLERS="1")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # With no device, ALSA complains at length.
    import pygame

    @cache
    def sound(name: str) -> pygame.mixer.Sound:
        return pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")

    with suppress(Empty, OSError, pygame.error):
        with _watchdog():
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(16)
        first = True
        while True:
            if not (request := game.receive(linger)):
                continue
            # The sound that woke it is better late than never.
            if first or time.monotonic() - request.asked_at < _STALE:
                with _watchdog():
                    sound(request.name).set_volume(request.gain)
                    sound(request.name).play()
            first = False


@contextmanager
def _watchdog() -> Iterator[None]:
    """Ends the process if the block stalls. This timer runs without the interpreter's lock."""
    faulthandler.dump_traceback_later(_PATIENCE, file=2, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()
