"""All that the menu and the other shared screens know of a mode."""

from collections.abc import Iterable
from typing import Any, Protocol

from pygame import Rect

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw.look import Ornament
from game.engine.text import Text
from game.engine.ui.page import Page
from game.engine.ui.widgets import Widget
from game.scenes.tiles import Door, Tile
from game.store.kind import Kind


class Records(Protocol):
    """A mode's tab among the statistics."""

    title: Text
    is_latest: bool
    """Whether the mode was played last, so that the statistics open here."""

    @property
    def choice(self) -> Text:
        """Which of its records is on show."""

    def turn(self, by: int) -> None:
        """To the next choice. With 0 it only reads the store again."""

    def body(self, page: Page, area: Rect) -> Iterable[Widget]: ...


class Mode:
    """A way to play. It is the `MODE` of its folder's `mode.py`, and needs only a `tile`."""

    kind: Kind[Any] | None = None
    """How its play is saved: the list fills this in from its `saved.py`."""

    def tile(self, go: Navigator) -> Tile | Door | None:
        """Its place on the menu, made afresh whenever the menu may have changed."""
        return None

    def resume(self, go: Navigator, play: Any) -> None:
        """Carries on with a play of its `kind`."""

    def launch(self, go: Navigator, number: int | None) -> None:
        """For its `FLAG` on the command line."""

    def news(self, profile: Profile) -> Text | None:
        """What the menu should tell this player, and then never again."""
        return None

    def records(self, go: Navigator) -> Records | None:
        return None

    def ornaments(self, profile: Profile) -> Iterable[Ornament]:
        return ()
