"""What can happen in a game. The referee returns these, and whoever cares is handed them."""

from dataclasses import dataclass

from game.cards import Card, Move, Place, Position
from game.text import Text


@dataclass(frozen=True)
class Played:
    move: Move
    before: Position


@dataclass(frozen=True)
class Scored:
    move: Move
    points: int
    combo: int


@dataclass(frozen=True)
class Completed:
    """A foundation has all its cards."""

    place: Place


@dataclass(frozen=True)
class Refused:
    why: Text
    in_the_way: tuple[Place, ...] = ()


@dataclass(frozen=True)
class Undone:
    restart: bool = False


@dataclass(frozen=True)
class Redone:
    pass


@dataclass(frozen=True)
class Swept:
    """Several cards were played in one go: the safe ones, or the easy rest of the game."""

    cards: tuple[Card, ...]
    """In the order in which they went."""


@dataclass(frozen=True)
class Ended:
    won: bool


@dataclass(frozen=True)
class Consulted:
    """The coach may answer, and the game counts as helped."""


@dataclass(frozen=True)
class DeadEnd:
    """It has just been proven that no move can help."""


@dataclass(frozen=True)
class Ticked:
    second: int


@dataclass(frozen=True)
class Missed:
    """In a run, a card was tried where it does not fit."""

    forgiven: bool


@dataclass(frozen=True)
class RoundEnded:
    pass


Change = Played | Undone | Redone | Swept | Ended
"""The events after which the cards or the result are not what they were."""
Event = Change | Scored | Completed | Refused | Consulted | DeadEnd | Ticked | Missed | RoundEnded


def is_change(events: list[Event]) -> bool:
    return any(isinstance(event, Change) for event in events)
