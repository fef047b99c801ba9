"""Builds Moonlit Patience in dist/, to run with no Python and no network."""

import argparse
import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import NAME, __version__
from tools.environment import ROOT, prepare
from tools.packages import APP, BUNDLE_ID, DIST, wine

WORK = ROOT / "build" / sys.platform
# What Windows shows in the program's properties, in the form that PyInstaller reads.
_PROPERTIES = """VSVersionInfo(
    FixedFileInfo(filevers=({numbers}, 0), prodvers=({numbers}, 0)),
    [
        StringFileInfo([StringTable("040904B0", [
            StringStruct("ProductName", "{name}"), StringStruct("ProductVersion", "{version}"),
            StringStruct("FileDescription", "{name}"), StringStruct("FileVersion", "{version}"),
        ])]),
        VarFileInfo([VarStruct("Translation", [0x0409, 0x04B0])]),
    ],
)"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--package", action="store_true", help="make the installers too")
    parser.add_argument("--wine", action="store_true", help="build for Windows, on Linux")
    asked = parser.parse_args()
    programs = prepare("app", "pictures", "speech")  # Pillow makes each system's kind of icon.
    if not asked.wine:
        freeze(programs)
        finish(programs)
    elif wine.run("tools/build_app.py"):
        sys.exit("The build under Wine failed.")
    if asked.package:
        command = [str(programs / "python"), "-m", "tools.packages"]
        sys.exit(subprocess.call([*command, "win32" if asked.wine else sys.platform], cwd=ROOT))


def freeze(programs: Path) -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    options = [
        f"--name={NAME}",
        f"--add-data={ROOT / 'assets'}:game/_assets",
        "--collect-submodules=game",  # Some modules are imported by name.
        "--collect-data=font_source_sans_pro",
        "--collect-binaries=prism",
        "--hidden-import=_cffi_backend",
        # prism's own compiled module lies where only prism would look for it.
        *(f"--add-binary={file}:prism/_native" for file in programs.parent.rglob("_prism_cffi*")),
        # pygame needs these, and its own hook loses them when the path holds a [bracket].
        *(f"--add-data={icon}:pygame" for icon in programs.parent.rglob("pygame_icon*.bmp")),
        *(f"--exclude-module={name}" for name in ("PIL", "setuptools", "tkinter")),
        f"--specpath={WORK}",
        f"--workpath={WORK}",
        f"--osx-bundle-identifier={BUNDLE_ID}",
        "--noconfirm",
        "--log-level=WARN",
    ]
    if sys.platform != "darwin":
        options.append("--exclude-module=pyexpat")
    if sys.platform != "linux":
        options += ["--windowed", f"--icon={ROOT / 'assets' / 'icon.png'}"]
    if sys.platform == "win32":
        properties = _PROPERTIES.format(
            numbers=__version__.replace(".", ", "), name=NAME, version=__version__
        )
        (WORK / "version.txt").write_text(properties, encoding="utf-8")
        options.append(f"--version-file={WORK / 'version.txt'}")
    command = [str(programs / "pyinstaller"), *options, "game/__main__.py"]
    if subprocess.call(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(ROOT)}):
        sys.exit("The build failed.")


def finish(programs: Path) -> None:
    """Fits the app to its system, tries it, and adds its licence notices."""
    if sys.platform == "linux":
        make_portable(APP / "_internal")
    if sys.platform == "darwin":
        describe_bundle(APP.with_suffix(".app"))
    table = ["--game", "crescent", "--deal", "7", "--screenshot", "build/table.png"]
    if subprocess.call([APP / NAME, *table], cwd=ROOT):
        sys.exit("The app was built, but cannot draw a table.")
    print(f"Built {APP}", flush=True)
    # On macOS the app is a sealed bundle, so its notices go beside it.
    notices = (DIST if sys.platform == "darwin" else APP) / "Licences"
    if subprocess.call([programs / "python", "-m", "tools.notices", APP, notices], cwd=ROOT):
        sys.exit(1)


def describe_bundle(bundle: Path) -> None:
    """Adds what PyInstaller has no flag for, and so must seal the bundle again."""
    file = bundle / "Contents" / "Info.plist"
    facts = plistlib.loads(file.read_bytes()) | {
        "CFBundleShortVersionString": __version__,
        "LSMinimumSystemVersion": "11.0",  # The oldest that the speech library runs on.
        # Cutting VoiceOver off takes an Apple event, which needs a stated reason.
        "NSAppleEventsUsageDescription": "To speak the game through VoiceOver.",
    }
    file.write_bytes(plistlib.dumps(facts))
    subprocess.check_call(["codesign", "--force", "--sign", "-", bundle])


def make_portable(libraries: Path) -> None:
    # A USB stick cannot hold links.
    for link in [path for path in libraries.rglob("*") if path.is_symlink()]:
        target = link.resolve()
        link.unlink()
        shutil.copy(target, link)
    # Every desktop has these, and a newer one's graphics driver would not load with ours.
    for name in ("libstdc++.so.6", "libgcc_s.so.1"):
        (libraries / name).unlink(missing_ok=True)


if __name__ == "__main__":
    main()
