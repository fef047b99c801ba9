"""The `Navigator`, which every screen is given under the name `go`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from pygame import Rect

from game.coach.coach import Coach
from game.context.computer import Computer
from game.context.profile import Profile
from game.engine.text import Text
from game.engine.ui.scene import Scene
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Widget
from game.play.playthrough import Playthrough
from game.store.kind import Kind


class Onward(NamedTuple):
    """What a mode adds to the result of a game or a run, in place of playing it again."""

    widgets: Callable[[Rect, float], Iterable[Widget]]
    """Makes the widgets, given an area and the number of pixels in a point."""
    words: Text
    go: Callable[[], None]


class Navigator(ABC):
    """Holds the stage and the current player, and opens the few screens that all others share.

    To go to any other screen, a scene creates it and passes it to `show` or to `stage.open`.
    """

    def __init__(
        self,
        stage: Stage,
        coach: Coach,
        host: Profile,
        computer: Computer,
        kinds: Sequence[Kind[Any]],
    ) -> None:
        self.stage, self.coach, self.kinds = stage, coach, kinds
        self.host = host
        """The household's current player, or a kiosk's visitor."""
        self.profile = host
        """The player whose settings apply: the host, except during a turn in a match."""
        self.computer: Computer | None = computer
        self.usual_language = ""
        """The language code for a player who has not chosen a language."""

    def show(self, scene: Scene, profile: Profile | None = None) -> None:
        """Replaces all open scenes with this one."""
        self.profile = profile or self.host
        self.stage.go(scene)

    @abstractmethod
    def menu(self) -> None: ...

    @abstractmethod
    def play(self, game: Playthrough, *, guided: bool = False) -> None:
        """Puts a classic game on the table."""

    @abstractmethod
    def resume(self, play_id: str) -> None:
        """Carries on with saved play of any kind, or failing that goes to the menu."""

    @abstractmethod
    def onward(self, play_id: str) -> Onward | None:
        """What a mode adds to the result screen of a play that has just ended, if anything."""

    @abstractmethod
    def help(self, game: str, on_table: Playthrough | None = None) -> None: ...

    @abstractmethod
    def settings(self) -> None: ...
