"""Sir Tommy's strategy for the best-first search."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.cards import DRAW, FOUNDATION, KING, Position
from game.solver import best_first
from game.solver.strategy import Step, Strategy, distinct_moves, ranks_key, step


def _steps(position: Position) -> Iterator[Step]:
    # Turning a card forbids no move, so it is done as soon as it can be.
    if position.stock and not position.waste:
        yield step(position, DRAW)
        return
    moves = distinct_moves(position)
    lowest = min(map(len, position.foundations))
    for move in moves:
        # Once every foundation has reached the rank below, each card of a rank has its own place.
        if move.target.kind == FOUNDATION and position.moving_card(move).rank == lowest + 1:
            moves = [move]
            break
    for move in moves:
        draws = position.stock and move.route[0] == "w"
        yield step(position, move, DRAW) if draws else step(position, move)


def _key(position: Position) -> Hashable:
    heights = sorted(map(len, position.foundations))
    return bytes([len(position.stock), len(position.waste), *heights]) + ranks_key(position)


def _stage(position: Position) -> int:
    return 4 * KING + len(position.stock) if position.stock else position.cards_left


def _cost(position: Position) -> float:
    """Cards under higher ones are bad, and so is a low card in a pile: it spoils it for parking."""
    piles = [[card.rank for card in pile] for pile in position.tableau]
    cost = 10 * position.cards_left
    for pile in piles:
        highest = 0
        for rank in reversed(pile):
            if rank < highest:
                cost += highest - rank
            else:
                highest = rank
        cost -= min(pile, default=KING + 1)
    return cost + 300 * _jams(position, piles)


def _jams(position: Position, piles: list[list[int]]) -> bool:
    """Whether a quick try fails to clear the piles, even with the stock's cards in any order."""
    heights = [len(pile) for pile in position.foundations]
    to_come = [0] * (KING + 2)
    for card in position.stock + position.waste:
        to_come[card.rank] += 1
    while piles := [pile for pile in piles if pile]:
        before = sum(heights)
        for pile in piles:
            while pile and pile[-1] - 1 in heights:
                heights[heights.index(pile.pop() - 1)] += 1
        tops = [pile[-1] for pile in piles if pile]
        for index in range(len(heights)):
            if sum(heights) > before:
                break
            while to_come[rank := heights[index] + 1] and rank not in tops:
                to_come[rank] -= 1
                heights[index] = rank
        if sum(heights) == before:
            return True
    return False


STRATEGY = Strategy(_steps, _key, _stage, _cost)
search = partial(best_first.search, STRATEGY)
