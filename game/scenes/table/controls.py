"""The table's buttons, as data. The bar and the voice list them, and the table acts on them."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.text import Text, tr, tr_context


class Act(StrEnum):
    MENU = auto()
    NEW = auto()
    NEW_DEAL = auto()
    RESTART = auto()
    HELP = auto()
    WINDOW = auto()
    BACK = auto()
    UNDO = auto()
    REDO = auto()
    FINISH = auto()
    END_GAME = auto()
    BANK = auto()
    HINT = auto()
    VERDICT = auto()
    WAY_BACK = auto()
    SHOW_ME = auto()
    MY_TURN = auto()
    PAUSE = auto()
    STEP = auto()
    END_GUIDE = auto()


class Control(NamedTuple):
    act: Act
    words: Text
    icon: str
    enabled: bool = True

    def only_if(self, enabled: bool) -> "Control":
        return self._replace(enabled=enabled)


MENU = Control(Act.MENU, tr("Menu"), "menu")
NEW = Control(Act.NEW, tr("New"), "new")
NEW_DEAL = Control(Act.NEW_DEAL, tr("New deal"), "new")
RESTART = Control(Act.RESTART, tr("Restart"), "restart")
HELP = Control(Act.HELP, tr("Help"), "help")
WINDOW = Control(Act.WINDOW, tr("Window"), "window")
BACK = Control(Act.BACK, tr("Back"), "back")
UNDO = Control(Act.UNDO, tr("Undo"), "undo")
LAST_GAME = Control(Act.UNDO, tr("Back to last game"), "undo")
REDO = Control(Act.REDO, tr("Redo"), "redo")
FINISH = Control(Act.FINISH, tr("Finish"), "finish")
END_GAME = Control(Act.END_GAME, tr("End game"), "flag")
BANK = Control(Act.BANK, tr("Bank the score"), "flag")
HINT = Control(Act.HINT, tr("Hint"), "hint")
PLAY_HINT = Control(Act.HINT, tr("Play it"), "hint")
VERDICT = Control(Act.VERDICT, tr("Can I win?"), "question")
WAY_BACK = Control(Act.WAY_BACK, tr("Take me back"), "rewind")
SHOW_ME = Control(Act.SHOW_ME, tr("Show me"), "eye")
MY_TURN = Control(Act.MY_TURN, tr("My turn"), "hand")
PAUSE = Control(Act.PAUSE, tr("Pause"), "pause")
PLAY_ON = Control(Act.PAUSE, tr_context("after a pause", "Play"), "play")
STEP = Control(Act.STEP, tr("Step"), "step")
SKIP_GUIDE = Control(Act.END_GUIDE, tr("Skip"), "close")
CLOSE_GUIDE = Control(Act.END_GUIDE, tr("OK"), "check")


class Notice(NamedTuple):
    """Something that the table says, and what can be done about it."""

    words: Text
    controls: tuple[Control, ...] = ()
    urges: bool = True
    """Whether the first control is the thing to do next."""
