"""python -m tools.packages SYSTEM, in the environment that built the app."""

import sys
import tempfile
from pathlib import Path

from tools.packages import debian, macos, windows

if __name__ == "__main__":
    make = {"linux": debian.make, "win32": windows.make, "darwin": macos.make}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as scratch:
        for package in make(Path(scratch)):
            print(f"Made {package} ({package.stat().st_size / 1e6:.2f} MB)")
