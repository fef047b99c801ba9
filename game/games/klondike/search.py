"""Klondike's search, on packed boards."""

from collections.abc import Iterator
from functools import partial

from game.cards import FOUNDATION, TABLEAU, Move, Position
from game.games.klondike.digging import Digging
from game.games.klondike.packed import PackedBoard, PackedMove, bare_cards, bit, key, packed, steps
from game.solver.best_first import Exploration
from game.solver.budget import Budget
from game.solver.strategy import Strategy, without_lost
from game.solver.verdict import Finding

MOST_BOARDS = 350_000
"""At about 0.6 KiB each, this keeps a search under 300 MiB."""


def search(position: Position, budget: Budget) -> Finding:
    setup, board = packed(position)
    digging = Digging(setup, board, budget)
    strategy = without_lost(
        Strategy(partial(steps, setup), partial(key, setup), _stage, _cost, MOST_BOARDS),
        lambda board: digging.is_lost(board.feet, board.hidden),
        budget,
    )
    exploration = Exploration(strategy, board)
    verdict = exploration.run(budget)
    return Finding(verdict, list(_moves(position, exploration.plays())))


def _stage(board: PackedBoard) -> int:
    """The cards not yet in play. Once there are none, the rest go up by themselves."""
    waiting = board.hidden.bit_count() + len(board.talon)
    return 52 + waiting if waiting else board.shown.bit_count()


def _cost(board: PackedBoard) -> float:
    bare = bare_cards(board.shown, board.feet)
    return 4 * board.hidden.bit_count() - board.up.bit_count() - bare.bit_count() / 2


def _moves(position: Position, plays: list[PackedMove]) -> Iterator[Move]:
    for play in plays:
        done = False
        while not done:
            move, done = _towards(position, play)
            position = position.after(move)
            yield move


def _towards(position: Position, play: PackedMove) -> tuple[Move, bool]:
    """The next move of a play, and whether it is the last."""
    for source in position.sources():
        for count in range(1, position.liftable(source) + 1):
            if bit(position.pile(source)[-count]) == abs(play):
                covered = play < 0 and count > 1
                kind = TABLEAU if play > 0 or covered else FOUNDATION
                moves = (Move(source, target, count - covered) for target in position.places(kind))
                return next(move for move in moves if not position.why_not(move)), not covered
    return position.stock_move, False
