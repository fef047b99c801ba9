"""Circle Eight's rules of thumb."""

from collections.abc import Iterator
from random import Random

from game.cards import KING, TABLEAU, WASTE, Move, Place, Position
from game.solver.habits import Idea


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """Play the card if it fits."""
    if position.waste:
        below = (position.waste[-1].rank - 2) % KING + 1
        for number, pile in enumerate(position.tableau, 1):
            if pile[-1].rank == below:
                yield (Move(WASTE, Place(TABLEAU, number)),)
                return
