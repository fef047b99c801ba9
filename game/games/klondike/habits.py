"""Klondike's rules of thumb."""

from collections.abc import Iterator
from random import Random

from game.cards import FOUNDATION, Move, Position
from game.solver.habits import Idea


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """Play to a foundation, then uncover a card or clear a pile, then play from the waste."""

    def uncovers(move: Move) -> bool:
        whole_run = move.cards == position.liftable(move.source)
        has_cards_under = move.cards < len(position.pile(move.source))
        return whole_run and (has_cards_under or bool(position.pile(move.target)))

    moves = position.legal_moves()
    rng.shuffle(moves)
    yield from ((move,) for move in moves if move.target.kind == FOUNDATION)
    yield from ((move,) for move in moves if move.route == "tt" and uncovers(move))
    yield from ((move,) for move in moves if move.route == "wt")
