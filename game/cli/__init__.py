"""The command line. Each command imports what it needs only when it is the one chosen."""

import errno
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from game import rules
from game.app.launch import Launch
from game.cards import Position
from game.cards.notation import MOST_BYTES
from game.cards.options import checked_options
from game.cli import arguments
from game.engine import helper
from game.games import game_named

_UNUSED = "mixer", "mixer_music", "_debug", "scrap"
"""Optional pygame modules that are kept from loading. Only the audio process uses the mixer."""


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        _be_a_helper_if_asked()
    # Started without a console, as by pythonw, Python has no standard streams.
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if isinstance(sys.stdout, TextIOWrapper):
        # A player's name may have letters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    # These must be set before pygame is imported. Linux desktops use the second to match the window
    # to its launcher.
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEO_X11_WMCLASS="moonlit")
    try:
        _run(arguments.parse(argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except (OSError, ValueError) as error:
        if _is_a_closed_pipe(error):
            # The reading program, such as `head`, has closed the pipe. Send the rest nowhere, or
            # Python would report the error again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
        print("moonlit:", *_explained(error).splitlines(), file=sys.stderr)
        return 2
    return 0


def _be_a_helper_if_asked() -> None:
    """A built app starts its helpers and its workers by running itself again."""
    if sys.argv[1:] == [helper.FLAG]:
        helper.serve()
    elif sys.argv[1:]:
        from multiprocessing import freeze_support

        freeze_support()


def _is_a_closed_pipe(error: Exception) -> bool:
    """Windows reports a write to a closed pipe as EINVAL, and not as BrokenPipeError."""
    unnamed = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (unnamed and os.name == "nt")


def _explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def _run(asked: Namespace) -> None:
    launch = _launch(asked)
    game, options = launch.game or "", launch.options or ()
    match asked.command:
        case None if launch.screenshot:
            from game.cli import screenshot

            screenshot.run(launch, launch.screenshot)
        case None:
            _play(launch)
        case "solve":
            from game.cli import solve

            position = launch.position or rules.deal(game, asked.deal, options)
            solve.run(position, asked.seconds, bool(asked.json))
        case "survey":
            from game.cli import survey

            survey.run(game, options, asked.deals, asked.seconds, asked.jobs, bool(asked.json))
        case "export":
            from game.cli import backup

            backup.run_export(_folder(launch), asked.file)
        case "import":
            from game.cli import backup

            backup.run_import(_folder(launch), asked.file, asked.same or ())
        case "pin":
            from game.cli import pin

            pin.run(_folder(launch), bool(asked.clear))
        case "shortcut":
            from game.cli import shortcut

            shortcut.run(bool(asked.remove), launch.kiosk)


def _play(launch: Launch) -> None:
    # Objects made by imports are never freed, so the garbage collector need not scan them. That
    # speeds up the launch, and keeps later collections shorter than a frame.
    gc.disable()
    unused = [f"pygame.{part}" for part in _UNUSED if "pygame" not in sys.modules]
    sys.modules.update(dict.fromkeys(unused))  # type: ignore[arg-type]
    from game.app import app

    gc.freeze()
    gc.enable()
    app.run(launch)


def _launch(asked: Namespace) -> Launch:
    kind = None if asked.game is None else game_named(asked.game)
    return Launch(
        folder=asked.data_dir,
        game=kind.game if kind else None,
        number=asked.number,
        options=checked_options(kind, asked.options)
        if kind and asked.options is not None
        else None,
        position=_read_position(asked.position) if asked.position else None,
        size=asked.size,
        fullscreen=bool(asked.fullscreen),
        kiosk=bool(asked.kiosk),
        mute=bool(asked.mute),
        screenshot=asked.screenshot,
        mode=asked.mode,
        language=asked.language,
    )


def _read_position(path: Path) -> Position:
    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    try:
        return rules.parse(content)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _folder(launch: Launch) -> Path:
    from game.store import default_folder

    if launch.folder and launch.folder.is_file():
        raise ValueError(f"--data-dir: {launch.folder} is a file, not a folder")
    return launch.folder or default_folder()
