"""Events in a game. The referee and the coach return them, and the caller passes them on."""

from dataclasses import dataclass

from game.cards import Card, Move, Place, Position
from game.engine.text import Text


class Event:
    """The coach and the modes add events of their own."""


@dataclass(frozen=True)
class Played(Event):
    move: Move
    before: Position


@dataclass(frozen=True)
class Scored(Event):
    move: Move
    points: int
    combo: int


@dataclass(frozen=True)
class Completed(Event):
    """A foundation has all its cards."""

    place: Place


@dataclass(frozen=True)
class Refused(Event):
    why: Text
    in_the_way: tuple[Place, ...] = ()
    house_rule: str | None = None
    """The option that would have allowed it."""


@dataclass(frozen=True)
class Undone(Event):
    restart: bool = False


@dataclass(frozen=True)
class Redone(Event):
    pass


@dataclass(frozen=True)
class Swept(Event):
    """Several cards were played automatically: the safe ones, or all that were left to win."""

    cards: tuple[Card, ...]
    """In the order in which they were played."""


@dataclass(frozen=True)
class Ended(Event):
    won: bool


@dataclass(frozen=True)
class Consulted(Event):
    """The player has asked the coach, which is allowed. The game now counts as helped."""


@dataclass(frozen=True)
class DeadEnd(Event):
    """It has just been proven that no move can help."""


@dataclass(frozen=True)
class Ticked(Event):
    second: int


Change = Played | Undone | Redone | Swept | Ended
"""The events that change the cards or the result."""


def is_change(events: list[Event]) -> bool:
    return any(isinstance(event, Change) for event in events)
