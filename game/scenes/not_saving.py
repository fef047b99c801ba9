"""Warns the player before leaving, if the latest games could not be saved."""

from collections.abc import Callable

from game.context.navigator import Navigator
from game.engine.text import tr
from game.engine.ui.dialog import Action, Dialog
from game.scenes.backup import Saving


class NotSaving(Dialog):
    pass


def unless_unsaved(go: Navigator, leave: Callable[[], None]) -> None:
    """Calls `leave` at once if everything is saved, and otherwise asks first."""
    stage, cause = go.stage, go.host.store.database.why_not_saving
    if not cause:
        leave()
    elif not any(isinstance(scene, NotSaving) for scene in stage.scenes):
        words = tr(
            "Your latest games will be lost, unless you save a backup to import later. "
            "The reason: {cause}",
            cause=cause,
        )
        actions = (
            Action(tr("Keep playing"), "play"),
            Action(tr("Save a backup"), "save", lambda: stage.open(Saving(go)), closes=False),
            Action(tr("Leave anyway"), "exit", leave),
        )
        stage.open(NotSaving(stage, tr("Not saving"), words, actions))
