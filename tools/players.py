"""Simulated players. None looks at a face-down card, and none undoes a move.

python -m tools.players crescent 1000     how often the eager one wins deals 1 to 1000
"""

import argparse
from collections.abc import Callable, Iterator
from functools import reduce
from random import Random
from typing import NamedTuple

from game import rules
from game.cards import DRAW, REDEAL, Move, Position
from game.cards.parts import part
from game.games import GAMES
from game.solver import solve
from game.solver.habits import Idea, ideas
from game.solver.strategy import SearchStep, step
from game.solver.survey import interval

_IDLE_PASSES, _STATES_TO_PLAN = 3, 2000
_POSITIONS_IN_MIND = 40


class Outcome(NamedTuple):
    cards_left: int
    moves: list[Move]

    @property
    def won(self) -> bool:
        return self.cards_left == 0


Player = Callable[[Position, Random], Outcome]


def ordinary(position: Position, rng: Random, overlooks: float = 0.1) -> Outcome:
    """Acts on the first rule of thumb that it notices, and looks twice before it redeals."""
    moves: list[Move] = []
    idle_passes = 0
    while not position.is_won and idle_passes <= _IDLE_PASSES:
        idea = next(_noticed(position, rng, overlooks), ())
        if idea in ((), (REDEAL,)):
            idea = next(_noticed(position, rng, overlooks), idea)
        if not idea:
            break
        if idea != (DRAW,):
            idle_passes = idle_passes + 1 if idea == (REDEAL,) else 0
        for move in idea:
            position = position.after(move)
        moves += idea
    return Outcome(position.cards_left, moves)


def _noticed(position: Position, rng: Random, overlooks: float) -> Iterator[Idea]:
    for idea in ideas(position, rng):
        if idea in ((DRAW,), (REDEAL,)) or rng.random() >= overlooks:
            yield idea


def eager(position: Position, rng: Random) -> Outcome:
    """The ordinary player on a day when it overlooks nothing: it always plays when it can."""
    return ordinary(position, rng, overlooks=0)


def planner(position: Position, rng: Random) -> Outcome:
    """Has no rules of thumb and overlooks nothing: it takes the shortest way to any progress.

    Of ways equally short it takes the tidiest. With none in sight it draws or redeals.
    """
    moves: list[Move] = []
    turned_from = set()
    while not position.is_won:
        if ways := _shortest_ways(position):
            rng.shuffle(ways)
            way, position = min(ways, key=lambda way: (_to_do(way[1]), _untidiness(way[1])))
        else:
            turn = position.stock_move
            clearing, ready = _way_cleared(position, turn)
            if ready.why_not(turn) or position in turned_from:
                break
            turned_from.add(position)
            way, position = (*clearing, turn), ready.after(turn)
        moves += way
    return Outcome(position.cards_left, moves)


def second_pass_planner(position: Position, rng: Random) -> Outcome:
    """For Circle Eight. It plays its first pass as the ordinary player does, with no look ahead.

    By the second it has seen every card, and plans it out.
    """
    moves = ordinary(position, rng).moves
    moves = moves[: [*moves, REDEAL].index(REDEAL) + 1]
    halfway = reduce(Position.after, moves, position)
    moves += solve(halfway, states=_STATES_TO_PLAN).line
    return Outcome(reduce(Position.after, moves, position).cards_left, moves)


def _shortest_ways(start: Position) -> list[SearchStep]:
    """A move that shows a hidden card is progress, so the look ahead never goes past one."""
    to_do, seen = _to_do(start), {start}
    ways: list[SearchStep] = [((), start)]
    most = getattr(part(type(start), "habits"), "POSITIONS_IN_MIND", _POSITIONS_IN_MIND)
    while ways and len(seen) < most:
        longer = [
            ((*way, move), here.after(move)) for way, here in ways for move in here.card_moves()
        ]
        if progress := [way for way in longer if _to_do(way[1]) < to_do]:
            return progress
        ways = list({way[1]: way for way in longer if way[1] not in seen}.values())
        seen.update(there for _, there in ways)
    return []


def _way_cleared(position: Position, turn: Move) -> SearchStep:
    """Deals with the piles that stop a draw or a redeal, one move for each."""
    moves: Idea = ()
    while blocking := len(position.in_the_way(turn)):
        ways = (step(position, move) for move in position.card_moves())
        if not (clearer := [way for way in ways if len(way[1].in_the_way(turn)) < blocking]):
            break
        way, position = min(clearer, key=lambda way: (_to_do(way[1]), _untidiness(way[1])))
        moves += way
    return moves, position


def _to_do(position: Position) -> int:
    return position.cards_left + position.hidden + len(position.stock) + len(position.waste)


def _untidiness(position: Position) -> float:
    measure = getattr(part(type(position), "habits"), "untidiness", None)
    return float(measure(position)) if measure else 0


def main() -> None:
    parser = argparse.ArgumentParser(description="Counts the wins of a player who never waits.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("deals", type=int, help="how many, from deal 1")
    arguments = parser.parse_args()
    if (deals := arguments.deals) < 1:
        parser.error("there must be at least one deal")
    wins = sum(eager(rules.deal(arguments.game, n), Random(n)).won for n in range(1, deals + 1))
    low, high = interval(wins, deals)
    print(f"{wins:,} of {deals:,} won: {wins / deals:.1%} (95% interval {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
