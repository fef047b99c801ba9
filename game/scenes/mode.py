"""All that the menu and the other shared screens know of a mode."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.context.navigator import Navigator, Onward
from game.context.profile import Profile
from game.engine.draw.look import Ornament
from game.engine.text import Text
from game.scenes.tiles import MenuButton, Tile
from game.store.kind import Kind
from game.store.saved_play import SavedPlay


class Summary(NamedTuple):
    """A mode's part of the statistics' overview."""

    door: MenuButton
    figures: Sequence[tuple[Text, Text]] = ()
    """Each is a value and its name."""


class Mode:
    """A way to play. It is the `MODE` of its folder's `mode.py`, and needs only a `tile`."""

    kind: Kind[Any] | None = None
    """How its play is saved. `modes.modes()` sets this to the `KIND` in its `saved.py`."""

    def tile(self, go: Navigator) -> Tile | MenuButton | None:
        """Its place on the menu, made afresh whenever the menu may have changed."""
        return None

    def resume(self, go: Navigator, play: Any) -> None:
        """Carries on with a play of its `kind`."""

    def launch(self, go: Navigator, number: int | None) -> None:
        """Starts the mode when its `FLAG` is given on the command line."""

    def news(self, profile: Profile) -> Text | None:
        """A message for the menu to show. The mode must return each message only once."""
        return None

    def summary(self, go: Navigator) -> Summary | None:
        return None

    def onward(self, go: Navigator, saved: SavedPlay) -> Onward | None:
        """What to add to the result screen. Every mode is asked, whatever the kind of play."""
        return None

    def ornaments(self, profile: Profile) -> Iterable[Ornament]:
        return ()
