"""The choice between the two ways to play."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.scenes.scene import Scene
from game.view.spacing import columns, cut_left, cut_top
from game.view.widgets import Button, Label, Style, Widget

_WAYS = (
    ("Relaxed", "leaf", "Relaxed: undo, hints and no pressure."),
    (
        "Arcade",
        "bolt",
        "Arcade: every move is final, and scores. On a Random deal it is the traditional game.",
    ),
)


def ways_to_play(scene: Scene, area: Rect, width: float) -> Iterator[Widget]:
    """Two buttons that share `width`, over a line that explains the chosen one."""
    arcade = scene.house.settings.arcade
    buttons, line = cut_top(area, 48 * scene.unit, 4 * scene.unit)
    cells = columns(cut_left(buttons, width)[0], 1, 1, gap=6 * scene.unit)
    for cell, way, (name, icon, _) in zip(cells, (False, True), _WAYS, strict=True):
        choose = partial(scene.house.change, arcade=way)
        yield Button(cell, name, choose, icon, Style.CHOICE, on=way == arcade)
    yield Label(line.inflate(-8 * scene.unit, 0), _WAYS[arcade][2], 15, "soft", "left")
