"""Moon Run's place on the menu and among the statistics.

Its table is imported when it is wanted, for a quick launch.
"""

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.text import Text, tr
from game.modes.moon_run import choosing, course, new_edition, progress, titles
from game.modes.moon_run.charms import CHARMS
from game.modes.moon_run.help import RunHelp
from game.modes.moon_run.picture import moon_run
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import board, round_of
from game.scenes.mode import Mode, Summary
from game.scenes.tiles import MenuButton, Tile


class _MoonRunMode(Mode):
    def tile(self, go: Navigator) -> Tile:
        saved = choosing.in_hand(go.host)
        return Tile(
            course.RUN,
            titles.TITLE,
            tr("Round {number}", number=round_of(saved)) if saved else _invitation(go.host),
            moon_run,
            tr("Continue") if saved else tr("Play"),
            lambda: self.resume(go, choosing.resumed(go.host)),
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

    def news(self, profile: Profile) -> Text | None:
        return new_edition.untold_news(profile.store)

    def summary(self, go: Navigator) -> Summary:
        from game.modes.moon_run.records import RunRecords

        so_far = progress.of(go.host.store)
        found = tr("{count} of {total}", count=len(so_far.found), total=len(CHARMS))
        news = tr("Best {score}", score=so_far.best) if so_far.best else _invitation(go.host)
        door = MenuButton("runs", titles.TITLE, "moon", news, lambda: go.stage.open(RunRecords(go)))
        return Summary(door, [(found, tr("Charms found"))])


def _invitation(profile: Profile) -> Text:
    if choosing.usual_type(profile) is course.RunType.STROLL:
        return tr("A Stroll, with no clock.")
    if scores := profile.top_ten(board(course.RunType.TIMED, moon=choosing.usual_moon(profile))):
        return tr("To beat: {score}", score=scores[0].score)
    return tr("Grow your chain. Reach the full moon!")


def _choose_a_run(go: Navigator) -> None:
    from game.modes.moon_run.pages import NewRun

    go.stage.open(NewRun(go))


MODE = _MoonRunMode()
