"""Asks what to do with an unfinished game before a new one is dealt."""

from collections.abc import Callable

from game.context.navigator import Navigator
from game.engine.text import tr
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.play.finishing import conclude, finish
from game.play.playthrough import Playthrough
from game.store.saved_game import GAME


def leave(go: Navigator, game: Playthrough | None, new: Callable[[], Playthrough]) -> None:
    """Starts the `new` game. If `game` is under way, it first asks whether to keep or end that."""

    def deal() -> None:
        go.play(new())

    if not game or not game.started or game.result:
        deal()
        return

    def end() -> None:
        conclude(game)
        go.host.save(GAME, game)
        deal()

    ending, words = Action(tr("Give it up"), "flag", end), tr("Giving it up counts as a loss.")
    if finish(game.position):
        ending, words = Action(tr("Finish and win it"), "finish", end), tr("The rest is easy!")
    actions = Action(tr("Keep it for later"), "save", deal), ending, NOT_NOW
    go.stage.open(Dialog(go.stage, tr("Leave your game?"), words, actions))
