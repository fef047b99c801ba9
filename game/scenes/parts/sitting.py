"""A player at one game: everything that they can do to it, and what the table says in return."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game.cards import Card, Move
from game.play.finishing import finish
from game.play.playthrough import Playthrough
from game.scenes.parts.adviser import Adviser
from game.scenes.parts.autoplay import Autoplay
from game.scenes.parts.dialog import Action
from game.scenes.parts.guide import Guide
from game.scenes.parts.hud import Notice
from game.scenes.parts.lookout import Lookout
from game.scenes.parts.words import sentence
from game.scenes.scene import Stage

_REMARK_SECONDS = 3.0
_SAVE_CLOCK_EVERY = 10
_MOVES_TO_SETTLE_IN = 8


class Display(Protocol):
    def show(self, cascade: Sequence[Card] = ()) -> None: ...
    def cheer(self, move: Move) -> None: ...
    def play_sound(self, name: str) -> None: ...


class Sitting:
    def __init__(
        self, stage: Stage, playthrough: Playthrough, display: Display, guided: bool
    ) -> None:
        self._stage, self._house, self._display = stage, stage.house, display
        self.playthrough = playthrough
        self.adviser = Adviser(stage.coach, playthrough, self.rewind, self._perform)
        self.autoplay: Autoplay | None = None
        self.can_take_back = self._house.store.can_take_back(playthrough.game)
        self._guide = Guide(playthrough.position) if guided else None
        self._remark: tuple[str, float] | None = None
        self._size_up()

    @property
    def over(self) -> bool:
        return self.playthrough.result is not None or self.playthrough.position.is_won

    @property
    def my_turn(self) -> bool:
        return not self.over and not self.autoplay

    def sit_down(self) -> None:
        self._stage.coach.follow(self.playthrough)

    def get_up(self) -> None:
        self.adviser.hush()
        self._stage.coach.follow(None)
        self._house.save(self.playthrough)

    def update(self, step: float) -> bool:
        """Whether there is anything new to show."""
        ticked = self._stage.attended and self._run_clock(step)
        if self.autoplay:
            self.autoplay.update(step / self._stage.look.pace)
        if lapsed := bool(self._remark and self._stage.now > self._remark[1]):
            self._remark = None
        return self.adviser.update() | self._lookout.update() | ticked | lapsed

    def _run_clock(self, step: float) -> bool:
        before = int(self.playthrough.seconds)
        self.playthrough.tick(step)
        second = int(self.playthrough.seconds)
        if second != before and second % _SAVE_CLOCK_EVERY == 0:
            self._house.save(self.playthrough)
        return second != before

    # Moves

    def play(self, move: Move) -> None:
        if why := self.playthrough.position.why_not(move):
            self.refuse(str(why))
        else:
            self.playthrough.play(move)
            self._changed(move)
            self._display.cheer(move)

    def refuse(self, why: str) -> None:
        self._say(sentence(why).rstrip(".") + ".")
        self._display.play_sound("refuse")

    def _say(self, remark: str) -> None:
        self._remark = remark, self._stage.now + _REMARK_SECONDS

    def undo(self) -> None:
        if self.can_take_back:
            self._take_back()
        elif self.playthrough.arcade:
            self.refuse("in Arcade, every move is final")
        elif self.playthrough.can_undo:
            self.playthrough.undo()
            self._jumped("undo")

    def restart(self) -> None:
        self.rewind(0)
        self._say("Back at the start. Redo brings your moves back.")

    def rewind(self, cursor: int) -> None:
        if self.playthrough.can_undo:
            self.playthrough.rewind(cursor)
            self._jumped("undo")

    def redo(self) -> None:
        if self.playthrough.can_redo:
            self.playthrough.redo()
            self._jumped("place")

    def bank(self) -> None:
        self.playthrough.give_up()
        self._changed()

    def _finish_off(self) -> None:
        """The game is won and saved at once; only the cards take their time."""
        cascade = []
        for move in self._finish or ():
            if move.target.number:
                cascade.append(self.playthrough.position.moving_card(move))
            self.playthrough.play(move)
        self._changed(cascade=cascade)
        self._display.play_sound("shuffle")

    def _jumped(self, sound: str) -> None:
        self.autoplay = None
        self._changed()
        self._display.play_sound(sound)

    def _changed(self, move: Move | None = None, cascade: Sequence[Card] = ()) -> None:
        """Every change to the game ends here: it is saved first, and then shown."""
        playthrough, settings = self.playthrough, self._house.settings
        self._stage.coach.follow(playthrough)
        self.adviser.hush()
        if settings.always_verdict and self.my_turn and not playthrough.arcade:
            self.adviser.ask_verdict()
        self._house.save(playthrough)
        self._display.show(cascade)
        self._size_up()
        self._remark, self.can_take_back = None, False
        if self._guide:
            self._guide.follow(move, playthrough.position)
        if self._is_newcomer and (self._guide or playthrough.cursor >= _MOVES_TO_SETTLE_IN):
            self._house.change(introduced=(*settings.introduced, playthrough.game))

    def _size_up(self) -> None:
        self._lookout = Lookout(self.playthrough.position)
        self._finish = None if self.over else finish(self.playthrough.position)

    # The coach

    def hint(self) -> None:
        if self.playthrough.arcade:
            self.refuse("Arcade has no hints")
        elif self.adviser.hinted:
            self.play(self.adviser.hinted)
        else:
            self.consult(self.adviser.ask_hint)

    def consult(self, ask: Callable[[], None]) -> None:
        self._remark = None
        ask()
        self._house.save(self.playthrough)
        self._display.show()

    def _perform(self, line: tuple[Move, ...]) -> None:
        self.autoplay = Autoplay(line, self.play, wait=0.2)
        self._display.show()

    def take_over(self) -> None:
        self.autoplay = None

    # Other deals

    def deal_another(self) -> None:
        self._house.save(self.playthrough)
        self._stage.play(self._house.deal_another(self.playthrough))

    def _take_back(self) -> None:
        self.can_take_back = False
        if left := self._house.store.take_back(self.playthrough.game):
            self._stage.play(left)

    # What the table says

    @property
    def _is_newcomer(self) -> bool:
        return self.playthrough.game not in self._house.settings.introduced

    @property
    def pointed_out(self) -> Move | None:
        taught = self._guide.move if self._guide else None
        return (
            (self.adviser.hinted or taught) if self.my_turn and not self.adviser.regretted else None
        )

    @property
    def notice(self) -> Notice | None:
        """The most pressing thing that there is to say."""
        if not self.my_turn:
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
        if self.can_take_back:
            return Notice("Dealt by mistake?", [Action("Back to last game", "undo", self.undo)])
        return Notice("New to this game?\nHelp has a guided start.") if self._is_newcomer else None

    def _dead_end(self) -> Notice:
        playthrough, another = self.playthrough, Action("New deal", "new", self.deal_another)
        stuck = "No move can help now." if playthrough.position.legal_moves() else "No moves left."
        if playthrough.arcade and playthrough.started:
            return Notice(stuck, [Action("Bank the score", "flag", self.bank)])
        ways_back = [
            Action("Undo", "undo", self.undo),
            Action("Take me back", "rewind", partial(self.consult, self.adviser.ask_way_back)),
            Action("Restart", "restart", self.restart),
        ]
        return Notice(stuck, [*ways_back * playthrough.can_undo, another])
