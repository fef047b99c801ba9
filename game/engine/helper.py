"""A function that runs in a process of its own, and the messages to and from it.

`multiprocessing` would keep a tracker process for as long as the game runs, and on Windows cannot
tell that a child died before it took its pipe. Standard input and output have neither fault.
"""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

FLAG = "--be-a-helper"
"""A built app has no Python but itself, so it is run again with this."""
_START = "import sys; sys.path[:] = sys.argv[1:]; from game.engine.helper import serve; serve()"
_NO_CONSOLE = 0x0800_0000
_END = object()


class Channel:
    """Neither end ever waits for the other, as a thread does the reading and one the writing."""

    def __init__(self) -> None:
        self.ended = False
        """Whether the other end has gone. Its last messages may be still to be received."""
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._outbox: SimpleQueue[Any] = SimpleQueue()

    def send(self, message: object) -> None:
        self._outbox.put(message)

    def has_news(self) -> bool:
        return not self._inbox.empty()

    def receive(self, seconds: float | None = None) -> Any:
        """Raises Empty if nothing comes in time, and EOFError once nothing ever will."""
        if (message := self._inbox.get(timeout=seconds)) is _END:
            self._inbox.put(_END)
            raise EOFError
        return message

    def close(self) -> None:
        self._outbox.put(_END)

    def _read(self, stream: IO[bytes]) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError), stream:
            while True:
                self._inbox.put(pickle.load(stream))
        self._end()

    def _end(self) -> None:
        self.ended = True
        self._inbox.put(_END)

    def _write(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            while (message := self._outbox.get()) is not _END:
                pickle.dump(message, stream)
                stream.flush()


class Helper(Channel):
    """Calls `job(channel, *arguments)`. The job should return when its channel ends."""

    def __init__(self, job: Callable[..., None], *arguments: object) -> None:
        super().__init__()
        self._killed = False
        self._process: Any = None
        self.send((job, arguments))
        Thread(target=self._run, name=job.__module__, daemon=True).start()

    def kill(self) -> None:
        self._killed = True
        if self._process:
            self._process.kill()

    def _run(self) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        # The path is passed on, so -S saves the time that Python would take to find it.
        arguments = [FLAG] if getattr(sys, "frozen", False) else ["-S", "-c", _START, *_path()]
        try:
            process = self._process = Popen(
                [sys.executable, *arguments],
                stdin=PIPE,
                stdout=PIPE,
                stderr=None if sys.__stderr__ else DEVNULL,
                start_new_session=True,  # Ctrl+C is for the game to answer.
                creationflags=_NO_CONSOLE if os.name == "nt" else 0,
            )
        except OSError:
            self._end()
            return
        if self._killed:
            process.kill()
        Thread(target=self._write, args=(process.stdin,), daemon=True).start()
        self._read(process.stdout)  # type: ignore[arg-type]
        self.close()
        process.wait()


def _path() -> list[str]:
    """An editable install is found by a hook and not by the path, so its folder is added."""
    return [*sys.path, str(Path(__file__).parents[2])]


def serve() -> None:
    """A helper's whole life."""
    channel, incoming, outgoing = Channel(), os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or a library's greeting would be a message.
    Thread(target=channel._read, args=(incoming,), daemon=True).start()
    (writer := Thread(target=channel._write, args=(outgoing,), daemon=True)).start()
    try:
        job, arguments = channel.receive()
        job(channel, *arguments)
    except EOFError:
        pass
    except Exception:
        sys.excepthook(*sys.exc_info())
    channel.close()
    writer.join()
    os._exit(0)  # An orderly exit would wait for the reader, or for a stalled device.
