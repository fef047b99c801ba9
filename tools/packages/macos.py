"""A disk image with the app, its notices, and a link to drag it onto."""

import platform
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from game import NAME
from tools.packages import APP, DIST, STEM


def make(scratch: Path) -> Iterator[Path]:
    bundle = APP.with_suffix(".app")
    subprocess.check_call(["ditto", bundle, scratch / bundle.name])  # It keeps the bundle's seal.
    shutil.copytree(DIST / "Licences", scratch / "Licences")
    (scratch / "Applications").symlink_to("/Applications")
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    image = DIST / f"{STEM}-macos-{chip}.dmg"
    options = ["-volname", NAME, "-fs", "HFS+", "-format", "UDZO", "-ov"]
    subprocess.check_call(["hdiutil", "create", *options, "-srcfolder", scratch, image])
    yield image
