"""The table: it joins the player's reach for the cards to their sitting at the game."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cards import REDEAL, STOCK, WASTE, Card, Move, Place
from game.input.intents import Aim, Command, Intent, Press, Release, Signal, Step
from game.play.playthrough import Playthrough
from game.scenes.parts import hud, words
from game.scenes.parts.dialog import Action, Dialog
from game.scenes.parts.felt import Felt
from game.scenes.parts.house import Right
from game.scenes.parts.hud import Control, Notice
from game.scenes.parts.reach import Reach
from game.scenes.parts.sitting import Sitting
from game.scenes.scene import Stage
from game.view.canvas import Canvas
from game.view.cursor import in_turn
from game.view.hand import Outcome
from game.view.marks import Mark
from game.view.pose import Pose
from game.view.widgets import Button, Widget

_CHOOSE = Notice("Now choose a glowing place.")


class Table(Felt):
    def __init__(self, stage: Stage, playthrough: Playthrough, guided: bool) -> None:
        super().__init__(stage, playthrough)
        self.reach = Reach(self.board)
        self.sitting = Sitting(stage, playthrough, self, guided)
        self._double_click = False

    def enter(self) -> None:
        self.sitting.sit_down()

    def leave(self) -> None:
        super().leave()
        self.reach.hand.let_go(self.stage.now)
        self.sitting.get_up()

    def update(self, step: float) -> None:
        stage = self.stage
        if not self.sitting.over:
            stage.stale |= self.sitting.update(step) | self.reach.update(stage.now)
        elif stage.now > self.board.still_at + 0.2:
            stage.go(stage.screens.win(stage, self.playthrough, self.board))

    def show(self, cascade: Sequence[Card] = ()) -> None:
        self.reach.hand.empty()
        super().show(cascade)

    # Input

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press | Command):
            self._double_click = isinstance(intent, Press) and intent.again
        if intent in (Signal.BLURRED, Signal.CHANGED):
            self.reach.hand.let_go(self.stage.now)
        if not (self._shortcut(intent) or (self.sitting.my_turn and self._reach_for(intent))):
            super().handle(intent)

    def _shortcut(self, intent: Intent) -> bool:
        sitting = self.sitting
        match intent:
            case Command.NEW:
                sitting.deal_another()
            case Command.HELP:
                self._help()
            case Command.UNDO:
                sitting.undo()
            case Command.REDO:
                sitting.redo()
            case Command.DRAW | Command.SHUFFLE | Command.HINT if not sitting.my_turn:
                pass
            case Command.HINT:
                sitting.hint()
            case Command.SHUFFLE if self.frame.layout.redeal_button:
                self._attempt(REDEAL)
            case Command.DRAW if WASTE in self.frame.layout.spots:
                self.focus = WASTE
                self._attempt(self.reach.stock_move())
            case _:
                return False
        return True

    def _reach_for(self, intent: Intent) -> bool:
        """Whether the intent was for the cards rather than for a button."""
        now, hand = self.stage.now, self.reach.hand
        match intent:
            case Press(at) if self.board.seat_at(at) or not self.button_at(at):
                self._attempt(self.reach.press(intent, now))
            case Release(at) if hand.dragging:
                self._attempt(hand.release(at, now))
            case Aim():
                self.reach.aim(intent, now)
                return hand.dragging
            case Command.CONFIRM if isinstance(place := self.cursor(), Place):
                source = hand.source
                self._attempt(
                    self.reach.stock_move() if place == STOCK else hand.pick_up(place, now)
                )
                self.focus = self.reach.likeliest_target() if hand.source else source or place
            case Step():
                self._step(intent)
            case _:
                return False
        return True

    def _step(self, step: Step) -> None:
        here = self.cursor()
        super().handle(step)
        if not self.reach.hand.source:
            self.board.open(self.focus if isinstance(self.focus, Place) else None, self.stage.now)
        elif self.cursor() == here:
            self.focus = in_turn(list(self.stops()), here, step.dx + step.dy)

    def _attempt(self, outcome: Outcome) -> None:
        if outcome == REDEAL and self._double_click and self.playthrough.played[-1:] == [REDEAL]:
            return  # A double-click never spends two.
        if isinstance(outcome, Move):
            self.sitting.play(outcome)
        elif outcome:
            self.sitting.refuse(outcome)
        elif self.reach.hand.source:
            self.play_sound("lift")

    def stops(self) -> dict[Hashable, Rect]:
        piles = self.reach.stops() if self.sitting.my_turn else {}
        return piles if self.reach.hand.source else piles | super().stops()

    def back(self) -> None:
        if self.reach.hand.source:
            self.reach.hand.let_go(self.stage.now)
        else:
            self._pause()

    # Other screens

    def _help(self) -> None:
        self.stage.open(self.stage.screens.help(self.stage, self.playthrough.game))

    def _new_game(self) -> None:
        self.stage.open(self.stage.screens.new_game(self.stage, self.playthrough.game))

    def _ask_to_bank(self) -> None:
        end = Action("End and bank the score", "flag", self.sitting.bank)
        actions = Action("Keep playing", "play"), end
        self.stage.open(Dialog(self.stage, "End this game?", "Your score will count.", actions))

    def _pause(self) -> None:
        stage = self.stage
        actions = (
            Action("Carry on", "play"),
            Action("How to play", "help", self._help),
            Action("Settings", "settings", lambda: stage.open(stage.screens.settings(stage))),
            Action("Main menu", "home", stage.go_home),
        )
        stage.open(Dialog(stage, "Paused", words.about(self.playthrough), actions))

    # What is shown

    def _far_controls(self) -> Iterator[Control]:
        yield Control(Action("Menu", "menu", self._pause))
        yield Control(Action("New", "new", self._new_game))
        if not self.playthrough.arcade:
            restart = Action("Restart", "restart", self.sitting.restart)
            yield Control(restart, self.playthrough.can_undo)
        yield Control(Action("Help", "help", self._help))
        if (window := self.stage.window).fullscreen and Right.MACHINE in self.house.rights:
            yield Control(Action("Window", "window", partial(window.set_fullscreen, False)))

    def _near_controls(self) -> list[Control]:
        sitting, game, live = self.sitting, self.playthrough, not self.sitting.over
        if sitting.autoplay:
            take_over = Control(Action("My turn", "hand", sitting.take_over))
            return [take_over, *sitting.autoplay.controls()]
        if game.arcade:
            return [Control(Action("End game", "flag", self._ask_to_bank), live and game.started)]
        verdict = partial(sitting.consult, sitting.adviser.ask_verdict)
        hint = "Play it" if sitting.adviser.hinted else "Hint"
        return [
            Control(Action("Can I win?", "question", verdict), live),
            Control(Action(hint, "hint", sitting.hint), live, name="Hint"),
            Control(Action("Undo", "undo", sitting.undo), game.can_undo or sitting.can_take_back),
            Control(Action("Redo", "redo", sitting.redo), game.can_redo),
        ]

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        if rect := self.frame.layout.redeal_button:
            ready = self.sitting.my_turn and not self.playthrough.position.why_not(REDEAL)
            yield Button(rect, "Shuffle", partial(self._attempt, REDEAL), "shuffle", enabled=ready)
        choosing = self.reach.hand.source and not self.reach.hand.dragging
        if notice := _CHOOSE if choosing else self.sitting.notice:
            yield from hud.voice(self.frame, notice)
        yield from hud.bar(self.frame, self.look, [*self._far_controls()], self._near_controls())

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        if self.sitting.my_turn:
            yield from self.reach.lit(self.house.settings.mark_playable)
            if self.stage.by_cursor and isinstance(place := self.cursor(), Place):
                yield Mark.CURSOR, self.board.top(place)

    def draw(self, canvas: Canvas, now: float) -> None:
        move = None if self.reach.hand.source else self.sitting.pointed_out
        if move:
            self.board.trace(canvas, move)
        super().draw(canvas, now)
        if move:
            self.board.point_out(canvas, move)
        elif regretted := self.sitting.adviser.regretted:
            self.board.cross_out(canvas, regretted)
