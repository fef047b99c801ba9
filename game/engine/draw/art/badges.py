"""The players' emblems and the title."""

from game.engine.draw.art.pen import drawing

# A player's emblem is stored as its place in this list, so a new one goes at the end.
_NAMES = ("owl", "fox", "moth", "comet", "cat", "hare", "bat", "frog")
EMBLEMS = len(_NAMES)


def emblem(index: int) -> str:
    """A round badge, 100 units across, for an index below `EMBLEMS`."""
    return drawing(f"emblems/{_NAMES[index]}")


def title(light: bool = False) -> str:
    """The game's name, 1000 by 180 units; `light` is for a pale table."""
    return drawing("title-light" if light else "title")
