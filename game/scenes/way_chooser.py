"""The choice of a way to play, which the menu and the New page both show."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.play.ways import WAYS
from game.profile import Profile
from game.ui.spacing import columns, cut_left, cut_top
from game.ui.widgets import Button, Label, Style, Widget


def ways_to_play(profile: Profile, area: Rect, width: float, unit: float) -> Iterator[Widget]:
    """A button for each way, sharing `width`, over a line that explains the chosen one."""
    chosen = profile.settings.way
    buttons, line = cut_top(area, 48 * unit, 4 * unit)
    cells = columns(cut_left(buttons, width)[0], *[1] * len(WAYS), gap=6 * unit)
    for cell, way in zip(cells, WAYS, strict=True):
        choose = partial(profile.choose_way, way)
        yield Button(way, cell, way.title, choose, way.icon, Style.CHOICE, on=way is chosen)
    yield Label(line.inflate(-8 * unit, 0), chosen.about, 15, "soft", "left")
