"""Putting the player's questions to the coach, and the coach's answers into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.cards import DRAW, Card, Move
from game.coach.aims import aim, link
from game.coach.coach import Coach, Outlook, WayBack
from game.coach.harm import harm
from game.coach.reasons import Reason, reason
from game.coach.seen import unseen
from game.engine.text import Text, joined, tr
from game.play.events import Event
from game.play.playthrough import Playthrough


class Ask(Enum):
    HINT = auto()
    VERDICT = auto()
    WAY_BACK = auto()


class Advice(NamedTuple):
    asked: Ask
    words: Text
    hinted: Move | None = None
    win: tuple[Move, ...] = ()
    """The moves that Show me would play."""
    doubtful: bool = False
    """Whether no win is known from here, so that going back may help."""
    back_to: int | None = None
    """The cursor that the game is to be taken back to."""
    regretted: Move | None = None
    """The move that was played from there, if it is proven to lose."""
    named: tuple[Card, ...] = ()
    """The cards that the words give as the reason."""
    aim: Text | None = None


def explained(game: Playthrough, line: Sequence[Move], words: Text | None = None) -> Advice:
    """A line's first move in words, with its aim and its reason."""
    position, line, hidden = game.position, tuple(line), unseen(game.position, game.played)
    goal, why = aim(position, line, hidden), reason(position, line, hidden)
    if goal and goal.cards and line[0] != DRAW:
        # A move that takes a card off the one being dug out needs no further reason.
        is_on_it = goal.cards[0].identity in (c.identity for c in position.pile(line[0].source))
        why = None if is_on_it else link(position, line, goal.cards[0]) or why
    words = words or tr("Next: {move}.", move=position.describe(line[0]))
    named = (*(goal.cards if goal else ()), *(why.cards if why else ()))
    said = joined([words, why.words], "\n") if why else words
    return Advice(Ask.HINT, said, line[0], named=named, aim=goal.words if goal else None)


def losing_move(game: Playthrough, cursor: int, win: Sequence[Move]) -> Reason:
    """Names the move that was played from there, and the card that it shut in."""
    position, move = game.positions[cursor], game.moves[cursor]
    words = tr("Move {number} lost it: {move}.", number=cursor + 1, move=position.describe(move))
    why = harm(position, move, win, unseen(position, game.moves[:cursor]))
    return Reason(joined([words, why.words], " "), why.cards) if why else Reason(words)


@dataclass(frozen=True)
class Advised(Event):
    """What the coach says now, if anything."""

    advice: Advice | None


class Adviser:
    """Passes the player's latest question to the coach, and puts the answer into words."""

    def __init__(self, coach: Coach, playthrough: Playthrough) -> None:
        self._coach, self._playthrough = coach, playthrough
        self._asked: Ask | None = None
        self._thinking_on = False
        """Whether the question has had an unsure answer, and the search for a sure one goes on."""

    def follow(self) -> None:
        """Call after any change to the game. It drops the pending question, which is now stale."""
        self._asked = None
        self._coach.follow(self._playthrough)

    def rest(self) -> None:
        self._asked = None
        self._coach.follow(None)

    def ask(self, question: Ask) -> Advice:
        """The answer if it is known already. Otherwise `answer` will bring it."""
        self._asked, self._thinking_on = question, False
        return self.answer() or Advice(question, tr("Thinking…"))

    def answer(self) -> Advice | None:
        self._coach.poll()
        if not self._asked or (self._thinking_on and not self._has_learned_more()):
            return None
        answers = {Ask.HINT: self._hint, Ask.VERDICT: self._verdict, Ask.WAY_BACK: self._way_back}
        if advice := answers[self._asked]():
            unsure = self._coach.verdict() in (Outlook.THINKING, Outlook.UNSURE)
            self._thinking_on = unsure and self._asked is not Ask.WAY_BACK
            self._asked = self._asked if self._thinking_on else None
        return advice

    def _has_learned_more(self) -> bool:
        return self._coach.think_on() in (Outlook.YES, Outlook.NO)

    def _hint(self) -> Advice | None:
        position = self._playthrough.position
        if not position.legal_moves():
            return Advice(Ask.HINT, tr("No moves left."))
        if self._coach.verdict() is Outlook.NO:
            return Advice(Ask.HINT, tr("No move can win from here."), doubtful=True)
        if not (hint := self._coach.hint()):
            return None
        move = position.describe(hint.move)
        words = tr("Towards a win: {move}.") if hint.sure else tr("My best guess: {move}.")
        return explained(self._playthrough, hint.line, words.format(move=move))

    def _verdict(self) -> Advice | None:
        match self._coach.verdict():
            case Outlook.THINKING:
                return None
            case Outlook.YES if self._thinking_on:
                words = tr("Now I have found a win!")
                return Advice(Ask.VERDICT, words, win=self._coach.line() or ())
            case Outlook.YES:
                words = tr("Yes, you can still win!")
                return Advice(Ask.VERDICT, words, win=self._coach.line() or ())
            case Outlook.NO if self._thinking_on:
                return Advice(Ask.VERDICT, tr("Now I am sure: there is no win."), doubtful=True)
            case Outlook.NO:
                return Advice(Ask.VERDICT, tr("No, not from here."), doubtful=True)
            case Outlook.UNSURE:
                return Advice(Ask.VERDICT, tr("Not sure. I have not found a win."), doubtful=True)

    def _way_back(self) -> Advice | None:
        game, way = self._playthrough, self._coach.way_back()
        if way is Outlook.THINKING:
            return None
        if way is Outlook.NO:
            return Advice(Ask.WAY_BACK, tr("Not your fault: this deal cannot be won."))
        if not isinstance(way, WayBack):
            return Advice(Ask.WAY_BACK, tr("I know no win for this deal."))
        if way.cursor == game.cursor:
            return self._verdict()
        move, words = game.moves[way.cursor], tr("You can win from here.")
        if way.proven:
            why, named = losing_move(game, way.cursor, way.win)
            return Advice(
                Ask.WAY_BACK, why, back_to=way.cursor, regretted=move, named=named, aim=words
            )
        doubt = tr("I know no win after “{move}”.", move=game.positions[way.cursor].describe(move))
        return Advice(Ask.WAY_BACK, doubt, back_to=way.cursor, aim=words)
