"""Sir Tommy's guide for the shared search."""

from collections.abc import Hashable, Iterator

from game.rules import DRAW, FOUNDATION, Position
from game.solver.guide import Guide, Step, ranks_key, step


def _steps(position: Position) -> Iterator[Step]:
    # Turning a card forbids no move, so there is no reason to wait.
    if position.stock and not position.waste:
        yield step(position, DRAW)
        return
    moves = position.legal_moves()
    lowest = min(map(len, position.foundations))
    for move in moves:
        # Once every foundation has reached the rank below, no other card is after this place.
        if move.target.kind == FOUNDATION and position.moving_card(move).rank == lowest + 1:
            yield step(position, move)
            return
    yield from (step(position, move) for move in moves)


def _key(position: Position) -> Hashable:
    heights = sorted(map(len, position.foundations))
    return bytes([len(position.stock), len(position.waste), *heights]) + ranks_key(position)


def _stage(position: Position) -> int:
    return 2 * len(position.stock) + len(position.waste) + position.cards_left


def _cost(position: Position) -> float:
    """A card under a higher one waits for a foundation to pass it by, and there are only four."""
    buried = [0] * 14
    cost = 0
    for pile in position.tableau:
        highest = 0
        for card in reversed(pile):
            if card.rank < highest:
                cost += highest - card.rank
                for rank in range(card.rank, highest):
                    buried[rank] += 1
            else:
                highest = card.rank
    return cost


GUIDE = Guide(_steps, _key, _stage, _cost)
