"""A function that runs in a process of its own, and the messages to and from it.

Messages are pickled over standard input and output. `multiprocessing` is not used, because it keeps
a tracker process for as long as the game runs, and on Windows it cannot detect a child that dies
before it has taken its pipe.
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
"""A frozen app has no separate Python to run, so it starts itself again with this flag."""
_START = "import sys; sys.path[:] = sys.argv[1:]; from game.engine.helper import serve; serve()"
_NO_CONSOLE = 0x0800_0000
_END = object()


class Channel:
    """One end of a two-way message pipe. Threads do the I/O, so sending never blocks."""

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
                start_new_session=True,  # Ctrl+C must reach only the game.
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
    """`sys.path`, plus the project's folder, which an editable install may leave off it."""
    return [*sys.path, str(Path(__file__).parents[2])]


def serve() -> None:
    """The main function of a helper process: receives a job, runs it and exits."""
    channel, incoming, outgoing = Channel(), os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    # Silence stdout, or anything that a library prints would corrupt the messages.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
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
    os._exit(0)  # A normal exit would wait for the reader, or for a stalled device.
