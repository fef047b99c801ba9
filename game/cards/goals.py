"""What a player must do to win.

Goals are immutable: `after` returns the goal that remains once a move has been made.

>>> goal = parse("within 12")
>>> str(goal.words), str(goal)
('Place every card in 12 moves', 'within 12')
"""

from dataclasses import dataclass

from game.cards.cards import RANKS, Card
from game.cards.position import Position
from game.engine.text import Text, tr, tr_plural


@dataclass(frozen=True)
class Goal:
    """The usual goal, which is to win the game."""

    def __str__(self) -> str:
        return "clear"

    @property
    def words(self) -> Text:
        return tr("Place every card")

    def is_met(self, position: Position) -> bool:
        return position.is_won

    def why_too_late(self, position: Position) -> Text | None:
        """Why this unmet goal can no longer be met, if that is obvious without a search."""
        return None

    def after(self, before: Position, after: Position) -> "Goal":
        return self


@dataclass(frozen=True)
class PutUp(Goal):
    card: Card
    """The card to put on a foundation. Any other copy of it must be on one already."""

    def __str__(self) -> str:
        return f"up {self.card}"

    @property
    def words(self) -> Text:
        return tr("Get the {card} to its foundation", card=self.card.name)

    def is_met(self, position: Position) -> bool:
        return not any(self.card in pile for pile in position.tableau)


@dataclass(frozen=True)
class InARow(Goal):
    """The goal of placing some cards with no other move between them."""

    cards: int
    so_far: int = 0

    def __str__(self) -> str:
        return f"row {self.cards}"

    @property
    def words(self) -> Text:
        return tr_plural(
            "Place {count} card without a break", "Place {count} cards without a break", self.cards
        )

    def is_met(self, position: Position) -> bool:
        return self.so_far >= self.cards

    def why_too_late(self, position: Position) -> Text | None:
        too_few = self.so_far + position.cards_left < self.cards
        return tr("Too few cards are left to do it.") if too_few else None

    def after(self, before: Position, after: Position) -> Goal:
        return InARow(self.cards, self.so_far + 1 if after.cards_left < before.cards_left else 0)


@dataclass(frozen=True)
class Within(Goal):
    moves: int

    def __str__(self) -> str:
        return f"within {self.moves}"

    @property
    def words(self) -> Text:
        return tr_plural(
            "Place every card in {count} move", "Place every card in {count} moves", self.moves
        )

    def why_too_late(self, position: Position) -> Text | None:
        too_many = position.cards_left > self.moves
        return tr("There are more cards than moves left.") if too_many else None

    def after(self, before: Position, after: Position) -> Goal:
        return Within(self.moves - 1)


CLEAR = Goal()


def parse(text: str) -> Goal:
    match text.split():
        case ["up", card]:
            return PutUp(Card(RANKS.index(card[0]) + 1, card[1]))
        case ["row", cards]:
            return InARow(int(cards))
        case ["within", moves]:
            return Within(int(moves))
        case []:
            return CLEAR
    raise ValueError(f"{text!r} is not a goal")
