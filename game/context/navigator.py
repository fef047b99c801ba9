"""What every screen is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from pygame import Rect

from game.coach.coach import Coach
from game.context.computer import Computer
from game.context.profile import Profile
from game.engine.text import Text
from game.engine.ui.scene import Scene, Stage
from game.engine.ui.widgets import Widget
from game.play.playthrough import Playthrough
from game.store.kind import Kind


class Onward(NamedTuple):
    """What a mode adds to the result of a game or a run, in place of playing it again."""

    widgets: Callable[[Rect, float], Iterable[Widget]]
    """For an area, and the pixels to a point."""
    words: Text
    go: Callable[[], None]


class Navigator(ABC):
    """The stage, whoever is playing, and the way to the few screens that everything shares.

    A screen makes any other for itself, and gives it to `show` or to `stage.open`.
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
        """Whose settings are in force: the host's, unless someone else is having a turn."""
        self.computer: Computer | None = computer
        self.usual_language = ""
        """That of a player who has chosen none."""

    def show(self, scene: Scene, profile: Profile | None = None) -> None:
        """Clears the stage for a scene."""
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
        """From a play that has just ended."""

    @abstractmethod
    def help(self, game: str, on_table: Playthrough | None = None) -> None: ...

    @abstractmethod
    def settings(self) -> None: ...
