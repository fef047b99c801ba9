"""Pictures, as SVG text that is sharp at any size.

SDL's loader silently drops `text`, `use`, `pattern`, `clipPath`, `mask` and filters, so letters
are paths and whatever repeats is written out again. Pictures that follow a rule are built here;
those drawn freehand are files in `assets/art`.
"""

from game.engine.draw.art.badges import EMBLEMS, emblem, title
from game.engine.draw.art.icons import icon

__all__ = ["EMBLEMS", "emblem", "icon", "title"]
