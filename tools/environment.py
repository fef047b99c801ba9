"""Private environments for the tools, so that they never touch the system's Python."""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(*groups: str) -> Path:
    """The programs of an environment that has the game's needs and these dependency groups."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = (ROOT / "requirements.txt").read_text(encoding="utf-8").split()
    wanted += [line for group in groups for line in project["dependency-groups"][group]]
    home = ROOT / f".venv-{groups[0]}-{sys.implementation.cache_tag}-{sys.platform}"
    programs = home / ("Scripts" if os.name == "nt" else "bin")

    # Written last, so that an interrupted or outdated environment is made afresh.
    stamp, contents = home / "contents.txt", "\n".join([str(home), sys.version, *wanted])
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != contents:
        print(f"Installing into {home.name}...", flush=True)
        venv.create(home, clear=True, symlinks=os.name != "nt", with_pip=True)
        pip = [str(programs / "python"), "-m", "pip", "--disable-pip-version-check"]
        if subprocess.call([*pip, "install", "--quiet", *wanted]):
            sys.exit("The packages could not be installed. That needs the network, once.")
        stamp.write_text(contents, encoding="utf-8")
    return programs
