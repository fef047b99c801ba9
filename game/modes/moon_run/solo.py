"""A run that one player plays for the top ten."""

from game.context.navigator import Navigator
from game.engine.text import tr
from game.modes.moon_run import choosing
from game.modes.moon_run.course import RunType
from game.modes.moon_run.game_over import RunOver
from game.modes.moon_run.host import RunContext
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND, board_of
from game.modes.moon_run.table import RoundInPlay
from game.store import HighScore
from game.table.scene import show_table


def play_run(go: Navigator, run: Run) -> None:
    _Solo(go, run, go.host, (KIND, run)).carry_on()


class _Solo(RunContext):
    leading = tr("The best score yet!")

    def rivals(self) -> list[HighScore]:
        return [] if self.run.seen_before else self.profile.top_ten(board_of(self.run), self.run.id)

    def carry_on(self) -> None:
        if self.run.over:
            self.go.show(RunOver(self.go, self.run, self._again))
        else:
            show_table(RoundInPlay(self))

    def _again(self) -> None:
        mode = RunType.STROLL if self.run.mode is RunType.STROLL else RunType.TIMED
        play_run(self.go, choosing.new_run(self.profile, mode))
