"""Sir Tommy's searches, which take turns: forwards, backwards, and in an easier game."""

from collections.abc import Hashable, Iterator

from game.cards import DRAW, FOUNDATION, KING, Move, Position
from game.games.sir_tommy import any_order
from game.games.sir_tommy.backwards import Backwards
from game.solver.best_first import Exploration
from game.solver.budget import Budget
from game.solver.strategy import SearchStep, Strategy, step
from game.solver.verdict import Finding, Verdict

_SLOW_TURN, _QUICK_TURN = 40, 400


def search(position: Position, budget: Budget) -> Finding:
    forwards, game = Exploration(STRATEGY, position), Backwards(position)
    backwards = [Exploration(strategy, game.end) for strategy in game.strategies()]
    easier = Exploration(any_order.STRATEGY, any_order.board_of(position))
    spent = None
    while spent != budget.spent:
        spent = budget.spent
        if (verdict := forwards.run(budget, _SLOW_TURN)) is not Verdict.UNKNOWN:
            return Finding(verdict, forwards.plays())
        for attempt in backwards:
            if attempt.run(budget, _QUICK_TURN) is Verdict.WINNABLE:
                return Finding(Verdict.WINNABLE, game.moves(attempt.plays()))
        if easier.run(budget, 4 * _QUICK_TURN) is Verdict.LOST:
            return Finding(Verdict.LOST, forwards.plays())
    return Finding(Verdict.UNKNOWN, forwards.plays())


def _steps(position: Position) -> Iterator[SearchStep]:
    # Turning a card forbids no move, so it is done as soon as it can be.
    if position.stock and not position.waste:
        yield step(position, DRAW)
        return
    moves = _distinct_moves(position)
    lowest = min(map(len, position.foundations))
    for move in moves:
        # Once every foundation has reached the rank below, each card of a rank has its own place.
        if move.target.kind == FOUNDATION and position.moving_card(move).rank == lowest + 1:
            moves = [move]
            break
    for move in moves:
        draws = position.stock and move.route[0] == "w"
        yield step(position, move, DRAW) if draws else step(position, move)


def _distinct_moves(position: Position) -> list[Move]:
    """The legal moves, with one target standing for all those that take the same cards."""
    moves: dict[Hashable, Move] = {}
    for move in position.legal_moves():
        moves.setdefault((move.source, position.choice(move.target)), move)
    return list(moves.values())


def _key(position: Position) -> Hashable:
    """Neither suits nor the order of the piles matter."""
    heights = sorted(map(len, position.foundations))
    piles = sorted(bytes([card.rank for card in pile]) for pile in position.tableau)
    return bytes([len(position.stock), len(position.waste), *heights]) + b"\0".join(piles)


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


STRATEGY = Strategy(_steps, _key, _stage, _cost, most_boards=80_000)
