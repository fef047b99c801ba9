"""The process that owns the audio device. It ends with the game, however the game ends."""

import faulthandler
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, Protocol

from game.paths import ASSETS

_PATIENCE = 5.0
"""Seconds that the device may stall before the game goes on without it."""
_STALE = 0.3
"""A sound that is this many seconds late no longer belongs to what is on the screen."""


class Request(NamedTuple):
    name: str
    gain: float
    asked_at: float


class _Pipe(Protocol):
    def recv(self) -> Request: ...


def serve(pipe: _Pipe) -> None:
    """Plays requests until the game's end of the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to answer.
    os.environ.update(SDL_NO_SIGNAL_HANDLERS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # With no device, ALSA complains at length.
    import pygame

    with suppress(EOFError, OSError, pygame.error):
        with _watchdog():
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(16)
        sounds = {path.stem: pygame.mixer.Sound(path) for path in ASSETS.glob("sounds/*.wav")}
        while True:
            name, gain, asked_at = pipe.recv()
            if time.monotonic() - asked_at < _STALE:
                with _watchdog():
                    sounds[name].set_volume(gain)
                    sounds[name].play()
    os._exit(0)  # An orderly exit would wait for the device.


@contextmanager
def _watchdog() -> Iterator[None]:
    """Ends the process if the block stalls. This timer runs without the interpreter's lock."""
    faulthandler.dump_traceback_later(_PATIENCE, file=2, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()
