"""The player's own screen reader, or else the system's voice. Nothing is loaded until it speaks."""

import ctypes
import sys
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from game.engine.text import Text, tr

_NO_LIBRARY = tr(
    "It needs the prismatoid package. Install that with pip, and start the game again."
)
_NO_VOICE = tr(
    "No screen reader or voice answered. Start yours, or on Linux install speech-dispatcher "
    "and espeak-ng."
)

_RETRIES, _RETRY_SECONDS = 10, 0.5
"""How often to retry, and how far apart, while a screen reader is restarting."""
_SAMPLE = 200
"""The most voices to look at before searching them all."""
_USUAL_DIALECTS = "en-gb", "en-us", "de-de", "es-es", "fr-fr", "pt-br"
"""Preferred where a language has voices for several countries."""


class Speech:
    """A thread does the speaking, since finding a voice can take a second."""

    def __init__(self) -> None:
        self.trouble: Text | None = None
        self._lines: SimpleQueue[tuple[str, str, bool] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def say(self, words: str, language: str, *, interrupt: bool) -> None:
        if not (self._thread and self._thread.is_alive()):
            self._lines = SimpleQueue()
            self._thread = Thread(target=self._speak, daemon=True)
            self._thread.start()
        if interrupt:
            self._drop_waiting_lines()
        # A file's name may hold a lone surrogate, which no voice can be sent.
        self._lines.put((words.encode(errors="replace").decode(), language, interrupt))

    def _drop_waiting_lines(self) -> None:
        """A slow voice must not work through what is now out of date."""
        with suppress(Empty):
            while True:
                self._lines.get_nowait()

    def close(self) -> None:
        if self._thread:
            self._lines.put(None)
            self._thread.join(1)

    def _speak(self) -> None:
        try:
            import prism
        except (ImportError, OSError):
            self._fail(_NO_LIBRARY)
            return
        try:
            reader = _Reader(prism)
            while line := self._lines.get():
                reader.say(*line)
        except (prism.PrismError, ValueError, RuntimeError):
            self._fail(_NO_VOICE)

    def _fail(self, why: Text) -> None:
        # A screen reader can still read the terminal.
        print(f"Speech cannot start. {why}", file=sys.stderr)
        self.trouble = why


class _Reader:
    """The best screen reader or voice, which is found again if it restarts."""

    def __init__(self, prism: Any) -> None:
        self._prism, self._context = prism, prism.Context()
        self._connect()

    def _connect(self) -> None:
        """Picks a backend.

        prism would prefer Windows' own voice to a running Narrator, so Narrator is asked for
        explicitly, through UI Automation.
        """
        if _narrator_is_running():
            self._backend = self._context.create(self._prism.BackendId.UIA)
        else:
            self._backend = self._context.create_best()
        self._language = ""

    def say(self, words: str, language: str, interrupt: bool) -> None:
        for _ in range(_RETRIES):
            with suppress(self._prism.PrismError):
                return self._output(words, language, interrupt)
            time.sleep(_RETRY_SECONDS)
            with suppress(ValueError):  # Nothing answers yet.
                self._connect()
        return self._output(words, language, interrupt)

    def _output(self, words: str, language: str, interrupt: bool) -> None:
        if language != self._language:
            self._language = language
            with suppress(self._prism.PrismError):  # A screen reader keeps its own voice.
                _choose_voice(self._backend, language)
        self._backend.output(words, interrupt)  # Unlike `speak`, it reaches braille too.


def _narrator_is_running() -> bool:
    if sys.platform != "win32":
        return False
    kernel, to_wait_on = ctypes.windll.kernel32, 0x00100000
    mutex = kernel.OpenMutexW(to_wait_on, 0, "NarratorRunning")
    return bool(mutex and kernel.CloseHandle(mutex))


def _choose_voice(reader: Any, language: str) -> None:
    """Selects a voice for the language, unless the current voice already speaks it."""

    def dialect(voice: int) -> str:
        return str(reader.get_voice_language(voice)).lower()

    def speaks(voice: int) -> bool:
        return dialect(voice).split("-")[0] == language

    with suppress(ValueError, RuntimeError):
        if speaks(reader.voice):
            return
    # eSpeak lists a hundred variants of each language, the plain one first. Querying them all takes
    # minutes on a slow computer, where each query waits for a frame to be drawn. So search a
    # sample, and then step back to the first voice of the dialect that was found.
    voices = range(reader.voices_count)
    sample = voices[:: 1 + len(voices) // _SAMPLE]
    if found := [*filter(speaks, sample)] or [*filter(speaks, voices)]:
        voice = min(found, key=lambda voice: dialect(voice) not in _USUAL_DIALECTS)
        chosen = dialect(voice)
        while voice and dialect(voice - 1) == chosen:
            voice -= 1
        reader.voice = voice
