"""Builds Moonlit Patience in dist/, to run with no Python and no network on this kind of system."""

import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare

NAME = "Moonlit Patience"
APP = ROOT / "dist" / NAME


def main() -> None:
    programs = prepare("app", "pictures", "speech")  # Pillow makes each system's kind of icon.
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
        "--specpath=build",
        "--noconfirm",
        "--log-level=WARN",
    ]
    if sys.platform != "darwin":
        options.append("--exclude-module=pyexpat")
    if sys.platform != "linux":
        options += ["--windowed", f"--icon={ROOT / 'assets' / 'icon.png'}"]
    command = [str(programs / "pyinstaller"), *options, "game/__main__.py"]
    if subprocess.call(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(ROOT)}):
        sys.exit("The build failed.")
    if sys.platform == "linux":
        make_portable(APP / "_internal")
    if sys.platform == "darwin":
        allow_voiceover(APP.with_suffix(".app"))
    table = ["--game", "crescent", "--deal", "7", "--screenshot", "build/table.png"]
    if subprocess.call([APP / NAME, *table], cwd=ROOT):
        sys.exit("The app was built, but cannot draw a table.")
    print(f"Built {APP}", flush=True)
    # On macOS the app is a sealed bundle, so its notices go beside it.
    notices = (APP.parent if sys.platform == "darwin" else APP) / "Licences"
    sys.exit(subprocess.call([programs / "python", "-m", "tools.notices", APP, notices], cwd=ROOT))


def allow_voiceover(bundle: Path) -> None:
    """Cutting VoiceOver off takes an Apple event, which needs a stated reason and a new seal."""
    file, why = bundle / "Contents" / "Info.plist", "To speak the game through VoiceOver."
    facts = plistlib.loads(file.read_bytes()) | {"NSAppleEventsUsageDescription": why}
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
