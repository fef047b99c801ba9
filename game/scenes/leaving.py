"""A new deal never ends the game in hand unasked."""

from collections.abc import Callable

from game.context.profile import Profile
from game.engine.text import tr
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.scene import Stage
from game.play.finishing import conclude, finish
from game.play.playthrough import Playthrough


def leave(
    stage: Stage, profile: Profile, game: Playthrough | None, deal: Callable[[], None]
) -> None:
    """Deals, after asking whether a game that is under way is to wait or to end."""
    if not game or not game.started or game.result:
        deal()
        return

    def end() -> None:
        conclude(game)
        profile.save(game)
        deal()

    ending, words = Action(tr("Give it up"), "flag", end), tr("Giving it up counts as a loss.")
    if finish(game.position):
        ending, words = Action(tr("Finish and win it"), "finish", end), tr("The rest is easy!")
    actions = Action(tr("Keep it for later"), "save", deal), ending, NOT_NOW
    stage.open(Dialog(stage, tr("Leave your game?"), words, actions))
