#!/usr/bin/env python3
"""Starts Moonlit Patience, first fetching what it needs into a private folder beside this file."""

from __future__ import annotations

import os
import re
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any, NoReturn, TypeVar

ROOT = Path(__file__).resolve().parent
REQUIREMENTS = ROOT / "requirements.txt"
PRIVATE = ROOT / ".packages"
PROJECT = ROOT / "pyproject.toml"
NOTE = (ROOT if os.access(ROOT, os.W_OK) else Path.home()) / "MOONLIT-SETUP.txt"
T = TypeVar("T")

NOT_UNPACKED = """The rest of its folder is not beside main.py. If this is a ZIP file,
unpack the whole folder first (on Windows: right-click, Extract All), and start main.py there."""
NO_FOLDER = f"It cannot write in {ROOT}.\nCopy that folder to one of your own, and start it there."
NO_NETWORK = """It could not install its packages. Connect to the internet and start it again:
that is needed only once. For a computer that is never online, see docs/install.md."""
NO_VENV = "This Python lacks its venv module. " + {
    "win32": "Run Python's installer from python.org again, and choose Repair.",
    "darwin": "Install Python from python.org, and start the game with that one.",
}.get(sys.platform, "On Debian, Ubuntu or Raspberry Pi OS, run\n    sudo apt install python3-venv")
AT_WORK = "Getting ready. This takes a minute, the first time only."
NO_CONSOLE = 0x0800_0000 if os.name == "nt" else 0


def missing(requirements: str) -> list[str]:
    """The requirements that this Python lacks."""
    wanted = re.findall(r"^([\w-]+)[>=]=([\d.]+)", requirements, re.MULTILINE)
    return [name for name, least in wanted if installed_version(name) < numbers(least)]


def installed_version(name: str) -> list[int]:
    """Empty if the package is absent or unusable."""
    # This import is slow, and a launch that has its private folder never needs it.
    from importlib.metadata import PackageNotFoundError, distributions, version

    if name == "pygame-ce" and any(distributions(name="pygame")):
        return []  # The old pygame installs over pygame-ce's own files.
    try:
        return numbers(version(name) or "")
    except (PackageNotFoundError, KeyError, OSError):  # The last two are from a damaged record.
        return []


def numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def install(home: Path) -> tuple[str, Exception] | None:
    """Fills a scratch folder and then renames it, so that `home` is either whole or absent.

    If that fails, it gives the advice and the cause.
    """
    import shutil
    import subprocess
    import tomllib

    def run(*command: str | Path) -> None:
        subprocess.check_output(
            command,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
            errors="replace",
            creationflags=NO_CONSOLE,
        )

    scratch = PRIVATE / f"unfinished-{os.getpid()}"
    python = scratch / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = [str(python), "-m", "pip", "install", "-q", "--disable-pip-version-check", "--retries=1"]
    pip += ["--target", str(scratch / "packages")]
    advice = NO_FOLDER
    try:
        scratch.mkdir(parents=True, exist_ok=True)
        advice = NO_VENV
        run(sys.executable, "-m", "venv", "--clear", scratch)
        advice = NO_NETWORK
        run(*pip, "-r", REQUIREMENTS)
        with suppress(subprocess.CalledProcessError):  # The game plays without speech.
            project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
            run(*pip, "--only-binary=:all:", *project["optional-dependencies"]["speech"])
        (scratch / "packages").rename(home)
    except (OSError, subprocess.CalledProcessError) as error:
        if not home.exists():  # After a second double-click, the first may have got there.
            shutil.rmtree(scratch, ignore_errors=True)
            return advice, error
    for leftover in PRIVATE.glob("unfinished-*"):
        shutil.rmtree(leftover, ignore_errors=True)
    return None


def was_double_clicked() -> bool:
    return not sys.argv[1:]


def has_no_console() -> bool:
    return was_double_clicked() and not (sys.stderr and sys.stderr.isatty())


def small_window(words: str) -> Any:
    """Python's own toolkit draws it, as pygame may be what is missing. None if it cannot."""
    with suppress(Exception):
        from tkinter import Tk, ttk

        window = Tk(className="moonlit")
        window.title("Moonlit Patience")
        window.resizable(False, False)
        window.geometry(f"+{window.winfo_screenwidth() // 3}+{window.winfo_screenheight() // 3}")
        window.configure(background="#1b2050")
        colours = {"background": "#1b2050", "foreground": "#f6efdc"}
        ttk.Label(window, text=words, wraplength=640, padding=24, **colours).pack()  # type: ignore[arg-type]
        return window
    return None


def open_a_note(words: str) -> None:
    import webbrowser

    with suppress(OSError):
        NOTE.write_text(words, encoding="utf-8")
        webbrowser.open(NOTE.as_uri())


def while_showing_work(job: Callable[[], T]) -> T:
    if not has_no_console():
        return job()
    if not (window := small_window(AT_WORK)):
        open_a_note(f"Moonlit Patience\n{AT_WORK}\nThe game will then open by itself.\n")
        return job()
    from concurrent.futures import ThreadPoolExecutor, wait
    from tkinter import ttk

    bar = ttk.Progressbar(window, mode="indeterminate")
    bar.pack(fill="x", padx=24, pady=(0, 24))
    bar.start()
    window.protocol("WM_DELETE_WINDOW", window.iconify)
    with ThreadPoolExecutor() as pool:
        work = pool.submit(job)
        while wait([work], 0.03).not_done:
            window.update()
    bar.stop()
    window.destroy()
    return work.result()


def give_up(advice: str, error: Exception | None = None) -> NoReturn:
    """Says what to do, even where a double-click's console is about to close or never opened."""
    message = f"Moonlit Patience cannot start.\n{advice}"
    if error:
        cause = str(getattr(error, "output", "") or repr(error)).strip().splitlines()[-1]
        message += f"\nThe error was: {cause}"
    print(message, file=sys.stderr)
    if has_no_console():
        if window := small_window(message):
            from tkinter import ttk

            ttk.Button(window, text="Close", command=window.destroy).pack(pady=(0, 24))
            window.mainloop()
        else:
            open_a_note(message)
    elif was_double_clicked():
        with suppress(OSError, EOFError):
            input("Press Enter to close.")
    sys.exit(1)


def set_up() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        give_up("It needs Python 3.11 or later, which is free at python.org.")
    if not (REQUIREMENTS.is_file() and (ROOT / "game").is_dir()):
        give_up(NOT_UNPACKED)
    requirements = REQUIREMENTS.read_text(encoding="utf-8")
    # Packages are built for one kind of Python, which the suffix of its extension modules names.
    home = PRIVATE / f"{zlib.crc32((EXTENSION_SUFFIXES[0] + requirements).encode()):08x}"
    if not home.exists():
        names = missing(requirements)
        if not names:
            return
        print(f"Moonlit Patience needs {', '.join(names)}.", file=sys.stderr)
        print(f"Installing into {PRIVATE}, this once...", file=sys.stderr)
        if failure := while_showing_work(lambda: install(home)):
            give_up(*failure)
        with suppress(OSError):
            NOTE.unlink()
    sys.path.insert(1, str(home))


if __name__ == "__main__":
    try:
        set_up()
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. Start the game again to finish it.")
    try:
        from game.cli import main

        sys.exit(main())
    except Exception as error:
        if not was_double_clicked():
            raise
        give_up(f"Unpack a new copy of the game, or delete {PRIVATE} and try again.", error)
