"""A deal that is played with the referee, the coach and the button bar."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.cards import FOUNDATION, Card, Move, Position
from game.coach.adviser import Advised, Adviser, Ask
from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw.canvas import Canvas
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Command, Intent, RightClick
from game.engine.text import Text, tr
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.widgets import Widget
from game.play import house_rules, titles
from game.play.events import Consulted, Event, Refused, Ticked, is_change
from game.play.playthrough import Playthrough
from game.play.referee import Referee
from game.store.kind import Kind
from game.table import controls, hud, shortcuts
from game.table.activity import Activity, Pause
from game.table.coaching import Coaching
from game.table.controls import Act, Notice
from game.table.display import GameDisplay
from game.table.hand import NoMove, Tap
from game.table.messages import Messages
from game.view import pointing
from game.view.design import Design

Game = TypeVar("Game", bound=Playthrough)

_SAVE_CLOCK_EVERY = 10
_SHORTCUTS: dict[Intent, Act] = {
    Command.NEW: Act.NEW_DEAL,
    Command.UNDO: Act.UNDO,
    Command.REDO: Act.REDO,
    Command.HINT: Act.HINT,
}


class CoachedGame(Activity):
    """Passes the player's actions to the referee, and its events to the coach, store and table.

    The game's `Way` says what is allowed. The game is saved as the given `kind`. When it is over,
    `end` goes to the menu, unless a subclass overrides that.
    """

    is_playable = True
    display: GameDisplay

    def __init__(
        self,
        go: Navigator,
        kind: Kind[Game] | None,
        game: Game,
        design: Design | None = None,
        profile: Profile | None = None,
    ) -> None:
        self.game: Playthrough = game
        self.referee = Referee(game)
        self.kept = (kind, game) if kind else None
        super().__init__(go, GameDisplay(self.referee, profile or go.host, design), profile)
        self.messages = Messages(self.referee)
        self.coaching = Coaching(self.referee, Adviser(go.coach, game))
        self._could_finish = False

    def end(self) -> None:
        """The game is over, and its cards have come to rest."""
        self.go.menu()

    @property
    def my_turn(self) -> bool:
        return not self.referee.over and not self.coaching.autoplay

    @property
    def is_timed(self) -> bool:
        return self.game.way.against_the_clock and self.game.started and not self.game.result

    @property
    def can_undo_slips(self) -> bool:
        return self.game.way.has_undo

    def enter(self) -> None:
        self.coaching.begin()
        self.table.hand.tap = Tap(prefers_up=self.profile.settings.tap_prefers_up)

    def leave(self) -> None:
        self.coaching.rest()
        self.messages.advice = None

    def update(self, step: float) -> None:
        stage, referee = self.stage, self.referee
        if referee.over:
            if stage.now > self.table.board.still_at + 0.2:
                self.end()
            return
        if stage.attended or self.game.way.against_the_clock:
            self.announce(referee.tick(step))
        self.announce(self.coaching.play_on(step / stage.look.pace))
        self.announce(self.coaching.answer())
        self.announce(referee.look_for_dead_end())
        if referee.can_finish and not self._could_finish:
            self._lead_a_listener_to(("say", Act.FINISH))
        self._could_finish = referee.can_finish
        stage.stale |= self.messages.update(stage.now)

    # What happened

    def announce(self, events: list[Event]) -> None:
        """Everything that happens passes through here: it is saved first, and then shown."""
        if not events:
            return
        if is_change(events):
            events = [*events, *self.follow(events)]
        self.messages.hear(events, self.stage.now)
        if is_change(events) or any(map(_is_worth_saving, events)):
            self.save()
        self.table.show(events)
        if self.messages.hinted and any(isinstance(event, Advised) for event in events):
            self._lead_a_listener_to(self.messages.hinted.source)

    def follow(self, change: list[Event]) -> list[Event]:
        """Called after a move, an undo or the like, before it is saved. Returns further events."""
        self.table.hand.empty()
        self.display.seen.let_go()
        return self.coaching.follow(change, always_verdict=self.profile.settings.always_verdict)

    def _lead_a_listener_to(self, stop: Hashable) -> None:
        """With speech on, moves the cursor to `stop`, so that a blind player need not search."""
        if self.stage.to_say is not None and stop in self.table.stops():
            self.table.focus = stop

    # Buttons and shortcuts

    def acts(self) -> dict[Act, Callable[[], list[Event] | None]]:
        """What each button does, and the events that come of it."""
        referee, coaching, computer = self.referee, self.coaching, self.go.computer
        return {
            Act.MENU: self.table.pause,
            Act.HELP: self.help,
            Act.WINDOW: computer.leave_fullscreen if computer else _nothing,
            Act.RESTART: referee.restart,
            Act.UNDO: referee.undo,
            Act.REDO: referee.redo,
            Act.FINISH: referee.finish_off,
            Act.END_GAME: self._ask_to_bank,
            Act.BANK: referee.give_up,
            Act.HINT: self._hint,
            Act.VERDICT: partial(self._consult, Ask.VERDICT),
            Act.WAY_BACK: partial(self._consult, Ask.WAY_BACK),
            Act.SHOW_ME: self._show_me,
            Act.PAUSE: coaching.toggle,
            Act.STEP: coaching.step,
            Act.MY_TURN: coaching.hand_back,
            Act.HOUSE_RULE: self._allow_house_rule,
        }

    def do(self, act: Act) -> None:
        self.announce(self.acts().get(act, _nothing)() or [])

    def _hint(self) -> list[Event]:
        if not self.my_turn:
            return []
        return (
            self.referee.play(self.messages.hinted)
            if self.messages.hinted
            else self._consult(Ask.HINT)
        )

    def _consult(self, question: Ask) -> list[Event]:
        self.table.hand.let_go(self.stage.now)
        return self.coaching.ask(question)

    def _show_me(self) -> list[Event]:
        self.table.hand.let_go(self.stage.now)
        return self.coaching.show(self.messages.advice.win) if self.messages.advice else []

    def _allow_house_rule(self) -> None:
        rules = {*self.profile.settings.house_rules, self.messages.house_rule}
        self.profile.change(house_rules=tuple(sorted(filter(None, rules))))
        self.messages.remark(
            tr("It is on from your next deal. New has its switch."), self.stage.now
        )

    def _ask_to_bank(self) -> None:
        bank = Action(tr("End and bank the score"), "flag", partial(self.do, Act.BANK))
        actions, words = (Action(tr("Keep playing"), "play"), bank), tr("Your score will count.")
        self.stage.open(Dialog(self.stage, tr("End this game?"), words, actions))

    def help(self) -> None:
        self.go.help(self.game.game, self.game)

    def paused(self) -> Pause:
        """The dialog offers Restart, and any button except Help that did not fit on the bar."""
        extras = controls.RESTART.only_if(self.game.can_rewind), *self._bar().spared
        usable = (each for each in extras if each.enabled and each.act is not Act.HELP)
        spared = [Action(each.words, each.icon, partial(self.do, each.act)) for each in usable]
        deal = self.game.deal
        if self.game.way.against_the_clock:
            # With the number, a player could study the deal while paused.
            deal = replace(deal, number=None)
        return Pause(tr("Paused"), titles.about(deal), spared)

    # The cards

    def handle(self, intent: Intent) -> bool:
        if intent in _SHORTCUTS:
            self.do(_SHORTCUTS[intent])
        elif (
            isinstance(intent, RightClick) and self.my_turn and not self.table.button_at(intent.at)
        ):
            self._right_click(intent)
        return intent in _SHORTCUTS

    def _right_click(self, click: RightClick) -> None:
        table = self.table
        table.hand.let_go(self.stage.now)
        table.input.repeats.press(self.stage.now)
        request = shortcuts.for_a_right_click(self.game.position, table.board.slot_at(click.at))
        is_own_choice = isinstance(request, Move) and request.target.kind == FOUNDATION
        if self.game.way.scored and not is_own_choice and not isinstance(request, Text):
            self.refuse(tr("In a ranked game, you choose every move yourself."))
        elif request:
            table.input.attempt(request)
        else:
            none = Refused(tr("No card is safe to send up yet."))
            self.announce(self.referee.send_up(follows=False) or [none])

    def play(self, move: Move) -> None:
        events = self.referee.play(move)
        if self.profile.settings.send_up and self.game.way.sends_up and is_change(events):
            events += self.referee.send_up(follows=True)
        self.announce(events)

    def refuse(self, why: Text) -> None:
        self.announce([Refused(why)])

    def refuse_card(self, no_move: NoMove) -> None:
        def can_move(position: Position) -> bool:
            return any(move.source == no_move.place for move in position.card_moves())

        position = self.game.position
        # No house rule helps with a card that lies under a free one.
        is_covered = not (no_move.lifted or position.why_not_lift(no_move.place))
        may_help = not (is_covered or can_move(position))
        ruled = house_rules.refusal(position, can_move) if may_help else None
        self.announce([ruled or Refused(no_move.why)])

    # What is shown

    @property
    def notice(self) -> Notice | None:
        hand = self.table.hand
        if not self.my_turn:
            advice = self.messages.advice
            return Notice(advice.words, title=advice.aim) if advice else None
        if hand.can_take_fewer:
            return Notice(tr("Choose a glowing place, or this pile again to take fewer cards."))
        if hand.source and not hand.dragging:
            return Notice(tr("Now choose a glowing place."))
        said, seen = self.messages.notice(), self.display.seen.pointed_at(self.table)
        # Buttons must not vanish as the pointer crosses the seen cards on its way to them.
        if seen and not (said and said.controls and not self.messages.is_newcomer):
            return Notice(self.display.seen.words_for(seen))
        return said

    @property
    def named(self) -> Sequence[Card]:
        return self.messages.named

    @property
    def remarks(self) -> list[Text]:
        if self.table.hand.source and not self.table.hand.can_take_fewer:
            return [tr("Tab goes to the next place, and Enter drops it.")]
        again = [tr("H again plays it.")] if self.messages.hinted and self.my_turn else []
        return [*super().remarks, *again]

    @property
    def pointed_out(self) -> Move | None:
        return None if self.referee.over or self.table.hand.source else self.messages.pointed_out

    def _bar(self) -> hud.Bar:
        computer = self.go.computer
        far = controls.for_leaving(self.game, bool(computer and computer.window.fullscreen))
        near = controls.for_playing(self.game, self.referee.over, self.messages.hinted)
        if autoplay := self.coaching.autoplay:
            near = [controls.MY_TURN, *autoplay.controls()]
        return hud.fitted(self.table.frame, far, near)

    @property
    def meter_room(self) -> Rect | None:
        table = self.table
        return (
            hud.meter_room(table.frame, table.look, self._bar())
            if self.display.shows_score
            else None
        )

    def widgets(self) -> Iterator[Widget]:
        yield from hud.bar(self.table.frame, self.table.look, self._bar(), self.do)

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        board = self.table.board
        if self.my_turn and self.profile.settings.mark_playable and not self.table.hand.source:
            sources = dict.fromkeys(move.source for move in board.position.card_moves())
            yield from ((Mark.PLAYABLE, board.top(place)) for place in sources)
        if self.my_turn and (seen := self.display.seen.pointed_at(self.table)):
            yield from ((Mark.TARGET, board.top(p)) for p in self.display.seen.places_for(seen))
        if self.my_turn:
            yield from ((Mark.HINT, board.top(place)) for place in self.messages.in_the_way)

    def _marked(self, now: float) -> Move | None:
        """The move to mark. During Show me, there is none until the last card has landed."""
        landing = self.coaching.autoplay and now < self.table.board.still_at
        return None if landing else self.pointed_out

    def draw_under(self, canvas: Canvas, now: float) -> None:
        if move := self._marked(now):
            pointing.trace(canvas, self.table.board, move)

    def draw_over(self, canvas: Canvas, now: float) -> None:
        if now >= self.table.board.still_at and not self.table.hand.source:
            pointing.single_out(canvas, self.table.board, self.display.on_the_piles(self.named))
        if move := self._marked(now):
            pointing.point_out(canvas, self.table.board, move)
        elif regretted := self.messages.regretted:
            pointing.cross_out(canvas, self.table.board, regretted)


def _is_worth_saving(event: Event) -> bool:
    if isinstance(event, Ticked):
        return event.second % _SAVE_CLOCK_EVERY == 0
    return isinstance(event, Consulted)


def _nothing() -> None:
    """What an act does where it has no meaning."""
