"""A round being played. What the player does goes to the run, and is saved before it is shown."""

import math
from collections.abc import Iterator
from itertools import islice

from game.cards import Move, Place
from game.engine.draw.canvas import Canvas
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Aim, Command, Intent, Point, Press
from game.engine.text import NOTHING, Text, dates, joined, tr, tr_plural
from game.engine.ui.dialog import NOT_NOW, Action, Dialog
from game.engine.ui.widgets import Button, Style, Widget
from game.modes.moon_run import titles
from game.modes.moon_run.charm_pages import HeldCharms
from game.modes.moon_run.course import SECOND, RunType
from game.modes.moon_run.cursor import HandInput
from game.modes.moon_run.display import RoundDisplay
from game.modes.moon_run.full_moon import FullMoon
from game.modes.moon_run.help import RunHelp
from game.modes.moon_run.host import RunContext
from game.modes.moon_run.interlude import Interlude
from game.modes.moon_run.open_hand import GONE, OpenHand
from game.modes.moon_run.teaching import Lesson, advice, lesson
from game.play.events import Event, Refused
from game.table.activity import Activity, Pause
from game.table.controls import Notice
from game.table.cursor import PileInput
from game.table.hand import NoMove, Tap
from game.view import pointing
from game.view.board import Board

_REMARK_SECONDS = 2.5
_TOO_SOON = 0.4
"""A tap within this many seconds of a refill is ignored, as it was meant for the previous card."""
_REFUSALS: dict[Intent, Text] = {
    Command.UNDO: tr("In a run, every move is final."),
    Command.HINT: tr("A run has no hints."),
}


class RoundInPlay(Activity):
    """One round of a run, whether it is played alone or in a match."""

    is_playable = True
    display: RoundDisplay

    def __init__(self, host: RunContext) -> None:
        go, run, profile = host.go, host.run, host.profile
        super().__init__(
            go, RoundDisplay(go.stage, profile, run, host.rivals(), host.leading), profile
        )
        self._host, self.run, self.round, self.kept = host, run, run.round, host.kept
        self._remark: tuple[Text, float] | None = None
        self._pointer: Point | None = None
        self._refilled_at: dict[Place, float] = {}
        self._resumed = self.is_timed

    def begin(self) -> None:
        self.display.begin()

    def cursor(self, board: Board) -> PileInput:
        tap = Tap(prefers_up=True, by_cursor=True)
        return (PileInput if self.round.leg.is_crescent else HandInput)(board, tap)

    # Time

    @property
    def my_turn(self) -> bool:
        return self.run.playing and not self.display.title_left

    @property
    def is_timed(self) -> bool:
        return self.run.playing and self.round.clock_runs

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
            # Save the clock every two seconds, or killing the game would win back the time spent
            # thinking.
            if self.is_timed and self.round.ticks % (2 * SECOND) == 1:
                self.save()
        elif stage.now >= self.display.cheers.over_at:
            stage.open((FullMoon if run.at_full_moon else Interlude)(self._host))
        if self._remark and stage.now > self._remark[1]:
            self._remark, stage.stale = None, True

    # Playing

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Aim | Press):
            # Track only a hovering pointer. A finger cannot hover, and while it is down its card is
            # previewed as the held card.
            self._pointer = intent.at if isinstance(intent, Aim) and not intent.held else None
        if self.display.title_left and self._hurries(intent):
            self.display.deal()
        elif intent in _REFUSALS:
            self.refuse(_REFUSALS[intent])
        else:
            return False
        return True

    def _hurries(self, intent: Intent) -> bool:
        if isinstance(intent, Press):
            return not self.table.button_at(intent.at)
        return intent in (Command.CONFIRM, Command.DRAW)

    def play(self, move: Move) -> None:
        now, hand = self.stage.now, self.table.hand
        if why := self.round.position.why_not(move):
            self.refuse(why)
        elif now < self._refilled_at.get(move.source, -math.inf) + _TOO_SOON:
            hand.let_go(now)
        else:
            hand.empty()
            self._remark, self._refilled_at[move.source] = None, now
            self.announce(self.run.play(move))
            self.stage.say(*self._standing)

    def refuse_card(self, no_move: NoMove) -> None:
        if self.round.leg.is_crescent or not no_move.lifted:
            super().refuse_card(no_move)
        else:
            self.play(Move(no_move.place, GONE))

    def refuse(self, why: Text) -> None:
        self._remark = why, self.stage.now + _REMARK_SECONDS
        self.table.show([Refused(why)])

    def announce(self, events: list[Event]) -> None:
        if events:
            self.save()
            self.display.cheers.show(events)
        if events and not self.run.playing:
            self.table.hand.let_go(self.stage.now)

    # Pausing

    def help(self) -> None:
        self.stage.open(RunHelp(self.stage))

    def _show_charms(self) -> None:
        self.stage.open(HeldCharms(self.stage, self.run))

    def paused(self) -> Pause | None:
        ways_out = [Action(self._giving_up, "step", self._ask_to_give_up, closes=False)]
        if self.run.has_lives:
            ways_out.append(Action(tr("End the run"), "flag", self._ask_to_end))
        run = self.run
        about = joined(
            [titles.board(run.mode, run.moon_number), titles.leg(self.round.leg, run.rounds)]
        )
        return Pause(tr("Paused"), about, after_help=ways_out) if run.playing else None

    @property
    def _is_free_to_end(self) -> bool:
        return self.round.leg.is_crescent or self.round.has_reached

    @property
    def _giving_up(self) -> Text:
        return tr("End this round") if self._is_free_to_end else tr("Give up this round")

    def _ask_to_give_up(self) -> None:
        cost = tr("Your points still count.")
        if self.run.has_lives and not self._is_free_to_end:
            cost = tr("That costs a life.")
        actions = NOT_NOW, Action(self._giving_up, "step", self._give_up_round)
        self.stage.open(Dialog(self.stage, tr("End this round?"), cost, actions))

    def _give_up_round(self) -> None:
        self.stage.close()  # The pause.
        if self.display.title_left:
            self.display.deal()
        self.announce(self.run.give_up_round())

    def _ask_to_end(self) -> None:
        end = self._host.finish if self.run.started else self.go.menu
        actions = Action(tr("Keep playing"), "play"), Action(tr("End the run"), "flag", end)
        words = tr("Your score will count.")
        if self.run.mode is RunType.DAILY and not self.run.rounds_cleared:
            words = titles.TO_LIGHT_THE_MOON
        self.stage.open(Dialog(self.stage, tr("End this run?"), words, actions))

    # What is shown and said

    @property
    def _lesson(self) -> Lesson | None:
        waits = self.display.title_left or self.stage.now < self.display.cheers.slow_until
        return None if waits else lesson(self.round)

    @property
    def _pointed_at(self) -> Place | None:
        """The pile of the card whose move is previewed: the one held, hovered over or focused."""
        table = self.table
        if not self.my_turn or table is not self.stage.top or table.face_down:
            return None
        slot = self._pointer and table.board.slot_at(self._pointer)
        # Not `table.cursor()`, which asks for the widgets, and they depend on this.
        focus = table.focus or next(iter(table.input.cursor.stops()))
        place = table.hand.source or (focus if self.stage.by_cursor else slot and slot[0])
        if not isinstance(place, Place) or self.round.position.why_not_lift(place):
            return None
        return place if self.stage.now >= table.board.lands_at(place) else None

    @property
    def _words(self) -> Text | None:
        if self._remark:
            return self._remark[0]
        if self.table.hand.source and not self.table.hand.dragging:
            return tr("Now choose a glowing place.")
        for charm, cell in self.display.charm_cells().items():
            if self._pointer and cell.collidepoint(self._pointer):
                return titles.explained(charm)
        if (place := self._pointed_at) and (words := advice(self.round, place)):
            return words
        return taught.words if (taught := self._lesson) else None

    @property
    def notice(self) -> Notice | None:
        return Notice(words) if (words := self._words) and self.table is self.stage.top else None

    @property
    def _standing(self) -> Iterator[Text]:
        """What the dial and the moon show, for speech."""
        round_ = self.round
        yield tr("{points} of {target} points", points=round_.points, target=round_.target)
        if length := round_.chain.length:
            pile = round_.position.name_of(round_.homes[round_.chain.pile])
            yield tr("Chain {length}, with the moon on {pile}", length=length, pile=pile)

    @property
    def unwritten(self) -> Iterator[Text]:
        yield from islice(self._standing, 1, None)  # The dial says the points itself.
        if self.round.time_limit:
            yield tr("Time left: {time}", time=dates.duration(self.round.seconds_left))
        if self.run.charms:
            yield joined([tr("Your charms"), joined((c.name for c in self.run.charms), ", ")], ": ")

    def about(self, place: Place) -> Iterator[Text]:
        position, choices = self.round.position, self.round.choices(place)
        for move, landing in choices.items():
            yield tr_plural(
                "Goes on the {card} for {count} point, chain {length}",
                "Goes on the {card} for {count} points, chain {length}",
                landing.points,
                card=position.pile(move.target)[-1].name,
                length=landing.chain.length,
            )
        if isinstance(position, OpenHand) and place in position.hand and not choices:
            yield tr("Fits nowhere. Choosing it lets it go.")

    def widgets(self) -> Iterator[Widget]:
        frame, playing = self.display.run_frame, self.run.playing
        if playing and (cells := [*self.display.charm_cells().values()]):
            rect = cells[0].unionall(cells)
            yield Button("charms", rect, tr("Your charms"), self._show_charms, style=Style.BARE)
        yield Button("pause", frame.pause, NOTHING, self.table.pause, "pause", enabled=playing)

    @property
    def _traced(self) -> list[Move]:
        """The moves that are pointed out, by the pointer or else by a lesson."""
        if source := self._pointed_at:
            return [*self.round.choices(source)]
        taught, still = self._lesson, self.stage.now >= self.table.board.still_at
        shows = still and self.table is self.stage.top and not self.table.face_down
        return [taught.move] if taught and taught.move and shows else []

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        yield from self.display.lit()
        for move in self._traced:
            yield Mark.HINT, self.table.board.top(move.source)
            yield Mark.TARGET, self.table.board.top(move.target)

    def draw_under(self, canvas: Canvas, now: float) -> None:
        for move in () if self.table.hand.dragging else self._traced:
            pointing.trace(canvas, self.table.board, move)

    def draw_over(self, canvas: Canvas, now: float) -> None:
        if self.table is self.stage.top or not self.display.title_left:
            self.display.draw_over(canvas, now)
        if source := self._pointed_at:
            self.display.markers.draw_preview(canvas, self.table.board, source)
