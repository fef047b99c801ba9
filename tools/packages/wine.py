"""Runs Python for Windows on Linux. It needs Wine and micromamba, and keeps all in build/wine.

python3 -m tools.packages.wine tools/check.py
"""

import os
import shutil
import subprocess
import sys

from tools.environment import ROOT

_HOME = ROOT / "build" / "wine"
_PYTHON = _HOME / "python"


def run(*arguments: str) -> int:
    if lacking := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"This needs {' and '.join(lacking)}: see docs/makers/packages.md.")
    if not (ready := _HOME / "ready").exists():
        fetch = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64"]
        fetch += [f"--prefix={_PYTHON}", "--channel=conda-forge", "python=3.11"]
        subprocess.check_call(fetch, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"})
        if _wine("winecfg", "-v", "win10"):
            sys.exit("Wine could not be set up.")
        ready.touch()
    libraries = f"Z:{_PYTHON};Z:{_PYTHON}/Library/bin"
    return _wine(str(_PYTHON / "python.exe"), *arguments, WINEPATH=libraries)


def _wine(*command: str, **settings: str) -> int:
    settings |= {
        "WINEPREFIX": str(_HOME / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",  # No downloads, no launchers.
    }
    # Python cannot start under Wine 8 if its output is a file, so the output is passed on.
    with subprocess.Popen(
        ["wine", *command],
        cwd=ROOT,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
    return process.returncode


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
