"""Whatever the table is given to show: a deal, a puzzle, a round, a game to watch."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import Rect

from game.cards import Card, Move, Place
from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw.canvas import Canvas
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Intent
from game.engine.text import Text
from game.engine.ui.dialog import Action
from game.engine.ui.widgets import Widget
from game.play.events import Refused
from game.store.kind import Identified, Kind
from game.table.controls import Act, Notice
from game.table.cursor import PileInput
from game.table.display import Display
from game.table.hand import NoMove, Tap
from game.view.board import Board

if TYPE_CHECKING:
    from game.table.scene import Table


class Pause(NamedTuple):
    """What an activity puts in the pause dialog. The table adds the usual buttons."""

    title: Text
    words: Text
    first: Sequence[Action] = ()
    after_help: Sequence[Action] = ()


class Activity:
    """Decides what is allowed, what a move does and what comes next.

    The table does the rest: it moves the cards, turns input into moves, pauses and speaks. With the
    defaults of this base class, the cards can only be watched.
    """

    table: "Table"
    """The table sets this before it calls `begin`."""
    is_playable = False
    is_silent = False
    kept: tuple[Kind[Any], Identified] | None = None
    """What is to be saved, and as which kind."""

    def __init__(self, go: Navigator, display: Display, profile: Profile | None = None) -> None:
        self.go, self.stage, self.display = go, go.stage, display
        self.profile = profile or go.host

    # Time

    def begin(self) -> None:
        self.table.deal()

    def enter(self) -> None:
        """The table has come to the top of the stage."""

    def leave(self) -> None:
        """The table is being covered or taken away."""

    def update(self, step: float) -> None:
        """One fixed step, while the table is on top."""

    def save(self) -> None:
        if self.kept:
            self.profile.save(*self.kept)

    @property
    def is_timed(self) -> bool:
        """Whether a clock is running, so that a pause hides the cards, and losing focus pauses."""
        return False

    @property
    def is_busy(self) -> bool:
        """Whether something moves with no input, so that frames must go on."""
        return False

    # Playing

    @property
    def my_turn(self) -> bool:
        return False

    @property
    def can_undo_slips(self) -> bool:
        """Whether an accidental click is harmless, as it can be undone or plays nothing."""
        return not self.is_playable

    def cursor(self, board: Board) -> PileInput:
        """How taps, drags and keys pick up the cards."""
        return PileInput(board, Tap())

    def handle(self, intent: Intent) -> bool:
        """Gets each intent before the table does. Return True to keep it from the table."""
        return False

    def play(self, move: Move) -> None:
        """The player has tried a move, which may be illegal. Pass what happened to `table.show`."""

    def refuse(self, why: Text) -> None:
        self.table.show([Refused(why)])

    def refuse_card(self, no_move: NoMove) -> None:
        """The player has chosen a card that cannot be lifted, or that has nowhere to go."""
        self.refuse(no_move.why)

    def paused(self) -> Pause | None:
        """The contents of the pause dialog. With None, Back closes the table instead of pausing."""
        return None

    def help(self) -> None:
        self.go.help(self.display.position.game)

    # What is shown and said

    @property
    def notice(self) -> Notice | None:
        """The message to show in the panel beside the cards."""
        return None

    def do(self, act: Act) -> None:
        """A button of the notice was pressed."""

    @property
    def remarks(self) -> list[Text]:
        """The notice, for speech."""
        return self.notice.sentences if self.notice else []

    @property
    def unwritten(self) -> Iterable[Text]:
        """What the table shows only in pictures, for speech."""
        return ()

    def about(self, place: Place) -> Iterable[Text]:
        """What speech adds when the cursor comes to a pile."""
        return ()

    @property
    def pointed_out(self) -> Move | None:
        """The move that a hint or a lesson is pointing at."""
        return None

    @property
    def named(self) -> Sequence[Card]:
        """The cards that the notice speaks of."""
        return ()

    @property
    def meter_room(self) -> Rect | None:
        """Where the combo's meter goes, if anywhere."""
        return None

    def widgets(self) -> Iterable[Widget]:
        return ()

    def lit(self) -> Iterable[tuple[Mark, Pose]]:
        """The outlines to draw round cards, such as hints."""
        return ()

    def draw_under(self, canvas: Canvas, now: float) -> None:
        """Draws beneath the widgets and the cards."""

    def draw_over(self, canvas: Canvas, now: float) -> None:
        """Draws on top of the widgets and the cards."""
