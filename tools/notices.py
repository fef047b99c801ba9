"""Gathers the licence notices of everything in a built app. Run by build_app, in its environment.

    python -m tools.notices APP FOLDER

It fails if the app holds a shared library for which it has no notice.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

PACKAGES = (
    *("pygame-ce", "platformdirs", "font-source-sans-pro", "tqdm", "prismatoid", "cffi"),
    *("pycparser", "pyinstaller", *(["colorama"] if sys.platform == "win32" else [])),
)
_A_NOTICE = re.compile(r"(?i)licen[cs]e|copying|notice|gpl")
_SOURCE, _LGPL = "pygame-ce/LICENSE.{}.txt".format, "pygame-ce/LGPL.txt"
_DEBIAN = "/usr/share/doc/{}/copyright".format
LIBRARIES = {
    "python|vcruntime|ucrtbase|api-ms-win|msvcp": "Python/LICENSE.txt",
    "sqlite": "In the public domain",
    "ssl|crypto": "prismatoid/LICENSES/simdutf/apache-2.0.txt",
    **{name: _SOURCE(name) for name in ("sdl2_image", "sdl2_mixer", "sdl2")},
    "ogg|vorbis": _SOURCE("ogg-vorbis"),
    "webp|sharpyuv": _SOURCE("webp"),
    r"z\b|zlib": _SOURCE("zlib"),
    **{name: _SOURCE(name) for name in ("FLAC", "fluidsynth", "freetype", "jpeg", "mpg123")},
    **{name: _SOURCE(name) for name in ("opusfile", "opus", "png", "portmidi", "tiff")},
    "asound|sndfile|gio|glib|gmodule|gobject|mount|blkid": _LGPL,
    # pygame-ce has no notice for these, so it comes from another package that has the library.
    "wavpack": "pysdl2-dll/libs/SDL2_mixer/LICENSE.wavpack.txt",
    "xmp": "pysdl2-dll/libs/SDL2_mixer/LICENSE.xmp.txt",
    "brotli|harfbuzz|bz2|bzip2|lzma|zstd": "pillow/LICENSE",
    "prism": "prismatoid/LICENSE",
    "sigc": "/usr/share/common-licenses/LGPL-3",
    "expat": _DEBIAN("libexpat1"),
    "pcre2": _DEBIAN("libpcre2-8-0"),
    "selinux": _DEBIAN("libselinux1"),
    "ffi": _DEBIAN("libffi8") if sys.platform == "linux" else "cffi/LICENSE",
}
"""How a shared library's name begins, and where its notice is."""
_INDEX = """Moonlit Patience is made with the work of others. This folder has their notices.

Python {python}
{packages}
MuseScore General, the instruments in the music and the sounds

Each shared library, and its notice:

{libraries}

Those under the LGPL or the MPL are separate, unchanged files, which you may replace. Their source
is with the projects that made them, and in the source releases of the packages above.
"""


def libraries_in(app: Path) -> list[str]:
    """Python's extension modules are left out, as they belong to their packages."""
    names = {path.name for path in app.rglob("*") if path.is_file()}
    return sorted(name for name in names if re.search(r"^lib.*\.so\b|\.(dll|dylib)$", name))


def notice_of(library: str) -> str | None:
    """
    >>> notice_of("libopusfile-0.dll"), notice_of("libzebra.so.1")
    ('pygame-ce/LICENSE.opusfile.txt', None)
    """
    found = (to for name, to in LIBRARIES.items() if re.match(f"(?i)(lib)?({name})", library))
    return next(found, None)


def _of_a_package(package: Distribution) -> Iterator[tuple[str, bytes]]:
    for file in package.files or ():
        if _A_NOTICE.search(str(file)) and file.suffix not in (".py", ".pyc", ".html"):
            within = str(file).partition(".dist-info/licenses/")[2] or file.name
            yield f"{package.name.lower().replace('_', '-')}/{within}", file.read_binary()


def _of_pygames_source() -> Iterator[tuple[str, bytes]]:
    """Its wheels leave out the notices of the libraries in them."""
    with tempfile.TemporaryDirectory() as scratch:
        wanted = f"pygame-ce=={distribution('pygame-ce').version}"
        fetch = [sys.executable, "-m", "unearth", wanted, "--no-binary", "--download", scratch]
        subprocess.run(fetch, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(scratch).iterdir())) as source:
            for member in source:
                if "/docs/licenses/" in member.name and (file := source.extractfile(member)):
                    yield f"pygame-ce/{Path(member.name).name}", file.read()


def gather(app: Path, folder: Path) -> list[str]:
    """Gives the libraries that are left without a notice."""
    packages = [*map(distribution, PACKAGES)]
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(file for home in homes for file in home.glob("LICENSE*.txt"))
    notices = {"Python/LICENSE.txt": python.read_bytes(), **dict(_of_pygames_source())}
    notices["instruments.txt"] = next(app.rglob("instruments-notice.txt")).read_bytes()
    notices |= (notice for package in packages for notice in _of_a_package(package))
    lent = dict(
        each for name in ("pillow", "pysdl2-dll") for each in _of_a_package(distribution(name))
    )
    lines, lacking = [], []
    for library in libraries_in(app):
        where = notice_of(library) or ""
        if where in lent:
            notices[where] = lent[where]
        elif where.startswith("/") and Path(where).exists():
            file, where = Path(where), f"system/{re.split('[-.]', library)[0]}.txt"
            notices[where] = file.read_bytes()
        if where not in notices and where != LIBRARIES["sqlite"]:
            lacking.append(library)
        lines.append(f"{library}: {where}")
    notices["README.txt"] = _INDEX.format(
        python=sys.version.split()[0],
        packages="\n".join(f"{package.name} {package.version}" for package in packages),
        libraries="\n".join(lines),
    ).encode()
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in notices.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)
    return lacking


if __name__ == "__main__":
    if unknown := gather(*map(Path, sys.argv[1:])):
        sys.exit(f"The app plays, but do not pass it on: no notice for {', '.join(unknown)}.")
