"""The process that owns the audio device. It ends with the game, however the game ends."""

import faulthandler
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty
from typing import NamedTuple

from game.engine.audio.music import RATE, Cue
from game.engine.helper import Channel

_PATIENCE = 5.0
"""Seconds that the device may stall before the game goes on without it."""
_STALE = 0.3
"""A sound that is this many seconds late no longer belongs to what is on the screen."""
_TICK = 0.03
"""Seconds between updates of the music, while any is playing."""


class Request(NamedTuple):
    sound: str | int
    """An effect's name, or a card's place in its chain."""
    gain: float
    asked_at: float


class MusicRequest(NamedTuple):
    """The music that is wanted from now on."""

    cue: Cue | None = None
    gain: float = 0
    seconds: float = 0.3
    """How long its volume takes to change."""


def serve(game: Channel) -> None:
    os.environ.update(SDL_NO_SIGNAL_HANDLERS="1")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # With no device, ALSA complains at length.
    import pygame

    from game.engine.audio.mixer import Mixer

    with suppress(OSError, pygame.error):
        with _watchdog():
            pygame.mixer.init(RATE, -16, 2, buffer=512, allowedchanges=0)
        mixer, first = Mixer(), True
        while True:
            message = None
            with suppress(Empty):
                message = game.receive(_TICK if mixer.has_music else None)
            with _watchdog():
                if isinstance(message, MusicRequest):
                    mixer.want(message)
                # The first sound is played even if it is late, since starting up delayed it.
                elif message and (first or time.monotonic() - message.asked_at < _STALE):
                    mixer.play(message.sound, message.gain)
                    first = False
                mixer.keep_music_going(time.monotonic())


@contextmanager
def _watchdog() -> Iterator[None]:
    """Ends the process if the block stalls. faulthandler's timer works without the GIL."""
    faulthandler.dump_traceback_later(_PATIENCE, file=2, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()
