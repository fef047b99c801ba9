"""Wraps the built app in what each system expects. `tools/build_app.py --package` runs this."""

from game import ID, NAME, __version__
from tools.environment import ROOT

BUNDLE_ID = "local.moonlit_patience.MoonlitPatience"
"""For AppStream and macOS, which expect a domain's name backwards. The project has no domain."""
DIST = ROOT / "dist"
APP = DIST / NAME
STEM = f"{ID}-{__version__}"
