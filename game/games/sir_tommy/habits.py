"""Sir Tommy's rules of thumb."""

from collections.abc import Iterator
from random import Random

from game.cards import DRAW, FOUNDATION, KING, Move, Position
from game.games.sir_tommy.search import STRATEGY
from game.solver.habits import Idea

untidiness = STRATEGY.cost


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """Play to a foundation, or else park the card on one just higher, burying few lower ones."""

    def harm(move: Move) -> float:
        pile, rank = position.pile(move.target), position.moving_card(move).rank
        buried = sum(card.rank < rank for card in pile)
        if not pile:
            return (KING - rank) / 2 + 1
        gap = pile[-1].rank - rank
        return gap + buried if gap >= 0 else 8 - gap / 2 + buried

    moves = [move for move in position.legal_moves() if move != DRAW]
    rng.shuffle(moves)
    yield from ((move,) for move in moves if move.target.kind == FOUNDATION)
    yield from ((move,) for move in sorted((m for m in moves if m.route == "wt"), key=harm))
