"""The table: where a game is played."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import Rect

from game.input.intents import Aim, Command, Intent, Press, Release, Signal, Step
from game.play.coach import finish
from game.play.playthrough import Playthrough
from game.rules import DRAW, REDEAL, STOCK, WASTE, Move, Place
from game.scenes.parts import hud, words
from game.scenes.parts.adviser import Adviser
from game.scenes.parts.autoplay import Autoplay
from game.scenes.parts.dialog import Action, Dialog
from game.scenes.parts.felt import Felt
from game.scenes.parts.guide import Guide
from game.scenes.parts.house import Right
from game.scenes.parts.hud import Control, Notice
from game.scenes.parts.lookout import Lookout
from game.scenes.parts.reach import Reach
from game.scenes.scene import Stage
from game.view import marks
from game.view.canvas import Canvas
from game.view.cursor import in_turn
from game.view.hand import Outcome
from game.view.marks import Mark
from game.view.pose import Pose
from game.view.widgets import Button, Widget

_REMARK_SECONDS = 3.0
_SAVE_CLOCK_EVERY = 10
_MOVES_TO_SETTLE_IN = 8
_SHUFFLE = "Shuffle"


class Table(Felt):
    def __init__(self, stage: Stage, playthrough: Playthrough, *, guided: bool = False) -> None:
        super().__init__(stage, playthrough)
        self.reach = Reach(self.board)
        self.adviser = Adviser(stage.coach, playthrough, self._rewind, self._perform)
        self._guide = Guide(playthrough.position) if guided else None
        self._autoplay: Autoplay | None = None
        self._remark: tuple[str, float] | None = None
        self._echo = False
        self._can_take_back = self.house.store.can_take_back(playthrough.game)
        self._size_up()

    def enter(self) -> None:
        self.stage.coach.follow(self.playthrough)

    def leave(self) -> None:
        super().leave()
        self.reach.hand.let_go(self.stage.now)
        self.adviser.hush()
        self.stage.coach.follow(None)
        self.house.save(self.playthrough)

    @property
    def _over(self) -> bool:
        return self.playthrough.result is not None or self.playthrough.position.is_won

    # Time

    def update(self, step: float) -> None:
        stage = self.stage
        if self._over:
            if stage.now > self.board.still_at + 0.2:
                stage.go(stage.screens.win(stage, self.playthrough, self.board))
            return
        self._run_clock(step if stage.attended else 0)
        if self._autoplay:
            self._autoplay.update(step / self.look.pace)
        if self._remark and stage.now > self._remark[1]:
            self._remark, stage.stale = None, True
        if self.adviser.update() | self._lookout.update() | self.reach.update(stage.now):
            stage.stale = True

    def _run_clock(self, step: float) -> None:
        before = int(self.playthrough.seconds)
        self.playthrough.tick(step)
        if (second := int(self.playthrough.seconds)) != before:
            self.stage.stale = True
            if second % _SAVE_CLOCK_EVERY == 0:
                self.house.save(self.playthrough)

    # Input

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            self._echo = intent.again
        elif isinstance(intent, Command):
            self._echo = False
        if intent is Signal.BLURRED:
            self.reach.hand.let_go(self.stage.now)
        watching = self._over or self._autoplay
        if not self._shortcut(intent) and (watching or not self._touch_cards(intent)):
            super().handle(intent)

    def _shortcut(self, intent: Intent) -> bool:
        has_stock = STOCK in self.frame.layout.spots
        match intent:
            case Command.NEW:
                self._deal_another()
            case Command.HELP:
                self._help()
            case Command.DRAW | Command.SHUFFLE | Command.HINT if self._over or self._autoplay:
                pass
            case Command.DRAW | Command.SHUFFLE:
                if has_stock == (intent is Command.DRAW):
                    self.focus = WASTE
                    self._attempt(self.reach.draw())
            case Command.UNDO:
                self._undo()
            case Command.REDO:
                self._redo()
            case Command.HINT:
                self._hint()
            case _:
                return False
        return True

    def _touch_cards(self, intent: Intent) -> bool:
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
                self._confirm(place)
            case Step():
                self._step(intent)
            case _:
                return False
        return True

    def _confirm(self, place: Place) -> None:
        hand, source = self.reach.hand, self.reach.hand.source
        self._attempt(self.reach.draw() if place == STOCK else hand.pick_up(place, self.stage.now))
        self.focus = self.reach.likeliest_target() if hand.source else source or place

    def _step(self, step: Step) -> None:
        here = self.cursor()
        super().handle(step)
        if self.reach.hand.source and self.cursor() == here:
            self.focus = in_turn(list(self.stops()), here, step.dx + step.dy)
        if not self.reach.hand.source:
            self.board.open(self.focus if isinstance(self.focus, Place) else None, self.stage.now)

    def stops(self) -> dict[Hashable, Rect]:
        if self._over or self._autoplay:
            return super().stops()
        return self.reach.stops() | ({} if self.reach.hand.source else super().stops())

    def back(self) -> None:
        if self.reach.hand.source:
            self.reach.hand.let_go(self.stage.now)
        else:
            self._pause()

    # Changing the game

    def _attempt(self, outcome: Outcome) -> None:
        if isinstance(outcome, Move):
            if outcome == REDEAL and self._echo and self.playthrough.played[-1:] == [REDEAL]:
                return  # A double-click never spends two.
            outcome = self.playthrough.position.why_not(outcome) or outcome
        if isinstance(outcome, Move):
            self._play(outcome)
        elif outcome:
            self._say(outcome)
            self.play_sound("refuse")
        elif self.reach.hand.source:
            self.play_sound("lift")

    def _play(self, move: Move) -> None:
        self.playthrough.play(move)
        self._changed(move)
        self.cheer(move)

    def _changed(self, move: Move | None = None) -> None:
        """Every change to the game ends here: it is saved first, and then shown."""
        playthrough, settings = self.playthrough, self.house.settings
        self.stage.coach.follow(playthrough)
        self.adviser.hush()
        if settings.always_verdict and not (playthrough.arcade or self._over or self._autoplay):
            self.adviser.ask_verdict()
        self.house.save(playthrough)
        self.reach.hand.empty()
        self.show()
        self._size_up()
        self._remark, self._can_take_back = None, False
        if self._guide:
            self._guide.follow(move, playthrough.position)
        if self._is_newcomer and (self._guide or playthrough.cursor >= _MOVES_TO_SETTLE_IN):
            self.house.change(introduced=(*settings.introduced, playthrough.game))

    def _size_up(self) -> None:
        position = self.playthrough.position
        self._lookout = Lookout(position)
        self._finish = None if self._over else finish(position)

    def _undo(self) -> None:
        if self._can_take_back:
            self._take_back()
        elif self.playthrough.arcade:
            self._say("in Arcade, every move is final")
        else:
            self._rewind(self.playthrough.cursor - 1)

    def _rewind(self, cursor: int = 0) -> None:
        if self.playthrough.can_undo:
            self._autoplay = None
            self.playthrough.rewind(cursor)
            self._changed()
            self.play_sound("undo")

    def _redo(self) -> None:
        if self.playthrough.can_redo:
            self._autoplay = None
            self.playthrough.redo()
            self._changed()
            self.play_sound("place")

    def _hint(self) -> None:
        if self.playthrough.arcade:
            self._say("Arcade has no hints")
        elif self.adviser.hinted:
            self._play(self.adviser.hinted)
        else:
            self._consult(self.adviser.ask_hint)

    def _consult(self, ask: Callable[[], None]) -> None:
        self.reach.hand.let_go(self.stage.now)
        self._remark = None
        ask()
        self.house.save(self.playthrough)

    def _perform(self, line: tuple[Move, ...]) -> None:
        self.reach.hand.let_go(self.stage.now)
        self._autoplay, self.focus = Autoplay(line, self._play, wait=0.2), "Pause"

    def _stop_performing(self) -> None:
        self._autoplay = None

    def _finish_off(self) -> None:
        """The game is won and saved at once; only the cards take their time."""
        cascade = []
        for move in self._finish or ():
            if move.target.number:
                cascade.append(self.playthrough.position.moving_card(move))
            self.playthrough.play(move)
        self.reach.hand.empty()
        self.show(cascade)
        self._changed()
        self.play_sound("shuffle")

    def _say(self, remark: str) -> None:
        self._remark = words.sentence(remark) + ".", self.stage.now + _REMARK_SECONDS

    # Leaving the game

    def _deal_another(self) -> None:
        self.house.save(self.playthrough)
        self.stage.play(self.house.deal_another(self.playthrough))

    def _take_back(self) -> None:
        self._can_take_back = False
        if left := self.house.store.take_back(self.playthrough.game):
            self.stage.play(left)

    def _help(self) -> None:
        self.stage.open(self.stage.screens.help(self.stage, self.playthrough.game))

    def _new_game(self) -> None:
        self.stage.open(self.stage.screens.new_game(self.stage, self.playthrough.game))

    def _bank(self) -> None:
        self.playthrough.give_up()
        self._changed()

    def _ask_to_bank(self) -> None:
        actions = (
            Action("Keep playing", "play"),
            Action("End and bank the score", "flag", self._bank),
        )
        self.stage.open(
            Dialog(self.stage, "End this game?", "Your score so far will count.", actions)
        )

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

    @property
    def _is_newcomer(self) -> bool:
        return self.playthrough.game not in self.house.settings.introduced

    @property
    def notice(self) -> Notice | None:
        """The most pressing thing that the table has to say."""
        if self._over or self._autoplay:
            return None
        if self._lookout.dead_end and not self.adviser.looking_back:
            return self._dead_end()
        if self._remark:
            return Notice(self._remark[0])
        finishing = [Action("Finish", "finish", self._finish_off)] * bool(self._finish)
        if advice := self.adviser.notice:
            return advice._replace(actions=finishing or advice.actions)
        if finishing:
            return Notice("The rest is easy!", finishing)
        if self._guide and self._guide.notice:
            return self._guide.notice
        if self._can_take_back:
            return Notice(
                "Dealt by mistake?", [Action("Back to last game", "undo", self._take_back)]
            )
        return Notice("New to this game? Help has a guided start.") if self._is_newcomer else None

    def _dead_end(self) -> Notice:
        playthrough, another = self.playthrough, Action("New deal", "new", self._deal_another)
        stuck = "No move can help now." if playthrough.position.legal_moves() else "No moves left."
        if playthrough.arcade and playthrough.started:
            return Notice(stuck, [Action("Bank the score", "flag", self._bank)])
        ways_back = [
            Action("Undo", "undo", self._undo),
            Action("Take me back", "rewind", partial(self._consult, self.adviser.ask_way_back)),
            Action("Restart", "restart", self._rewind),
        ]
        return Notice(stuck, [*ways_back * playthrough.can_undo, another])

    def _controls(self) -> tuple[list[Control], list[Control]]:
        playthrough, window, live = self.playthrough, self.stage.window, not self._over
        far = [
            Control(Action("Menu", "menu", self._pause)),
            Control(Action("New", "new", self._new_game)),
        ]
        if not playthrough.arcade:
            far += [Control(Action("Restart", "restart", self._rewind), playthrough.can_undo)]
        far += [Control(Action("Help", "help", self._help))]
        if window.fullscreen and Right.MACHINE in self.house.rights:
            far += [Control(Action("Window", "window", partial(window.set_fullscreen, False)))]
        if self._autoplay:
            stop = Control(Action("My turn", "hand", self._stop_performing))
            return far, [stop, *self._autoplay.controls()]
        if playthrough.arcade:
            end = Action("End game", "flag", self._ask_to_bank)
            return far, [Control(end, live and playthrough.started)]
        verdict = partial(self._consult, self.adviser.ask_verdict)
        return far, [
            Control(Action("Can I win?", "question", verdict), live),
            Control(
                Action("Play it" if self.adviser.hinted else "Hint", "hint", self._hint),
                live,
                "Hint",
            ),
            Control(
                Action("Undo", "undo", self._undo), playthrough.can_undo or self._can_take_back
            ),
            Control(Action("Redo", "redo", self._redo), playthrough.can_redo),
        ]

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        if rect := self.frame.layout.redeal_button:
            ready = not (self._over or self._autoplay or self.playthrough.position.why_not(REDEAL))
            yield Button(rect, _SHUFFLE, partial(self._attempt, REDEAL), "shuffle", enabled=ready)
        if notice := self.notice:
            yield from hud.voice(self.frame, notice)
        yield from hud.bar(self.frame, self.look, *self._controls())

    @property
    def _pointed_out(self) -> Move | None:
        if self.reach.hand.source or self._over:
            return None
        return self.adviser.hinted or self.adviser.regretted or (self._guide and self._guide.move)

    def _ends_of(self, move: Move) -> list[Pose]:
        if move in (DRAW, REDEAL):
            return [self.board.top(STOCK)] if STOCK in self.frame.layout.spots else []
        return [self.board.poses(move.source)[-move.cards], self.board.top(move.target)]

    def lit(self) -> Iterator[tuple[Mark, Pose]]:
        if self._over or self._autoplay:
            return
        yield from self.reach.lit(self.house.settings.mark_playable)
        if move := self._pointed_out:
            yield from zip((Mark.HINT, Mark.TARGET), self._ends_of(move), strict=False)
        if self.stage.by_cursor and isinstance(place := self.cursor(), Place):
            yield Mark.CURSOR, self.board.top(place)

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        move, layout = self._pointed_out, self.frame.layout
        if move and len(ends := self._ends_of(move)) == 2:
            marks.trail(canvas, ends[0], ends[1], layout.card, self.look.theme)
        elif move and layout.redeal_button:
            marks.point_out(canvas, layout.redeal_button, layout.card, self.look.theme)
