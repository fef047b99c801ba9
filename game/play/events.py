"""What can happen in a game. The referee or the coach returns these, for whoever cares."""

from game.cards import Card, Move, Place, Position
from game.message import Message
from game.play.adviser import Advice
from game.text import Text


class Played(Message):
    move: Move
    before: Position


class Scored(Message):
    move: Move
    points: int
    combo: int


class Completed(Message):
    """A foundation has all its cards."""

    place: Place


class Refused(Message):
    why: Text
    in_the_way: tuple[Place, ...] = ()


class Undone(Message):
    restart: bool = False


class Redone(Message):
    pass


class Swept(Message):
    """Several cards were played in one go: the safe ones, or the easy rest of the game."""

    cards: tuple[Card, ...]
    """In the order in which they went."""


class Ended(Message):
    won: bool


class Consulted(Message):
    """The coach may answer, and the game counts as helped."""


class Advised(Message):
    """What the coach says now, if anything."""

    advice: Advice | None


class DeadEnd(Message):
    """It has just been proven that no move can help."""


class Ticked(Message):
    second: int


class Missed(Message):
    """In a run, a card was tried where it does not fit."""

    forgiven: bool


class RoundEnded(Message):
    pass


Change = Played | Undone | Redone | Swept | Ended
"""The events after which the cards or the result are not what they were."""
Coached = Consulted | Advised
Event = Change | Coached | Scored | Completed | Refused | DeadEnd | Ticked | Missed | RoundEnded


def is_change(events: list[Event]) -> bool:
    return any(isinstance(event, Change) for event in events)
