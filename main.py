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
LANGUAGES = ROOT / "assets" / "languages"
T = TypeVar("T")

# Opened inside a ZIP file, main.py is alone, so it carries these translations itself.
NOT_UNPACKED = {
    "en": "Unpack the whole ZIP file first (on Windows: right-click, Extract All). "
    "Then start main.py in the unpacked folder.",
    "de": "Entpacke zuerst die ganze ZIP-Datei (unter Windows: Rechtsklick, Alle extrahieren). "
    "Starte dann main.py im entpackten Ordner.",
    "es": "Descomprime primero todo el archivo ZIP (en Windows: clic derecho, Extraer todo). "
    "Luego abre main.py en la carpeta descomprimida.",
    "fr": "Décompresse d’abord tout le fichier ZIP (sous Windows\xa0: clic droit, Extraire tout). "
    "Lance ensuite main.py dans le dossier décompressé.",
    "pt": "Primeiro extraia todo o arquivo ZIP (no Windows: botão direito, Extrair Tudo). "
    "Depois abra main.py na pasta extraída.",
    "ru": "Сначала распакуй весь ZIP-архив (в Windows: правый щелчок, «Извлечь всё»). "
    "Затем запусти main.py в распакованной папке.",
}
# The pip settings that say where packages come from. All others are dropped, because they could
# make pip install somewhere other than our folder.
SOURCES = (
    "index-url|extra-index-url|no-index|find-links|proxy|cert|client-cert|trusted-host"
    "|keyring-provider|timeout|default-timeout"
)
LONGEST_CAUSE = 300  # One error can list every file that was not copied.
NO_CONSOLE = 0x0800_0000 if os.name == "nt" else 0


def language() -> str:
    """The language given by --language, or else the system's.

    The usual way is to ask pygame, but that may not be installed yet.
    """
    names = re.findall(r"--language[= ](\S+)", " ".join(sys.argv))
    if sys.platform == "win32":
        import ctypes
        import locale

        names.append(
            locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        )
    elif sys.platform == "darwin":
        import subprocess

        names += re.findall(r"[\w-]+", subprocess.getoutput("defaults read -g AppleLanguages"))
    names += os.getenv("LANGUAGE", "").split(":")
    names.append(os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG", ""))
    codes = (re.split("[-_.]", name.lower())[0] for name in names)
    return next((code for code in codes if code in NOT_UNPACKED), "en")


def tr(message: str, **values: object) -> str:
    import gettext

    with suppress(OSError), (LANGUAGES / f"{language()}.mo").open("rb") as file:
        message = gettext.GNUTranslations(file).gettext(message)
    return message.format(**values)


def missing(requirements: str) -> list[str]:
    """The requirements that this Python lacks."""
    wanted = re.findall(r"^([\w-]+)[>=]=([\d.]+)", requirements, re.MULTILINE)
    return [name for name, least in wanted if installed_version(name) < numbers(least)]


def installed_version(name: str) -> list[int]:
    """The version as a list of numbers, which is empty if the package is absent or unusable."""
    # This import is slow, and a launch that has its private folder never needs it.
    from importlib.metadata import PackageNotFoundError, distributions, version

    if name == "pygame-ce" and any(distributions(name="pygame")):
        return []  # The old pygame installs over pygame-ce's own files.
    try:
        return numbers(version(name) or "")
    # A damaged installation record raises the last two.
    except (PackageNotFoundError, KeyError, OSError):
        return []


def numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def run(*command: str | Path, env: dict[str, str] | None = None) -> str:
    import subprocess

    return subprocess.check_output(
        command,
        # In Windows' own encoding, pip fails to print a path with letters of another alphabet.
        env={**(env or os.environ), "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        stdin=subprocess.DEVNULL,
        stderr=subprocess.STDOUT,
        errors="replace",
        creationflags=NO_CONSOLE,
    )


def pip_environment(python: Path) -> dict[str, str]:
    """The player's own package sources and proxy, and none of their other settings for pip."""
    from ast import literal_eval

    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    # Override the settings that could stop `pip config list` from printing anything.
    plain = {"PIP_QUIET": "0", "PIP_USER": "0", "PIP_PYTHON": str(python.parents[1])}
    listing = run(python, "-m", "pip", "config", "list", env=os.environ | plain)
    for section in ("global", "install", ":env:"):  # Each overrides the one before.
        for name, value in re.findall(rf"^{section}\.({SOURCES})=(.*)", listing, re.MULTILINE):
            env[f"PIP_{name.upper().replace('-', '_')}"] = literal_eval(value)
    return env | {"PIP_CONFIG_FILE": os.devnull}


def install(home: Path) -> str | None:
    """Installs the packages into `home`. Returns None, or the error output if that fails.

    It fills a scratch folder and then renames it, so that `home` is either complete or absent.
    """
    import shutil
    import tomllib
    from subprocess import CalledProcessError

    scratch = PRIVATE / f"unfinished-{os.getpid()}"
    python = scratch / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = [str(python), "-m", "pip", "install", "-q", "--disable-pip-version-check", "--retries=1"]
    pip += ["--target", str(scratch / "packages")]
    try:
        scratch.mkdir(parents=True, exist_ok=True)
        run(sys.executable, "-m", "venv", "--clear", "--without-pip", scratch)
        run(python, "-m", "ensurepip")  # If venv ran this, it would hide the cause of a failure.
        env = pip_environment(python)
        run(*pip, "-r", REQUIREMENTS, env=env)
        with suppress(CalledProcessError):  # The game plays without speech.
            project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
            run(*pip, "--only-binary=:all:", *project["optional-dependencies"]["speech"], env=env)
        (scratch / "packages").rename(home)
    except (OSError, CalledProcessError) as error:
        if not home.exists():  # If it exists, another launch has installed it meanwhile.
            shutil.rmtree(scratch, ignore_errors=True)
            return str(getattr(error, "output", "")).strip() or str(error)
    for leftover in PRIVATE.glob("unfinished-*"):
        shutil.rmtree(leftover, ignore_errors=True)
    return None


def diagnosis(output: str) -> tuple[str, str]:
    """Advice for a failed set-up, and the line of its output that shows the cause.

    The order of the patterns matters. pip ends with "No matching distribution" even if the real
    cause was the network, so that one is tried last.
    """
    unknown = tr("It could not install its packages.")
    advice = {
        r"Errno (28|122)\b|WinError 112\b": tr(
            "The disk is full. Make some room, and start it again."
        ),
        "CERTIFICATE_VERIFY_FAILED": tr(
            "It could not trust the connection. Check this computer’s date, or try another network."
        ),
        "ProxyError": tr(
            "It could not get through this computer’s proxy. Check the proxy settings."
        ),
        "NewConnectionError|NameResolutionError|Timeout|timed out|Connection(Reset|Aborted)": tr(
            "Connect to the internet and start it again. That is needed only once."
        ),
        r"Errno (1|13|30)\]|WinError 5\b": tr(
            "It cannot write in {folder}. Copy that folder to one of your own, and start it there.",
            folder=ROOT,
        ),
        "No module named '?(venv|ensurepip)": tr(
            "This Python lacks its venv module. On Debian, Ubuntu or Raspberry Pi OS, run "
            "“sudo apt install python3-venv”."
        )
        if sys.platform == "linux"
        else tr("This Python lacks its venv module. Install Python again, from python.org."),
        "Retrying|Could not fetch URL|HTTP error": unknown,
        "No matching distribution|subprocess-exited-with-error": tr(
            "Its packages are not on offer for this Python and this computer. "
            "Use the game’s installer, or another version of Python."
        ),
    }
    for sign, words in advice.items():
        if line := re.search(f".*({sign}).*", output):
            return words, line[0]
    return unknown, output.splitlines()[-1]


def has_no_arguments() -> bool:
    return not sys.argv[1:]


def has_no_console() -> bool:
    return has_no_arguments() and not (sys.stderr and sys.stderr.isatty())


def small_window(words: str) -> Any:
    """A Tk window that shows the words, or None if one cannot be opened.

    It uses Tk because pygame may be the very thing that is missing.
    """
    if sys.platform == "darwin" and "pygame" in sys.modules:
        return None  # On macOS, opening Tk after SDL aborts the process.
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
    words = tr("Getting ready. This takes a minute, the first time only. The game then opens.")
    if not (window := small_window(words)):
        open_a_note(f"Moonlit Patience\n{words}\n")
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


def give_up(advice: str, cause: str = "") -> NoReturn:
    """Shows the advice and exits.

    After a double-click there may be no console, or one that closes at once, so it then opens a
    window or waits for Enter.
    """
    message = advice
    if LANGUAGES.exists():  # Without its translations, the heading would be in the wrong language.
        message = tr("Moonlit Patience cannot start.") + "\n" + advice
    if cause:
        message += "\n\n" + tr("The error was: {cause}", cause=cause.strip()[:LONGEST_CAUSE])
    print(message, file=sys.stderr)
    if has_no_console():
        if window := small_window(message):
            from tkinter import ttk

            ttk.Button(window, text=tr("Close"), command=window.destroy).pack(pady=(0, 24))
            window.mainloop()
        else:
            open_a_note(message)
    elif has_no_arguments():
        with suppress(OSError, EOFError):
            input(tr("Press Enter to close."))
    sys.exit(1)


def set_up() -> None:
    if not (REQUIREMENTS.is_file() and (ROOT / "game").is_dir()):
        give_up(NOT_UNPACKED[language()])
    if sys.version_info < (3, 11):  # noqa: UP036
        give_up(tr("It needs Python 3.11 or later, which is free at python.org."))
    requirements = REQUIREMENTS.read_text(encoding="utf-8")
    # Packages are built for one Python version and platform. The suffix of extension modules names
    # both, so it goes into the folder's name.
    home = PRIVATE / f"{zlib.crc32((EXTENSION_SUFFIXES[0] + requirements).encode()):08x}"
    if not home.exists():
        names = missing(requirements)
        if not names:
            return
        words = tr(
            "Installing {names} into {folder}, this once…", names=", ".join(names), folder=PRIVATE
        )
        print(words, file=sys.stderr)
        if output := while_showing_work(lambda: install(home)):
            give_up(*diagnosis(output))
        with suppress(OSError):
            NOTE.unlink()
    sys.path.insert(1, str(home))


if __name__ == "__main__":
    try:
        set_up()
    except KeyboardInterrupt:
        sys.exit(tr("Set-up was interrupted. Start the game again to finish it."))
    try:
        from game.cli import main

        sys.exit(main())
    except Exception as error:
        if not has_no_arguments():
            raise
        advice = tr(
            "Unpack a new copy of the game, or delete {folder} and try again.", folder=PRIVATE
        )
        give_up(advice, repr(error))
