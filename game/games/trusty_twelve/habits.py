"""Trusty Twelve's rules of thumb."""

from collections.abc import Iterator
from random import Random

from game.cards import Place, Position
from game.solver.habits import Idea


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """Move a lone card, the highest first, or else shift a card so that a lone one can move."""
    moves = position.legal_moves()
    rng.shuffle(moves)
    moves.sort(key=lambda move: (-position.moving_card(move).rank, _is_lone(position, move.target)))
    yield from ((move,) for move in moves if _is_lone(position, move.source))
    for shift in moves:
        if not _is_lone(position, shift.source):
            there = position.after(shift)
            yield from ((shift, m) for m in there.legal_moves() if _is_lone(there, m.source))


def _is_lone(position: Position, place: Place) -> bool:
    return len(position.pile(place)) == 1


def untidiness(position: Position) -> float:
    return sum(len(pile) > 1 for pile in position.tableau)
