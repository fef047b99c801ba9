"""A round being played. What the player does goes to the run, and is saved before it is shown."""

from collections.abc import Iterator

from pygame import Rect

from game.cards import DRAW, REDEAL, STOCK, WASTE, Move, Place
from game.engine.draw.canvas import Canvas
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Command, Intent, Press
from game.engine.text import NOTHING, Text, joined, tr
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.widgets import Button, Widget
from game.modes.moon_run import titles
from game.modes.moon_run.course import SECOND, RoundType
from game.modes.moon_run.display import RoundDisplay
from game.modes.moon_run.help import RunHelp
from game.modes.moon_run.host import Host
from game.modes.moon_run.ring_cursor import RingCursor
from game.modes.moon_run.round import Missed, Outcome
from game.modes.moon_run.tally import Tally
from game.modes.moon_run.teaching import Lesson, lesson
from game.play.events import Event, Refused
from game.table.activity import Activity, Pause
from game.table.controls import Notice
from game.table.cursor import Cursor
from game.table.hand import Stranded, Tap
from game.view.board import Board

_REMARK_SECONDS = 2.5
_TO_TAKE_IN = {Outcome.CLEARED: 0.9, Outcome.MOONSET: 1.1, Outcome.STUCK: 1.8, None: 0}
"""Seconds for which the table stays in view, once a round has ended so."""


class RoundInPlay(Activity):
    """One round of a run, for whichever host."""

    is_playable = True
    display: RoundDisplay

    def __init__(self, host: Host) -> None:
        go, run, profile = host.go, host.run, host.profile
        super().__init__(
            go, RoundDisplay(go.stage, profile, run, host.rivals(), host.leading), profile
        )
        self._host, self.run, self.round, self.kept = host, run, run.round, host.kept
        self.game = run.round.playthrough
        self._remark: tuple[Text, float] | None = None
        self._resumed = self.is_timed and self.round.ticks > 0

    def begin(self) -> None:
        self.display.begin()

    def cursor(self, board: Board) -> Cursor:
        tap = Tap(prefers_up=True, twice=True, by_cursor=True)
        return Cursor(board, tap) if self.round.leg.kind is RoundType.ARC else RingCursor(board)

    @property
    def my_turn(self) -> bool:
        return self.run.playing and not self.display.title_left

    @property
    def is_timed(self) -> bool:
        return self.display.clock_runs

    @property
    def is_busy(self) -> bool:
        return self.table is self.stage.top and bool(self.display.title_left or self.is_timed)

    def enter(self) -> None:
        if self._resumed:
            self._resumed = False
            self.table.pause()

    def update(self, step: float) -> None:
        stage, run = self.stage, self.run
        if self.is_timed and not stage.attended:
            self.table.pause()
        elif run.playing:
            self.announce(self.display.update(step))
            # Or killing the game would be a way to think for nothing.
            if self.is_timed and self.round.ticks % (2 * SECOND) == 1:
                self.save()
        elif stage.now < self.display.ended_at + _TO_TAKE_IN[self.round.outcome]:
            return
        elif run.over and run.has_lives:
            self._host.carry_on()
        else:
            stage.open(Tally(self._host))
        if self._remark and stage.now > self._remark[1]:
            self._remark, stage.stale = None, True

    def handle(self, intent: Intent) -> bool:
        on_a_button = isinstance(intent, Press) and self.table.button_at(intent.at)
        hurries = isinstance(intent, Press) or intent in (Command.CONFIRM, Command.DRAW)
        if self.display.title_left and hurries and not on_a_button:
            self.display.deal()
        elif intent in (Command.UNDO, Command.HINT):
            way = self.game.way
            self.refuse(
                (way.why_no_undo if intent is Command.UNDO else way.why_no_coach) or NOTHING
            )
        else:
            return False
        return True

    def help(self) -> None:
        self.stage.open(RunHelp(self.stage))

    def play(self, move: Move) -> None:
        why = self.game.position.why_not(move)
        if why and move not in (DRAW, REDEAL):
            self._miss(move.target, why)
        elif why:
            self.refuse(why)
        else:
            self.table.hand.empty()
            self._remark = None
            self.announce(self.run.play(move))

    def strand(self, stranded: Stranded) -> None:
        self._miss(stranded.place, stranded.why)

    def _miss(self, place: Place, why: Text) -> None:
        if self.table.input.double_click:
            return  # The echo of a tap that has been answered already.
        events = self.run.miss()
        forgiven = Missed(forgiven=True) in events
        self._remark = self._reproof(why, forgiven), self.stage.now + _REMARK_SECONDS
        self.announce(events)
        self.display.show_miss(place, forgiven)

    def _reproof(self, why: Text, forgiven: bool) -> Text:
        """A round's first miss is told what it cost."""
        if self.round.is_practice or self.round.misses > self.round.powers.forgiven + 1:
            return why
        cost = tr("A miss costs your combo.")
        if forgiven:
            cost = tr("Your Feather forgives it.")
        elif self.run.mode.has_clock:
            cost = tr("A miss costs time, and your combo.")
        return joined([why, cost], " ")

    def refuse(self, why: Text) -> None:
        self._remark = why, self.stage.now + _REMARK_SECONDS
        self.table.show([Refused(why)])

    def announce(self, events: list[Event]) -> None:
        if events:
            self.save()
            self.display.announce(events)
        if events and not self.run.playing:
            self.table.hand.let_go(self.stage.now)

    def paused(self) -> Pause | None:
        ways_out = [Action(self._giving_up, "step", self._ask_to_give_up, closes=False)]
        if self.run.has_lives:
            ways_out.append(Action(tr("End the run"), "flag", self._ask_to_end))
        about = joined([titles.MODES[self.run.mode], titles.leg(self.round.leg)])
        return Pause(tr("Paused"), about, after_help=ways_out) if self.run.playing else None

    @property
    def _giving_up(self) -> Text:
        return tr("Skip this round") if self.round.leg.eclipse else tr("Give up this round")

    def _ask_to_give_up(self) -> None:
        cost = tr("That costs a life.") if self.run.has_lives else tr("Your points still count.")
        if self.round.leg.eclipse:
            cost = tr("A bonus round costs nothing.")
        actions = (
            NOT_NOW,
            Action(self._giving_up, "step", self._give_up_round),
        )
        self.stage.open(Dialog(self.stage, tr("Give up this round?"), cost, actions))

    def _give_up_round(self) -> None:
        self.stage.close()  # The pause.
        if self.display.title_left:
            self.display.deal()
        self.announce(self.run.give_up_round())

    def _ask_to_end(self) -> None:
        def end() -> None:
            if not self.run.started:
                self.go.menu()
                return
            self.run.quit()
            self.save()
            self._host.carry_on()

        actions = Action(tr("Keep playing"), "play"), Action(tr("End the run"), "flag", end)
        self.stage.open(
            Dialog(self.stage, tr("End this run?"), tr("Your score will count."), actions)
        )

    @property
    def _lesson(self) -> Lesson | None:
        return None if self.display.title_left else lesson(self.round, self.run.mode.has_clock)

    @property
    def _words(self) -> Text | None:
        if self.round.outcome is Outcome.STUCK and self.round.referee.dead_end:
            return tr("No move can help now.")
        if self._remark:
            return self._remark[0]
        if self.table.hand.source and not self.table.hand.dragging:
            if self.table.hand.source == WASTE:
                return tr("Now tap the card that is one lower, or a King for an Ace.")
            return tr("Now choose a glowing place.")
        return taught.words if (taught := self._lesson) else None

    @property
    def notice(self) -> Notice | None:
        return Notice(self._words) if self._words and not self.table.face_down else None

    @property
    def why_moves_are_not_read(self) -> Text | None:
        """Against the clock, finding them is the game."""
        return tr("A run has no hints.") if self.run.mode.has_clock else None

    @property
    def meter_room(self) -> Rect | None:
        return None if self.display.title_left else self.display.run_frame.meter

    def widgets(self) -> Iterator[Widget]:
        rect = self.display.run_frame.pause
        yield Button("pause", rect, NOTHING, self.table.pause, "pause", enabled=self.run.playing)

    def draw_over(self, canvas: Canvas, now: float) -> None:
        if self.table is self.stage.top:
            self.display.draw_title(canvas, now)

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        if self.round.leg.eclipse and self.game.position.waste:
            yield Mark.NAMED, self.table.board.top(WASTE)
        if (taught := self._lesson) and taught.tap and self.stage.now >= self.table.board.still_at:
            first_draw = taught.tap == STOCK and DRAW not in self.round.own_moves
            if self.round.is_practice or self._remark or first_draw:
                yield Mark.TARGET, self.table.board.top(taught.tap)
