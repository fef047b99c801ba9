"""The table's buttons, as data. The bar and the message panel list them, for the table."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.cards import Move
from game.engine.text import Text, joined, tr, tr_context
from game.play.playthrough import Playthrough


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
    GUIDE = auto()
    END_GUIDE = auto()
    REVIEW = auto()
    HOUSE_RULE = auto()
    SAME_DEAL = auto()
    WATCH_WIN = auto()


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
REVIEW = Control(Act.REVIEW, tr("What happened?"), "")
HOUSE_RULE = Control(Act.HOUSE_RULE, tr("Allow it from the next deal"), "check")
SAME_DEAL = Control(Act.SAME_DEAL, tr("Same deal"), "")
WATCH_WIN = Control(Act.WATCH_WIN, tr("Watch the win"), "")
GUIDE = Control(Act.GUIDE, tr("Teach me"), "hand")
NO_GUIDE = Control(Act.END_GUIDE, tr("No, thanks"), "close")
SKIP_GUIDE = Control(Act.END_GUIDE, tr("Skip"), "close")
CLOSE_GUIDE = Control(Act.END_GUIDE, tr("OK"), "check")


def for_leaving(game: Playthrough, fullscreen: bool) -> list[Control]:
    """The bar's buttons that leave the game."""
    new = [NEW] if game.way.is_classic else []
    return [MENU, *new, HELP, *([WINDOW] if fullscreen else [])]


def for_playing(game: Playthrough, over: bool, hinted: Move | None) -> list[Control]:
    """The bar's buttons that the way to play allows."""
    controls = []
    if game.way.has_coach:
        controls += [VERDICT.only_if(not over), (PLAY_HINT if hinted else HINT).only_if(not over)]
    if game.way.has_undo:
        controls += [UNDO.only_if(game.can_undo), REDO.only_if(game.can_redo)]
    if game.way.scored:
        controls.append(END_GAME.only_if(game.started and not over))
    return controls


class Notice(NamedTuple):
    """Something that the table says, and what can be done about it."""

    words: Text
    controls: tuple[Control, ...] = ()
    urges: bool = True
    """Whether the first control is highlighted as the thing to do next."""
    title: Text | None = None

    @property
    def sentences(self) -> list[Text]:
        said = [self.title, self.words] if self.title else [self.words]
        if choices := [control.words for control in self.controls]:
            said.append(tr("Buttons: {buttons}", buttons=joined(choices, ", ")))
        return said
