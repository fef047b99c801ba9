"""The coach at the table: its answers, and Show me. Like the referee, it returns what happened."""

from collections.abc import Iterable

from game.cards import Move
from game.coach.adviser import Advice, Advised, Adviser, Ask, explained
from game.play.events import Consulted, Event, Played
from game.play.referee import Referee
from game.table.autoplay import Autoplay


class Coaching:
    """Passes the player's questions to the adviser, and plays out Show me."""

    def __init__(self, referee: Referee, adviser: Adviser) -> None:
        self._referee, self._adviser = referee, adviser
        self.autoplay: Autoplay | None = None
        """The remaining moves of Show me, or None when it is the player's turn."""

    def begin(self) -> None:
        self._adviser.follow()

    def rest(self) -> None:
        self._adviser.rest()

    def follow(self, change: list[Event], *, always_verdict: bool) -> list[Event]:
        """Tells the coach that the game has changed, and returns any advice that it volunteers."""
        referee = self._referee
        self._adviser.follow()
        if not isinstance(change[0], Played):
            self.autoplay = None
        if self.autoplay:
            return self._explain_next(self.autoplay)
        has_spoken = any(isinstance(event, Advised) for event in change)
        if always_verdict and not (has_spoken or referee.over) and Consulted() in referee.consult():
            return [Advised(self._adviser.ask(Ask.VERDICT))]
        return []

    # Questions

    def ask(self, question: Ask) -> list[Event]:
        events = self._referee.consult()
        if Consulted() in events:
            events += self._act_on(self._adviser.ask(question))
        return events

    def answer(self) -> list[Event]:
        """Call at every step, since the coach's answer arrives from a background search."""
        advice = self._adviser.answer()
        return self._act_on(advice) if advice else []

    def _act_on(self, advice: Advice) -> list[Event]:
        rewound = [] if advice.back_to is None else self._referee.rewind(advice.back_to)
        return [*rewound, Advised(advice)]

    # Show me

    def show(self, win: Iterable[Move]) -> list[Event]:
        self.autoplay = Autoplay(win, wait=0.2, explained=True)
        return self._explain_next(self.autoplay)

    def play_on(self, seconds: float) -> list[Event]:
        move = self.autoplay.due(seconds) if self.autoplay else None
        return self._referee.demonstrate(move) if move else []

    def toggle(self) -> None:
        if self.autoplay:
            self.autoplay.toggle()

    def step(self) -> list[Event]:
        return self._referee.demonstrate(self.autoplay.step()) if self.autoplay else []

    def hand_back(self) -> list[Event]:
        self.autoplay = None
        return [Advised(None)]

    def _explain_next(self, autoplay: Autoplay) -> list[Event]:
        line = list(autoplay.to_come)
        return [Advised(explained(self._referee.playthrough, line))] if line else []
