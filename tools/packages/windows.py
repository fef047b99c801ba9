"""A setup program, made by NSIS from windows.nsi, and a ZIP file."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from game import NAME, __version__
from game.cli.shortcut import ICON
from game.engine.text import languages, tr
from tools.packages import APP, DIST, STEM

_SCRIPT = Path(__file__).with_suffix(".nsi")
_NSIS_NAMES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "pt": "PortugueseBR",
    "ru": "Russian",
}
_WORDS = {
    "Welcome": tr(
        "This installs the game for you alone, so it needs no administrator. "
        "If you have played before, your players and games will still be there."
    ),
    "DesktopIcon": tr("Put an icon on the desktop"),
    "PlayNow": tr("Play now"),
    "StillOpen": tr("The game is open, and will be closed first. Every move is saved."),
    "CannotClose": tr("The game could not be closed. Close it yourself, and try again."),
    "SavesStay": tr("This removes the game. Your players and games stay on this computer."),
}


def make(scratch: Path) -> Iterator[Path]:
    yield Path(shutil.make_archive(str(DIST / f"{STEM}-windows"), "zip", DIST, NAME))
    # NSIS's own installer does not put it on the path.
    makensis = shutil.which("makensis") or shutil.which("C:/Program Files (x86)/NSIS/makensis.exe")
    if not makensis:
        sys.exit("The setup program needs NSIS, which is not installed.")
    (scratch / "words.nsh").write_text("\n".join(translated_words()), encoding="utf-8-sig")
    _draw_pictures(scratch)
    setup = DIST / f"{STEM}-windows-setup.exe"
    kilobytes = sum(file.stat().st_size for file in APP.rglob("*")) // 1024
    values = {"VERSION": __version__, "APP": APP, "ART": scratch, "OUT": setup, "SIZE": kilobytes}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.check_call([makensis, "-V2", "-WX", *definitions, _SCRIPT])
    yield setup


def translated_words() -> Iterator[str]:
    """Lines of NSIS. The setup program speaks Windows' language, or else the first of these."""
    for language in _NSIS_NAMES.values():
        yield f'!insertmacro MUI_LANGUAGE "{language}"'
    for name, words in _WORDS.items():
        for code, translated in languages.translations(words).items():
            quoted = translated.replace("$", "$$").replace('"', '$\\"')
            yield f'LangString {name} ${{LANG_{_NSIS_NAMES[code].upper()}}} "{quoted}"'


def _draw_pictures(folder: Path) -> None:
    """The icon, and the panel beside the first and last pages, at twice its size on the screen."""
    icon = Image.open(ICON).convert("RGBA")
    icon.save(folder / "icon.ico")
    panel = Image.new("RGB", (328, 628), "#1b2050")
    panel.paste(icon, (36, 120), icon)
    panel.save(folder / "panel.bmp")
