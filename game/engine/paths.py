"""Where the game's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = _PACKAGE / "_assets"

# A wheel carries the assets inside the package; a clone keeps them beside it.
ASSETS = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent / "assets"
