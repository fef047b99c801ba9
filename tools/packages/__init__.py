"""Wraps the built app in what each system expects. `tools/build_app.py --package` runs this."""

from game import __version__
from tools.environment import ROOT

NAME, ID = "Moonlit Patience", "moonlit-patience"
BUNDLE_ID = "local.moonlit_patience.MoonlitPatience"
"""For AppStream and macOS, which expect a domain's name backwards. The project has no domain."""
DIST = ROOT / "dist"
APP = DIST / NAME
STEM = f"{ID}-{__version__}"
