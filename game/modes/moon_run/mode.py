"""Moon Run's place on the menu and among the statistics."""

from game.context.navigator import Navigator
from game.engine.text import tr
from game.modes.moon_run import choosing, course, titles
from game.modes.moon_run.help import RunHelp
from game.modes.moon_run.pages import NewRun
from game.modes.moon_run.picture import moon_run
from game.modes.moon_run.records import RunRecords
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND, board, round_of
from game.modes.moon_run.solo import play_run
from game.scenes.mode import Mode
from game.scenes.tiles import Tile


class _MoonRun(Mode):
    kind = KIND

    def tile(self, go: Navigator) -> Tile:
        profile = go.host
        saved, scores = choosing.in_hand(profile), profile.top_ten(board(course.Mode.TIMED))
        strolls = (saved.grade if saved else choosing.usual_mode(profile)) == course.Mode.STROLL
        timed = tr("To beat: {score}", score=scores[0].score) if scores else titles.WAY.about
        return Tile(
            course.RUN,
            titles.WAY.title,
            tr("A Stroll, with no clock.") if strolls else timed,
            moon_run,
            tr("Continue round {number}", number=round_of(saved)) if saved else tr("Play"),
            lambda: play_run(go, choosing.resumed(profile)),
            lambda: go.stage.open(NewRun(go)),
            lambda: go.stage.open(RunHelp(go.stage)),
            resumes=saved.id if saved else "",
        )

    def resume(self, go: Navigator, play: Run) -> None:
        play_run(go, play)

    def launch(self, go: Navigator, number: int | None) -> None:
        choose = choosing.new_run if number is None else choosing.resumed
        play_run(go, choose(go.host, course.Mode.TIMED, number))

    def records(self, go: Navigator) -> RunRecords:
        return RunRecords(go)


MODE = _MoonRun()
