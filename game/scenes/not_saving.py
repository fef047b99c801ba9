"""The question before play that has not been saved is dropped."""

from collections.abc import Callable

from game.engine.text import Text, tr
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.scene import Stage


class NotSaving(Dialog):
    def __init__(
        self, stage: Stage, cause: Text, save_backup: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        words = tr(
            "Your latest games will be lost, unless you save a backup to import later. "
            "The reason: {cause}",
            cause=cause,
        )
        actions = (
            Action(tr("Keep playing"), "play"),
            Action(tr("Save a backup"), "save", save_backup, closes=False),
            Action(tr("Leave anyway"), "exit", leave),
        )
        super().__init__(stage, tr("Not saving"), words, actions)
