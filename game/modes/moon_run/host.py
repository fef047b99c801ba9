"""The setting in which a run is played: alone for the top ten, or in another mode's contest."""

from abc import ABC, abstractmethod
from typing import Any

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.text import Text
from game.modes.moon_run.run import Run
from game.store import HighScore
from game.store.kind import Identified, Kind


class RunContext(ABC):
    """Saves a run, gives the scores to beat, and decides what follows each round."""

    leading: Text
    """The words to show once the score has passed every rival's."""
    onward: Text | None = None
    """The interlude's button, if it does not lead to the next round."""

    def __init__(
        self, go: Navigator, run: Run, profile: Profile, kept: tuple[Kind[Any], Identified]
    ) -> None:
        self.go, self.run, self.profile, self.kept = go, run, profile, kept

    def save(self) -> None:
        self.profile.save(*self.kept)

    def finish(self) -> None:
        """Ends the run early, keeping the score so far."""
        self.run.quit()
        self.save()
        self.carry_on()

    @abstractmethod
    def rivals(self) -> list[HighScore]: ...

    @abstractmethod
    def carry_on(self) -> None:
        """Shows the next screen. Called when a round is ready to be played, or the run is over."""
