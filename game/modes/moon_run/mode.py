"""Moon Run's place on the menu and among the statistics.

Its table is imported when it is wanted, for a quick launch.
"""

from game.context.navigator import Navigator
from game.engine.text import tr
from game.modes.moon_run import choosing, course, titles
from game.modes.moon_run.help import RunHelp
from game.modes.moon_run.picture import moon_run
from game.modes.moon_run.records import RunRecords
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import board, round_of
from game.scenes.mode import Mode
from game.scenes.tiles import Tile


class _MoonRunMode(Mode):
    def tile(self, go: Navigator) -> Tile:
        profile = go.host
        saved, scores = choosing.in_hand(profile), profile.top_ten(board(course.RunType.TIMED))
        strolls = (saved.grade if saved else choosing.usual_type(profile)) == course.RunType.STROLL
        timed = tr("To beat: {score}", score=scores[0].score) if scores else titles.WAY.about
        return Tile(
            course.RUN,
            titles.WAY.title,
            tr("A Stroll, with no clock.") if strolls else timed,
            moon_run,
            tr("Continue round {number}", number=round_of(saved)) if saved else tr("Play"),
            lambda: self.resume(go, choosing.resumed(profile)),
            lambda: _choose_a_run(go),
            lambda: go.stage.open(RunHelp(go.stage)),
            resumes=saved.id if saved else "",
        )

    def resume(self, go: Navigator, play: Run) -> None:
        from game.modes.moon_run.solo import play_run

        play_run(go, play)

    def launch(self, go: Navigator, number: int | None) -> None:
        choose = choosing.new_run if number is None else choosing.resumed
        self.resume(go, choose(go.host, course.RunType.TIMED, number))

    def records(self, go: Navigator) -> RunRecords:
        return RunRecords(go)


def _choose_a_run(go: Navigator) -> None:
    from game.modes.moon_run.pages import NewRun

    go.stage.open(NewRun(go))


MODE = _MoonRunMode()
