"""The one switch for the music, which the menu and every table's pause both have."""

from functools import partial

from pygame import Rect

from game.context.profile import Profile
from game.engine.text import NOTHING, tr
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Button


def music_switch(rect: Rect, stage: Stage, profile: Profile) -> Button:
    """The button shows whether music plays on the current screen, which may differ from others."""
    flip = partial(profile.switch_music, stage.music)
    if profile.has_music(stage.music):
        return Button("music", rect, NOTHING, flip, "music", size=20, about=tr("Music is on"))
    return Button("music", rect, NOTHING, flip, "no-music", size=20, about=tr("Music is off"))
