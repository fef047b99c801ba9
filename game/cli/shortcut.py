"""`shortcut`: a launcher in the applications menu of Linux, Windows or macOS."""

import os
import re
import shlex
import shutil
import struct
import subprocess
import sys
from functools import partial
from pathlib import Path

from platformdirs import user_applications_path, user_data_path

from game import ID, NAME
from game.engine.paths import ASSETS
from game.engine.text import languages, tr
from game.games import GAMES

SUMMARY = tr("Circle Eight, Crescent and other games of patience")
ICON = ASSETS / "icon.png"
"""256 pixels square, the size that the Windows and macOS wrappers below declare."""

_LINK_HEADER = b"L\0\0\0"
# This avoids the more usual WScript.Shell, which loses any letters of a path that are not in the
# system's code page.
_FILL_LINK = """
$ErrorActionPreference = 'Stop'
$link = (New-Object -ComObject Shell.Application).NameSpace($env:MENU).ParseName($env:LINK).GetLink
$link.Path = $env:PROGRAM
$link.Arguments = [string]$env:ARGUMENTS
$link.SetIconLocation($env:ICON, 0)
$link.Save()
"""


def run(remove: bool, kiosk: bool = False) -> None:
    name, stem = (f"{NAME} Kiosk", f"{ID}-kiosk") if kiosk else (NAME, ID)
    file_name, write = {
        "win32": (f"{name}.lnk", _write_link),
        "darwin": (f"{name}.app", _write_bundle),
    }.get(sys.platform, (f"{stem}.desktop", partial(_write_desktop_entry, name)))
    launcher = user_applications_path() / file_name
    if launcher.is_dir() and not (launcher / "Contents" / "MacOS" / ID).exists():
        raise ValueError(f"{launcher} is not a launcher that this command made; it stays as it is")
    if not remove:
        launcher.parent.mkdir(parents=True, exist_ok=True)
        write(launcher, [*_command(), "--kiosk"] if kiosk else _command())
        print(f"Added {launcher}")
        if kiosk:
            print("Only the staff PIN closes the kiosk. Set it in Settings, or with `moonlit pin`.")
    elif launcher.exists():
        (shutil.rmtree if launcher.is_dir() else os.remove)(launcher)
        print(f"Removed {launcher}")
    else:
        print("There is no launcher to remove.")


def _command() -> list[str]:
    """What starts this very copy of the game: a built app, a clone or an installed package."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    python = Path(sys.executable)
    if sys.platform == "win32":
        python = python.with_name("pythonw.exe")  # The one that opens no console.
    script = ASSETS.parent / "main.py"
    return [str(python), str(script)] if script.exists() else [str(python), "-P", "-m", "game"]


def desktop_entry(name: str, command: list[str], icon: str) -> str:
    """A launcher for a Linux menu, in all the game's languages."""
    # A .desktop file needs two rounds of escaping: each word of the command, then every value.
    words = (re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") for word in command)
    comments = languages.translations(SUMMARY)
    fields = {
        "Type": "Application",
        "Name": name,
        "Comment": comments.pop(languages.ENGLISH),
        **{f"Comment[{code}]": comment for code, comment in comments.items()},
        "Exec": " ".join(f'"{word}"' for word in words),
        "Icon": icon,
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "Keywords": ";".join(["solitaire", "cards", *GAMES, ""]),
        "StartupWMClass": "moonlit",
    }
    lines = [f"{key}={value}".replace("\\", "\\\\") for key, value in fields.items()]
    return "\n".join(["[Desktop Entry]", *lines, ""])


def _write_desktop_entry(name: str, launcher: Path, command: list[str]) -> None:
    launcher.write_text(desktop_entry(name, command, str(ICON)), encoding="utf-8")


def _write_bundle(launcher: Path, command: list[str]) -> None:
    # Imported here because only the macOS build includes the XML parser that it needs.
    import plistlib

    contents, png = launcher / "Contents", ICON.read_bytes()
    about = {
        "CFBundleName": launcher.stem,
        "CFBundleIdentifier": launcher.stem.lower().replace(" ", "-"),
        "CFBundleExecutable": ID,
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "NSHighResolutionCapable": True,
        # Without this, macOS may start a script under Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    icns_header = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8)
    files = {
        f"MacOS/{ID}": f"#!/bin/sh\nexec {shlex.join(command)}\n".encode(),
        "Info.plist": plistlib.dumps(about),
        "Resources/icon.icns": icns_header + png,
    }
    for name, content in files.items():
        (contents / name).parent.mkdir(parents=True, exist_ok=True)
        (contents / name).write_bytes(content)
    (contents / "MacOS" / ID).chmod(0o755)


def _write_link(launcher: Path, command: list[str]) -> None:
    png = ICON.read_bytes()
    icon = user_data_path(ID, appauthor=False, ensure_exists=True) / "icon.ico"
    ico_header = struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    icon.write_bytes(ico_header + png)
    # Write it under another name first, so that a failure leaves any older launcher as it was.
    draft = launcher.with_name(f"{ID}.lnk")
    # Pass values as environment variables, so that nothing in a path can run as PowerShell.
    values = {
        "MENU": str(launcher.parent),
        "LINK": draft.name,
        "PROGRAM": command[0],
        "ARGUMENTS": subprocess.list2cmdline(command[1:]),
        "ICON": str(icon),
    }
    powershell = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _FILL_LINK]
    try:
        draft.write_bytes(b"")
        subprocess.call(powershell, env=os.environ | values, stderr=subprocess.DEVNULL)
        # PowerShell may report success and have done nothing.
        if not draft.read_bytes().startswith(_LINK_HEADER):
            raise OSError(f"PowerShell could not write {launcher}")
        draft.replace(launcher)
    finally:
        draft.unlink(missing_ok=True)
