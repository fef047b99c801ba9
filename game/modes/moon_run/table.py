"""A round being played. What the player does goes to the run, and is saved before it is shown."""

from collections.abc import Iterator

from game.cards import DRAW, REDEAL, STOCK, WASTE, Move, Place
from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Command, Intent, Press, Signal
from game.engine.text import NOTHING, Text, joined, tr
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.scene import Stage
from game.engine.ui.widgets import Button, Widget
from game.modes.moon_run.course import SECOND, Kind, Mode
from game.modes.moon_run.ring_cursor import RingCursor
from game.modes.moon_run.round import Missed, Outcome
from game.modes.moon_run.round_scene import RoundScene
from game.modes.moon_run.run import Run
from game.modes.moon_run.tally import Tally
from game.modes.moon_run.teaching import Lesson, lesson
from game.play import titles
from game.play.events import Event, Refused
from game.table import hud
from game.table.controls import Notice
from game.table.cursor import Cursor
from game.table.hand import Stranded, Tap
from game.table.play_scene import PlayScene

_REMARK_SECONDS = 2.5
_TO_TAKE_IN = {Outcome.CLEARED: 0.9, Outcome.MOONSET: 1.1, Outcome.STUCK: 1.8, None: 0}
"""Seconds for which the table stays in view, once a round has ended so."""


class RunTable(PlayScene, RoundScene):
    def __init__(self, stage: Stage, go: Navigator, profile: Profile, run: Run) -> None:
        super().__init__(stage, profile, run)
        self._go = go
        arc, tap = self.round.leg.kind is Kind.ARC, Tap(prefers_up=True, twice=True, by_cursor=True)
        self.card_cursor = Cursor(self.board, tap) if arc else RingCursor(self.board)
        self._remark: tuple[Text, float] | None = None
        self._resumed = self.clock_runs and self.round.ticks > 0

    @property
    def my_turn(self) -> bool:
        return self.run.playing and not self.title_left

    @property
    def lively(self) -> bool:
        return self is self.stage.top

    @property
    def face_down(self) -> bool:
        """While the clock stands, nobody may think ahead for free."""
        return self.clock_runs and (self._resumed or not self.lively)

    def leave(self) -> None:
        super().leave()
        self.profile.save_run(self.run)

    def update(self, step: float) -> None:
        stage, run = self.stage, self.run
        if self._resumed or (self.clock_runs and not stage.attended):
            self._resumed = False
            self.pause()
        elif run.playing:
            super().update(step)
            stage.stale |= self.card_cursor.update(stage.now)
            # Or killing the game would be a way to think for nothing.
            if self.clock_runs and self.round.ticks % (2 * SECOND) == 1:
                self.profile.save_run(run)
        elif stage.now < self.ended_at + _TO_TAKE_IN[self.round.outcome]:
            return
        elif run.over and run.mode is not Mode.MATCH:
            self._go.run_over(run)
        else:
            stage.open(Tally(stage, self._go, self.profile, run))
        if self._remark and stage.now > self._remark[1]:
            self._remark, stage.stale = None, True

    def handle(self, intent: Intent) -> None:
        on_a_button = isinstance(intent, Press) and self.button_at(intent.at)
        hurries = isinstance(intent, Press) or intent in (Command.CONFIRM, Command.DRAW)
        if self.title_left and hurries and not on_a_button:
            self.deal()
        elif intent is Command.HELP:
            self.pause()
            self._go.run_help()
        elif intent in (Command.UNDO, Command.HINT):
            way = self.playthrough.way
            self.refuse(
                (way.why_no_undo if intent is Command.UNDO else way.why_no_coach) or NOTHING
            )
        else:
            super().handle(intent)
        if intent is Signal.BLURRED and self.clock_runs:
            self.pause()

    def play(self, move: Move) -> None:
        why = self.playthrough.position.why_not(move)
        if why and move not in (DRAW, REDEAL):
            self._miss(move.target, why)
        elif why:
            self.refuse(why)
        else:
            self.hand.empty()
            self._remark = None
            self.announce(self.run.play(move))

    def strand(self, stranded: Stranded) -> None:
        self._miss(stranded.place, stranded.why)

    def _miss(self, place: Place, why: Text) -> None:
        if self.double_click:
            return  # The echo of a tap that has been answered already.
        events = self.run.miss()
        forgiven = Missed(forgiven=True) in events
        self._remark = self._reproof(why, forgiven), self.stage.now + _REMARK_SECONDS
        self.announce(events)
        self.show_miss(place, forgiven)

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
        self.show([Refused(why)])

    def announce(self, events: list[Event]) -> None:
        if events:
            self.profile.save_run(self.run)
            super().announce(events)
        if events and not self.run.playing:
            self.hand.let_go(self.stage.now)

    def pause(self) -> None:
        run, go = self.run, self._go
        actions = [
            Action(tr("Carry on"), "play"),
            Action(tr("How to play"), "help", go.run_help, closes=False),
            Action(tr("Settings"), "settings", go.settings, closes=False),
            Action(self._giving_up, "step", self._ask_to_give_up, closes=False),
            *([Action(tr("End the run"), "flag", self._ask_to_end)] if run.has_lives else []),
            Action(tr("Main menu"), "home", go.menu),
        ]
        if run.playing:
            about = joined([titles.MODES[run.mode], titles.leg(self.round.leg)])
            self.stage.open(Dialog(self.stage, tr("Paused"), about, actions))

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
        if self.title_left:
            self.deal()
        self.announce(self.run.give_up_round())

    def _ask_to_end(self) -> None:
        def end() -> None:
            if not self.run.started:
                self._go.menu()
                return
            self.run.quit()
            self.profile.save_run(self.run)
            self._go.run_over(self.run)

        actions = Action(tr("Keep playing"), "play"), Action(tr("End the run"), "flag", end)
        self.stage.open(
            Dialog(self.stage, tr("End this run?"), tr("Your score will count."), actions)
        )

    @property
    def _lesson(self) -> Lesson | None:
        return None if self.title_left else lesson(self.round, self.run.mode.has_clock)

    @property
    def notice(self) -> Text | None:
        if self.round.outcome is Outcome.STUCK and self.referee.dead_end:
            return tr("No move can help now.")
        if self._remark:
            return self._remark[0]
        if self.hand.source and not self.hand.dragging:
            if self.hand.source == WASTE:
                return tr("Now tap the card that is one lower, or a King for an Ace.")
            return tr("Now choose a glowing place.")
        return taught.words if (taught := self._lesson) else None

    @property
    def remarks(self) -> list[Text]:
        return [self.notice] if self.notice else []

    def news(self) -> list[Text]:
        turned = [self.describe(WASTE)] if self.my_turn and self.playthrough.position.waste else []
        return [
            titles.leg(self.round.leg),
            titles.KINDS[self.round.leg.kind],
            *turned,
            *self.remarks,
        ]

    def read_moves(self) -> list[Text]:
        """Against the clock, finding them is the game."""
        return [tr("A run has no hints.")] if self.run.mode.has_clock else super().read_moves()

    def widgets(self) -> Iterator[Widget]:
        yield from self.status() if self.title_left else super().widgets()
        if (words := self.notice) and not self.face_down:
            yield from hud.voice(self.frame, Notice(words), lambda act: None)
        yield Button(
            "pause", self.run_frame.pause, NOTHING, self.pause, "pause", enabled=self.run.playing
        )

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        yield from super().lit()
        if (taught := self._lesson) and taught.tap and self.stage.now >= self.board.still_at:
            first_draw = taught.tap == STOCK and DRAW not in self.round.own_moves
            if self.round.is_practice or self._remark or first_draw:
                yield Mark.TARGET, self.board.top(taught.tap)
