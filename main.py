#!/usr/bin/env python3
"""Starts Moonlit Patience, first fetching what it needs into a private folder beside this file."""

from __future__ import annotations

import os
import re
import sys
import zlib
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
REQUIREMENTS = ROOT / "requirements.txt"
PRIVATE = ROOT / ".packages"
NOTE = ROOT / "SETUP-PROBLEM.txt"

NO_FOLDER = f"It cannot write in {ROOT}.\nCopy that folder to one of your own, and start it there."
NO_VENV = """This Python lacks its venv module. On Debian, Ubuntu or Raspberry Pi OS, run
    sudo apt install python3-venv
and start the game again."""
NO_NETWORK = """It could not install its packages. Connect to the internet and start it again:
that is needed only once. For a computer that is never online, see docs/install.md."""


def missing(requirements: str) -> list[str]:
    """The requirements that this Python lacks. importlib.metadata would slow every launch."""
    have: dict[str, list[int]] = {}
    for folder in reversed(sys.path):
        for record in Path(folder).glob("*.dist-info"):
            name, _, version = record.stem.lower().partition("-")
            have[name.replace("_", "-")] = numbers(version)
    if "pygame" in have:  # The old pygame installs over pygame-ce's own files.
        have.pop("pygame-ce", None)
    wanted = re.findall(r"^([\w-]+)[>=]=([\d.]+)", requirements, re.MULTILINE)
    return [name for name, least in wanted if have.get(name, []) < numbers(least)]


def numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def install(home: Path) -> None:
    """Fills a scratch folder and then renames it, so that `home` is either whole or absent."""
    import shutil
    import subprocess

    scratch = PRIVATE / f"unfinished-{os.getpid()}"
    python = scratch / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = [str(python), "-m", "pip", "install", "-q", "--disable-pip-version-check", "--retries=1"]
    advice = NO_FOLDER
    try:
        scratch.mkdir(parents=True, exist_ok=True)
        advice = NO_VENV
        subprocess.check_output(
            [sys.executable, "-m", "venv", "--clear", scratch], errors="replace"
        )
        advice = NO_NETWORK
        pip += ["-r", str(REQUIREMENTS), "--target", str(scratch / "packages")]
        subprocess.check_output(pip, stderr=subprocess.STDOUT, errors="replace")
        (scratch / "packages").rename(home)
    except (OSError, subprocess.CalledProcessError) as error:
        if not home.exists():  # After a second double-click, the first may have got there.
            shutil.rmtree(scratch, ignore_errors=True)
            cause = str(getattr(error, "output", "") or error).strip().splitlines()[-1]
            give_up(f"{advice}\nThe error was: {cause}")
    for leftover in PRIVATE.glob("unfinished-*"):
        shutil.rmtree(leftover, ignore_errors=True)
    NOTE.unlink(missing_ok=True)


def give_up(advice: str) -> NoReturn:
    """Says what to do, even where a double-click's console is about to close or never opened."""
    import webbrowser

    message = f"Moonlit Patience cannot start.\n{advice}\n"
    print(message, file=sys.stderr)
    if not sys.argv[1:]:
        with suppress(OSError, EOFError):
            if sys.stdin and sys.stdin.isatty():
                input("Press Enter to close.")
            else:
                NOTE.write_text(message, encoding="utf-8")
                webbrowser.open(NOTE.as_uri())
    sys.exit(1)


def set_up() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        give_up("It needs Python 3.11 or later, which is free at python.org.")
    requirements = REQUIREMENTS.read_text(encoding="utf-8")
    # Packages are built for one kind of Python, which the suffix of its extension modules names.
    home = PRIVATE / f"{zlib.crc32((EXTENSION_SUFFIXES[0] + requirements).encode()):08x}"
    if not home.exists():
        names = missing(requirements)
        if not names:
            return
        print(f"Moonlit Patience needs {', '.join(names)}.", file=sys.stderr)
        print(f"Installing into {PRIVATE}, this once...", file=sys.stderr)
        install(home)
    sys.path.insert(1, str(home))


if __name__ == "__main__":
    try:
        set_up()
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. Start the game again to finish it.")
    from game.cli import main

    sys.exit(main())
