"""What a run is played for: the top ten, or some contest that another mode holds."""

from abc import ABC, abstractmethod
from typing import Any

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.text import Text
from game.modes.moon_run.run import Run
from game.store import HighScore
from game.store.kind import Identified, Kind


class Host(ABC):
    """Keeps a run, names its rivals, and says what follows each round."""

    leading: Text
    """For a score that has passed every rival."""
    onward: Text | None = None
    """The interlude's button, if it does not lead to the next round."""

    def __init__(
        self, go: Navigator, run: Run, profile: Profile, kept: tuple[Kind[Any], Identified]
    ) -> None:
        self.go, self.run, self.profile, self.kept = go, run, profile, kept

    def save(self) -> None:
        self.profile.save(*self.kept)

    def finish(self) -> None:
        """The score so far stands."""
        self.run.quit()
        self.save()
        self.carry_on()

    @abstractmethod
    def rivals(self) -> list[HighScore]: ...

    @abstractmethod
    def carry_on(self) -> None:
        """A round is ready to be played, or the run is over."""
