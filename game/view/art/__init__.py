"""Every picture in the game, as SVG text that is sharp at any size.

SDL's loader silently drops `text`, `use`, `pattern`, `clipPath`, `mask` and filters, so letters
are paths and whatever repeats is written out again. Pictures that follow a rule are built here;
those drawn freehand are files in `assets/art`.
"""

from game.view.art.backs import BACKS, back
from game.view.art.badges import EMBLEMS, emblem, title
from game.view.art.charms import charm
from game.view.art.faces import face
from game.view.art.icons import icon

__all__ = ["BACKS", "EMBLEMS", "back", "charm", "emblem", "face", "icon", "title"]
