"""The table's pause dialog."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.context.music_switch import music_switch
from game.context.profile import Profile
from game.engine.text import Text
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Widget


class Paused(Dialog):
    """A dialog with the music's switch in its corner."""

    def __init__(
        self, stage: Stage, profile: Profile, title: Text, words: Text, actions: Sequence[Action]
    ) -> None:
        super().__init__(stage, title, words, actions)
        self._profile = profile

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        side, corner = 46 * self.unit, self.panel.inflate(-32 * self.unit, -32 * self.unit).topright
        yield music_switch(
            Rect(0, 0, side, side).move_to(topright=corner), self.stage, self._profile
        )
