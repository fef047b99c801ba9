"""Two .deb files: the game, and the kiosk, whose files lie in kiosk/ as they will be installed."""

import gzip
import hashlib
import re
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from datetime import date
from email.utils import formatdate
from pathlib import Path
from xml.sax.saxutils import escape

from PIL import Image

from game import ID, NAME, __version__
from game.cli import shortcut
from game.engine.text import Text, languages, tr
from tools.packages import APP, BUNDLE_ID, DIST

NEWEST_GLIBC = 2, 35
"""Ubuntu 22.04 has this one."""
_HERE = Path(__file__).parent
_MAINTAINER = f"{NAME} <{ID}@example.invalid>"
_ABOUT = tr(
    "Circle Eight in a true ring, Crescent in a true crescent, and Moon Run, an arcade game of "
    "chains and charms. There are five more classics, puzzles, and a coach who says why. "
    "The game never uses the network."
)
_LEFT_TO_THE_SYSTEM = {
    "libbz2.so.1.0": "libbz2-1.0",
    "libcrypto.so.3": "libssl3",
    "libexpat.so.1": "libexpat1",
    "libffi.so.8": "libffi8",
    "liblzma.so.5": "liblzma5",
    "libsqlite3.so.0": "libsqlite3-0",
    "libssl.so.3": "libssl3",
    "libz.so.1": "zlib1g",
}
"""Our copies would hide a newer system's from its own sound and graphics libraries."""
_NEEDS = [
    "libc6 (>= {}.{})".format(*NEWEST_GLIBC),
    *("libgcc-s1", "libstdc++6 (>= 12)", *sorted(set(_LEFT_TO_THE_SYSTEM.values()))),
    # SDL and prism open the rest by name, so no tool can find them.
    *("libx11-6", "libxcursor1", "libxext6", "libxfixes3", "libxi6", "libxrandr2", "libxss1"),
    *("libasound2t64 | libasound2", "libpulse0", "libspeechd2", "libudev1"),
]
_KIOSK_NEEDS = [
    f"{ID} (= {__version__})",
    *("systemd", "systemd-sysv", "udev", "dbus", "polkitd (>= 121)", "seatd", "cage", "xwayland"),
    *("libegl1", "libgles2", "libgl1-mesa-dri", "libwayland-cursor0", "libwayland-egl1"),
    *(
        "pulseaudio",
        "pulseaudio-utils",
        "alsa-utils",
        "speech-dispatcher",
        "speech-dispatcher-espeak-ng",
    ),
]
_COPYRIGHT = f"""{NAME} belongs to its owner, who has not yet given it a licence.

It is made with the work of others. Their notices are in /usr/lib/{ID}/Licences.
"""


def make(scratch: Path) -> Iterator[Path]:
    if not all(map(shutil.which, ("dpkg-deb", "objdump", "patchelf"))):
        sys.exit("A .deb file needs these: sudo apt install dpkg binutils patchelf")
    yield game_package(scratch / ID)
    yield kiosk_package(scratch / f"{ID}-kiosk")


def game_package(root: Path) -> Path:
    app = shutil.copytree(APP, root / "usr/lib" / ID)
    (app / NAME).rename(app / "moonlit")
    _slim(app / "_internal")
    if too_new := need_a_newer_glibc(app):
        sys.exit(f"Build on an older system: Ubuntu 22.04 cannot load {', '.join(too_new)}.")
    _new(root / "usr/bin/moonlit").symlink_to(f"../lib/{ID}/moonlit")
    entry = shortcut.desktop_entry(NAME, ["moonlit"], ID)
    _new(root / f"usr/share/applications/{ID}.desktop").write_text(entry, encoding="utf-8")
    _new(root / f"usr/share/metainfo/{BUNDLE_ID}.metainfo.xml").write_text(appstream(), "utf-8")
    icons = root / "usr/share/icons/hicolor"
    shutil.copy(shortcut.ICON.with_suffix(".svg"), _new(icons / f"scalable/apps/{ID}.svg"))
    for side in (32, 48, 64, 128, 256):
        icon = Image.open(shortcut.ICON).resize((side, side), Image.Resampling.LANCZOS)
        icon.save(_new(icons / f"{side}x{side}/apps/{ID}.png"))
    shutil.copy(_HERE / "lintian-overrides", _new(root / "usr/share/lintian/overrides" / ID))
    fields = {
        "Architecture": subprocess.check_output(["dpkg", "--print-architecture"], text=True),
        "Depends": ", ".join(_NEEDS),
        "Recommends": "speech-dispatcher, speech-dispatcher-espeak-ng, fontconfig",
        "Description": _described(str(shortcut.SUMMARY), str(_ABOUT)),
    }
    return _pack(root, fields)


def kiosk_package(root: Path) -> Path:
    shutil.copytree(_HERE / "kiosk", root)
    about = (
        "Once a staff PIN is set, the computer starts the game and nothing else. "
        "The keys that would switch consoles, reboot it or turn it off do nothing."
    )
    fields = {
        "Architecture": "all",
        "Depends": ", ".join(_KIOSK_NEEDS),
        "Description": _described(f"makes a computer a locked kiosk for {NAME}", about),
    }
    return _pack(root, fields)


def _described(summary: str, about: str) -> str:
    return "\n ".join([summary, *textwrap.wrap(about, 76)])


def _slim(libraries: Path) -> None:
    for name in _LEFT_TO_THE_SYSTEM:
        (libraries / name).unlink(missing_ok=True)
    # The portable folder holds each wheel's libraries twice, where a package can have a link.
    for library in [*libraries.glob("*.libs/*"), *libraries.glob("prism/_native/*")]:
        if (copy := libraries / library.name).exists():
            copy.unlink()
            copy.symlink_to(library.relative_to(libraries))
    pythons = [*libraries.glob("libpython*"), *libraries.glob("python*/lib-dynload/*")]
    subprocess.check_call(["strip", "--strip-unneeded", *pythons])
    # They would look for libraries in the folder of whoever built that Python.
    subprocess.check_call(["patchelf", "--remove-rpath", *pythons])


def need_a_newer_glibc(folder: Path) -> list[str]:
    def wanted(file: Path) -> tuple[int, ...]:
        symbols = subprocess.check_output(["objdump", "-T", file], text=True)
        versions = re.findall(r"GLIBC_(\d+)\.(\d+)", symbols)
        return max((tuple(map(int, version)) for version in versions), default=())

    programs = (file for file in _files(folder) if file.read_bytes().startswith(b"\x7fELF"))
    return [file.name for file in programs if wanted(file) > NEWEST_GLIBC]


def appstream() -> str:
    """What a software centre shows."""

    def in_all_languages(tag: str, words: Text) -> str:
        return "\n    ".join(
            f'<{tag} xml:lang="{code}">{escape(text)}</{tag}>'.replace(' xml:lang="en"', "")
            for code, text in languages.translations(words).items()
        )

    return (
        (_HERE / "metainfo.xml")
        .read_text(encoding="utf-8")
        .format(
            id=BUNDLE_ID,
            summaries=in_all_languages("summary", shortcut.SUMMARY),
            paragraphs=in_all_languages("p", _ABOUT),
            version=__version__,
            date=date.today(),
        )
    )


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _new(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def _pack(root: Path, fields: dict[str, str]) -> Path:
    """Adds what every package has. The folder's name is the package's."""
    _document(root / "usr/share/doc" / root.name)
    sums = [
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in _files(root / "usr")
    ]
    _new(root / "DEBIAN/md5sums").write_text("".join(sums), encoding="utf-8")
    fields = {
        "Package": root.name,
        "Version": __version__,
        "Maintainer": _MAINTAINER,
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": str(sum(file.stat().st_size for file in _files(root)) // 1024 + 1),
    } | fields
    control = "".join(f"{name}: {value.strip()}\n" for name, value in fields.items())
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    for path in [root, *root.rglob("*")]:  # A checkout's own permissions cannot be trusted.
        runs = path.is_dir() or path.name == "moonlit" or path.read_bytes().startswith(b"#!/bin/sh")
        path.chmod(0o755 if runs else 0o644)
    package = _new(DIST / f"{root.name}_{__version__}_{fields['Architecture'].strip()}.deb")
    build = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(root), str(package)]
    subprocess.check_call(build, stdout=subprocess.DEVNULL)
    return package


def _document(folder: Path) -> None:
    _new(folder / "copyright").write_text(_COPYRIGHT, encoding="utf-8")
    changes = f"{folder.name} ({__version__}) stable; urgency=medium\n\n"
    changes += f"  * Version {__version__}.\n\n -- {_MAINTAINER}  {formatdate(localtime=True)}\n"
    (folder / "changelog.gz").write_bytes(gzip.compress(changes.encode(), mtime=0))
