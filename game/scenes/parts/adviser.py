"""Putting the player's questions to the coach, and the coach's answers into words."""

from collections.abc import Callable

from game.cards import Move
from game.play.coach import Coach, Outlook, WayBack
from game.play.playthrough import Playthrough
from game.scenes.parts.dialog import Action
from game.scenes.parts.hud import Notice

_THINKING = Notice("Thinking…")


class Adviser:
    """Holds at most one question, which is asked again at every step until it is answered."""

    def __init__(
        self,
        coach: Coach,
        playthrough: Playthrough,
        rewind: Callable[[int], None],
        perform: Callable[[tuple[Move, ...]], None],
    ) -> None:
        self._coach, self._playthrough = coach, playthrough
        self._rewind, self._perform = rewind, perform
        self._question: Callable[[], bool] | None = None
        self.notice: Notice | None = None
        self.hinted: Move | None = None
        self.regretted: Move | None = None
        """The move that "Take me back" has just undone."""
        self.looking_back = False

    def hush(self) -> None:
        self.looking_back = False
        self._question = self.notice = self.hinted = self.regretted = None

    def update(self) -> bool:
        """Whether there is anything new to show."""
        self._coach.poll()
        question = self._question
        if not question or not question():
            return False
        if self._question is question:
            self._question = None
        return True

    def ask_hint(self) -> None:
        self._ask(self._hint)

    def ask_verdict(self) -> None:
        self._ask(self._verdict)

    def ask_way_back(self) -> None:
        self._ask(self._way_back)
        self.looking_back = True

    def _ask(self, question: Callable[[], bool]) -> None:
        self.hush()
        self._playthrough.coached = True
        self._question, self.notice = question, _THINKING
        self.update()

    def _hint(self) -> bool:
        position = self._playthrough.position
        if not position.legal_moves():
            self.notice = None
            return True
        if hint := self._coach.hint():
            how_sure = "To win" if hint.sure else "My best guess"
            self.hinted = hint.move
            self.notice = Notice(f"{how_sure}: {position.describe(hint.move)}.")
        return bool(hint)

    def _verdict(self) -> bool:
        take_back = [Action("Take me back", "rewind", self.ask_way_back)]
        take_back *= self._playthrough.can_undo
        match self._coach.verdict():
            case Outlook.THINKING:
                return False
            case Outlook.YES:
                show = Action("Show me", "eye", self._show)
                self.notice = Notice("Yes, you can still win!", [show])
            case Outlook.NO:
                self.notice = Notice("No, not from here.", take_back)
            case Outlook.UNSURE:
                self.notice = Notice("Not sure. I have not found a win.", take_back)
        return True

    def _show(self) -> None:
        if line := self._coach.line():
            self.hush()
            self._perform(line)

    def _way_back(self) -> bool:
        playthrough, answer = self._playthrough, self._coach.way_back()
        if answer is Outlook.THINKING:
            return False
        if not isinstance(answer, WayBack):
            lost = answer is Outlook.NO
            self.notice = Notice(
                "Not your fault: this deal cannot be won."
                if lost
                else "I know no win for this deal."
            )
        elif answer.cursor == playthrough.cursor:
            self._ask(self._verdict)
        else:
            move = playthrough.moves[answer.cursor]
            self._rewind(answer.cursor)
            self.hush()
            blame = "The losing move was" if answer.proven else "I know no win after"
            self.regretted = move
            slip = playthrough.position.describe(move)
            self.notice = Notice(f"You can win from here. {blame} “{slip}”.")
        return True
