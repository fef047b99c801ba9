"""The table. What the player does goes to the referee, and what happened goes to all who care."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import Rect

from game.cards import Move
from game.coach.adviser import Advised, Adviser, Ask
from game.context.computer import Computer
from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw.canvas import Canvas
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Command, Intent, RightClick, Signal
from game.engine.text import Text, tr
from game.engine.ui.dialog import Action
from game.engine.ui.scene import Stage
from game.engine.ui.widgets import Button, Widget
from game.play.events import Consulted, Event, Refused, Ticked, is_change
from game.play.playthrough import Playthrough
from game.play.referee import Referee
from game.scenes.leaving import leave
from game.table import controls, dialogs, hud, shortcuts
from game.table.coaching import Coaching
from game.table.controls import Act, Notice
from game.table.cursor import Cursor
from game.table.guided_start import GuidedStart
from game.table.hand import Tap
from game.table.play_scene import PlayScene
from game.table.seen_cards import SeenCards
from game.table.voice import Voice
from game.view import pointing
from game.view.design import Design

_SAVE_CLOCK_EVERY = 10
_MOVES_TO_SETTLE_IN = 3
_SHORTCUTS: dict[Intent, Act] = {
    Command.NEW: Act.NEW_DEAL,
    Command.HELP: Act.HELP,
    Command.UNDO: Act.UNDO,
    Command.REDO: Act.REDO,
    Command.HINT: Act.HINT,
}


class Table(PlayScene):
    def __init__(
        self,
        stage: Stage,
        go: Navigator,
        profile: Profile,
        computer: Computer | None,
        playthrough: Playthrough,
        adviser: Adviser,
        design: Design | None = None,
    ) -> None:
        super().__init__(stage, profile, Referee(playthrough), design=design)
        self.card_cursor = Cursor(self.board, Tap())
        if playthrough.way.scored:
            self.rivals = profile.top_ten(playthrough)
        self._go, self._computer = go, computer
        self.voice = Voice(self.referee)
        self.coaching = Coaching(self.referee, adviser)
        self._was_covered = self._could_finish = False

    @property
    def my_turn(self) -> bool:
        return not self.referee.over and not self.coaching.autoplay

    def guide(self) -> None:
        self.voice.guide = GuidedStart(self.playthrough.position)

    def enter(self) -> None:
        self.coaching.begin()
        self._was_covered = True
        hurried = self.playthrough.way.against_the_clock
        self.hand.tap = Tap(prefers_up=self.profile.settings.tap_prefers_up, twice=hurried)

    def refresh(self) -> None:
        game, store = self.playthrough, self.profile.store
        if not game.result and store.plays.is_out_of_date(game):
            further = store.games.load(game.id)
            if further and not further.result:
                self._go.table(further)
            else:
                self._go.menu()

    def leave(self) -> None:
        super().leave()
        self.coaching.rest()
        self.voice.advice = None
        self.save()

    def update(self, step: float) -> None:
        stage, referee = self.stage, self.referee
        if self._was_covered:
            self._was_covered = False
            self.refresh()
            return
        if referee.over:
            if stage.now > self.board.still_at + 0.2:
                self.end()
            return
        if stage.attended or self.playthrough.way.against_the_clock:
            self._announce(referee.tick(step))
        self._announce(self.coaching.play_on(step / self.look.pace))
        self._announce(self.coaching.answer())
        self._announce(referee.look_for_dead_end())
        if referee.can_finish and not self._could_finish:
            self._lead_a_listener_to(("say", Act.FINISH))
        self._could_finish = referee.can_finish
        stage.stale |= self.voice.update(stage.now) | self.card_cursor.update(stage.now)

    def save(self) -> None:
        self.profile.save(self.playthrough)

    def end(self) -> None:
        self._go.win(self.playthrough, self.board)

    # What happened

    def _announce(self, events: list[Event]) -> None:
        """Everything that happens passes through here: it is saved first, and then shown."""
        if not events:
            return
        if is_change(events):
            events = [*events, *self._follow(events)]
        self.voice.hear(events, self.stage.now)
        if is_change(events) or any(map(_is_worth_saving, events)):
            self.save()
        self.show(events)
        if self.voice.hinted and any(isinstance(event, Advised) for event in events):
            self._lead_a_listener_to(self.voice.hinted.source)

    def _follow(self, change: list[Event]) -> list[Event]:
        self.hand.empty()
        if self.voice.guide or self.playthrough.cursor >= _MOVES_TO_SETTLE_IN:
            self._introduce()
        return self.coaching.follow(change, always_verdict=self.profile.settings.always_verdict)

    def _lead_a_listener_to(self, stop: Hashable) -> None:
        """One who cannot see would have to search for it."""
        if self.stage.to_say is not None and stop in self.stops():
            self.focus = stop

    @property
    def _is_newcomer(self) -> bool:
        game = self.playthrough
        return game.way.has_other_deals and game.game not in self.profile.settings.introduced

    # Buttons and shortcuts

    def _do(self, act: Act) -> None:
        referee, game = self.referee, self.playthrough.game
        announced: dict[Act, Callable[[], list[Event]]] = {
            Act.RESTART: referee.restart,
            Act.UNDO: referee.undo,
            Act.REDO: referee.redo,
            Act.FINISH: referee.finish_off,
            Act.BANK: referee.give_up,
            Act.STEP: self.coaching.step,
            Act.MY_TURN: self.coaching.hand_back,
        }
        for_the_table: dict[Act, Callable[[], None]] = {
            Act.MENU: self.pause,
            Act.NEW: partial(self._go.new_game, game),
            Act.NEW_DEAL: self._deal_another,
            Act.HELP: partial(self._go.help, game),
            Act.WINDOW: self._leave_fullscreen,
            Act.END_GAME: self._ask_to_bank,
            Act.HINT: self._hint,
            Act.VERDICT: partial(self._consult, Ask.VERDICT),
            Act.WAY_BACK: partial(self._consult, Ask.WAY_BACK),
            Act.SHOW_ME: self._show_me,
            Act.PAUSE: self.coaching.toggle,
            Act.GUIDE: self.guide,
            Act.END_GUIDE: self._end_guide,
            Act.REVIEW: self._review,
        }
        if act in announced:
            self._announce(announced[act]())
        else:
            for_the_table[act]()

    def _hint(self) -> None:
        if self.my_turn and self.voice.hinted:
            self._announce(self.referee.play(self.voice.hinted))
        elif self.my_turn:
            self._consult(Ask.HINT)

    def _consult(self, question: Ask) -> None:
        self.hand.let_go(self.stage.now)
        self._announce(self.coaching.ask(question))

    def _show_me(self) -> None:
        if advice := self.voice.advice:
            self.hand.let_go(self.stage.now)
            self._announce(self.coaching.show(advice.win))

    def _review(self) -> None:
        self._announce(self.referee.consult())
        self._go.review(self.playthrough)

    def _spread_out(self) -> None:
        self.stage.open(SeenCards(self.stage, self.playthrough))

    def _end_guide(self) -> None:
        self.voice.guide = None
        self._introduce()

    def _introduce(self) -> None:
        if self._is_newcomer:
            self.profile.change(
                introduced=(*self.profile.settings.introduced, self.playthrough.game)
            )

    def _deal_another(self) -> None:
        game, profile = self.playthrough, self.profile
        if game.way.has_other_deals:
            leave(self.stage, profile, game, lambda: self._go.table(profile.deal_another(game)))

    def _leave_fullscreen(self) -> None:
        if self._computer:
            self._computer.leave_fullscreen()

    def _ask_to_bank(self) -> None:
        self.stage.open(dialogs.ending(self.stage, partial(self._do, Act.BANK)))

    def pause(self) -> None:
        self.stage.open(dialogs.paused(self.stage, self._go, self.playthrough, self.spared))

    # The cards

    def handle(self, intent: Intent) -> None:
        if intent in _SHORTCUTS:
            self._do(_SHORTCUTS[intent])
            return
        if isinstance(intent, RightClick) and self.my_turn and not self.button_at(intent.at):
            self._right_click(intent)
        super().handle(intent)
        if intent is Signal.BLURRED:
            self.save()  # A second window may be about to take it up.
            if self._is_timed:
                self.pause()

    def _right_click(self, click: RightClick) -> None:
        self.hand.let_go(self.stage.now)
        seat, self.double_click = self.board.seat_at(click.at), False
        if outcome := shortcuts.for_a_right_click(self.playthrough.position, seat):
            self.attempt(outcome)
        else:
            none = Refused(tr("No card is safe to send up yet."))
            self._announce(self.referee.send_up(follows=False) or [none])

    def play(self, move: Move) -> None:
        events = self.referee.play(move)
        if self.profile.settings.send_up and self.playthrough.way.sends_up and is_change(events):
            events += self.referee.send_up(follows=True)
        self._announce(events)

    def refuse(self, why: Text) -> None:
        self._announce([Refused(why)])

    @property
    def _is_timed(self) -> bool:
        game = self.playthrough
        return game.way.against_the_clock and game.started and not game.result

    # What is shown

    @property
    def notice(self) -> Notice | None:
        if not self.my_turn:
            return Notice(self.voice.advice.words) if self.voice.advice else None
        if self.hand.can_take_fewer:
            return Notice(tr("Choose a glowing place, or this pile again to take fewer cards."))
        if self.hand.source and not self.hand.dragging:
            return Notice(tr("Now choose a glowing place."))
        return self.voice.notice(self._is_newcomer)

    @property
    def remarks(self) -> list[Text]:
        if self.hand.source and not self.hand.can_take_fewer:
            return [tr("Tab goes to the next place, and Enter drops it.")]
        said = self.notice.sentences if self.notice else []
        return [*said, tr("H again plays it.")] if self.voice.hinted and self.my_turn else said

    @property
    def pointed_out(self) -> Move | None:
        return self.voice.pointed_out if not (self.referee.over or self.hand.source) else None

    def _bar(self) -> hud.Bar:
        game, voice = self.playthrough, self.voice
        far = controls.for_leaving(game, bool(self._computer and self._computer.window.fullscreen))
        near = controls.for_playing(game, self.referee.over, voice.hinted)
        if autoplay := self.coaching.autoplay:
            near = [controls.MY_TURN, *autoplay.controls()]
        return hud.fitted(self.frame, far, near)

    @property
    def spared(self) -> list[Action]:
        """For the pause dialog, which has help of its own."""
        usable = (each for each in self._bar().spared if each.enabled and each.act is not Act.HELP)
        return [Action(each.words, each.icon, partial(self._do, each.act)) for each in usable]

    @property
    def meter_room(self) -> Rect | None:
        return hud.meter_room(self.frame, self.look, self._bar()) if self.shows_score else None

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        game, rect = self.playthrough, self.frame.layout.spread_button
        # A hint's marks need the room that this button takes.
        if rect and game.way.has_coach and game.started and self.my_turn and not self.pointed_out:
            yield Button("seen", rect, tr("Seen cards"), self._spread_out, "eye", size=16)
        if notice := self.notice:
            yield from hud.voice(self.frame, notice, self._do)
        yield from hud.bar(self.frame, self.look, self._bar(), self._do)

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        board = self.board
        if self.my_turn and self.profile.settings.mark_playable and not self.hand.source:
            sources = dict.fromkeys(move.source for move in board.position.card_moves())
            yield from ((Mark.PLAYABLE, board.top(place)) for place in sources)
        if self.my_turn:
            yield from ((Mark.HINT, board.top(place)) for place in self.voice.in_the_way)
        yield from super().lit()

    @property
    def face_down(self) -> bool:
        """While the clock stands, nobody may think ahead for free."""
        return self._is_timed and self is not self.stage.top

    def draw(self, canvas: Canvas, now: float) -> None:
        # The coach's next move is marked only once its last has landed.
        landing = self.coaching.autoplay and now < self.board.still_at
        if move := None if landing else self.pointed_out:
            pointing.trace(canvas, self.board, move)
        super().draw(canvas, now)
        if move:
            pointing.single_out(canvas, self.board, self.voice.named)
            pointing.point_out(canvas, self.board, move)
        elif regretted := self.voice.regretted:
            pointing.cross_out(canvas, self.board, regretted)


def _is_worth_saving(event: Event) -> bool:
    if isinstance(event, Ticked):
        return event.second % _SAVE_CLOCK_EVERY == 0
    return isinstance(event, Consulted)
