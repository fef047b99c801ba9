"""Renders, samples or measures the music: python3 tools/make_music.py --help"""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, prepare

if __name__ == "__main__":
    python, path = prepare("music") / "python", {"PYTHONPATH": str(ROOT)}
    sys.exit(subprocess.call([python, "-m", "tools.music", *sys.argv[1:]], env=os.environ | path))
