"""Runs every check: lint, format, types, layers and tests. Any arguments go to pytest."""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare

SYSTEMS = "linux", "win32", "darwin"
CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    *(["mypy", f"--platform={system}", f"--cache-dir=.mypy_cache/{system}"] for system in SYSTEMS),
    ["lint-imports", "--no-logo"],
    ["pytest", "-q", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:]],
]


def main() -> None:
    programs = prepare("check", "pictures", "speech")
    failed = []
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Each helper process would compile afresh.
    for program, *arguments in CHECKS:
        line = " ".join([program, *arguments])
        print(f"\n$ {line}", flush=True)
        if subprocess.call([programs / program, *arguments], cwd=ROOT):
            failed.append(line)
    if failed:
        sys.exit(f"\nFailed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
