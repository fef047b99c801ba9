"""Builds Moonlit Patience in dist/, to run with no Python and no network on this kind of system."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare

NAME = "Moonlit Patience"


def main() -> None:
    programs = prepare("app", "pictures")  # Pillow turns the icon into each system's format.
    options = [
        f"--name={NAME}",
        f"--paths={ROOT}",
        f"--add-data={ROOT / 'assets'}:game/_assets",
        "--collect-submodules=game",
        "--collect-data=font_source_sans_pro",
        *(f"--exclude-module={name}" for name in ("PIL", "setuptools", "tkinter")),
        "--specpath=build",
        "--noconfirm",
        "--log-level=WARN",
    ]
    if sys.platform != "linux":
        options += ["--windowed", f"--icon={ROOT / 'assets' / 'icon.png'}"]
    if subprocess.call([programs / "pyinstaller", *options, "game/__main__.py"], cwd=ROOT):
        sys.exit("The build failed.")
    print(f"Built {ROOT / 'dist' / NAME}")


if __name__ == "__main__":
    main()
