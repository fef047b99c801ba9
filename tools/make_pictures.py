"""Plays the real game, and photographs it for the manual: python3 tools/make_pictures.py"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare

if __name__ == "__main__":
    python = prepare("pictures") / "python"
    sys.exit(subprocess.call([python, "-m", "tools.film"], cwd=ROOT))
