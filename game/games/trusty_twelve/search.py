"""Trusty Twelve's search, in which every step turns a card.

Every pile is a run, so it is described by the ranks of its bottom card (its *base*) and its top
card. Moving a card off a pile of several only swaps the top ranks of two piles, and is reversible.
A *ladder* is a group of piles whose top ranks have no gap between them, so within a ladder the tops
can be swapped freely. Only moving a pile's last card is irreversible. It removes one top (a *rung*)
from the ladder, and if that splits the ladder, it matters which piles end up above the split.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise
from operator import ge
from typing import NamedTuple

from game.cards import TABLEAU, Move, Position
from game.games.trusty_twelve.counting import Counting
from game.solver import best_first
from game.solver.budget import Budget
from game.solver.strategy import UNPRUNED, Strategy, without_lost
from game.solver.verdict import Finding

_Shift = tuple[int, int]
"""A card's move, from one pile to another."""


class _PackedBoard(NamedTuple):
    bases: list[int]
    tops: list[int]
    stock: bytes
    moves: int = 0


_Step = tuple[tuple[_Shift, ...], _PackedBoard]


def search(position: Position, budget: Budget) -> Finding:
    piles = [[card.rank for card in pile] for pile in position.tableau]
    if not all(map(_is_run, piles)):
        # No deal leads here, but a position written by hand may.
        return best_first.search(UNPRUNED, position, budget)
    stock = bytes(card.rank for card in position.stock)
    board = _PackedBoard([pile[0] for pile in piles], [pile[-1] for pile in piles], stock)
    counting = Counting(budget)
    strategy = without_lost(
        Strategy(_steps, _key, _stage, _cost),
        lambda board: counting.is_lost(board.bases, board.tops, board.stock),
        budget,
    )
    exploration = best_first.Exploration(strategy, board)
    verdict, shifts = exploration.run(budget), exploration.plays()
    places = position.places(TABLEAU)
    return Finding(verdict, [Move(places[source], places[target]) for source, target in shifts])


def _is_run(pile: list[int]) -> bool:
    return bool(pile) and all(under == over + 1 for under, over in pairwise(pile))


def _ladders(tops: list[int]) -> list[list[int]]:
    """The piles of each ladder, lowest top first."""
    ladders: list[list[int]] = []
    last = -1
    for pile in sorted(range(len(tops)), key=tops.__getitem__):
        if tops[pile] > last + 1:
            ladders.append([])
        ladders[-1].append(pile)
        last = tops[pile]
    return ladders


def _steps(board: _PackedBoard) -> Iterator[_Step]:
    bases, tops = board.bases, board.tops
    for ladder in _ladders(tops):
        # Of piles with one base, the shortest is the quickest to clear.
        for base, pile in {bases[pile]: pile for pile in ladder}.items():
            if base < tops[ladder[-1]]:
                for upper in _uppers(board, ladder, base + 1):
                    yield _cleared(board, pile, upper)


def _uppers(board: _PackedBoard, ladder: list[int], rung: int) -> Iterator[tuple[int, ...]]:
    """Each choice of the piles to leave above `rung` when it is removed.

    If removing it does not split the ladder, there is only the empty choice.
    """
    bases, tops, stock, _ = board
    if tops.count(rung) > 1 or stock[-1] == rung:
        yield ()
        return
    above = [tops[pile] for pile in reversed(ladder) if tops[pile] > rung]
    tall = [pile for pile in reversed(ladder) if bases[pile] > rung]
    met = []
    for upper in combinations(tall, len(above)):
        chosen = sorted([bases[pile] for pile in upper], reverse=True)
        if chosen not in met and all(map(ge, chosen, above)):
            met.append(chosen)
            yield upper


def _cleared(board: _PackedBoard, pile: int, upper: tuple[int, ...]) -> _Step:
    """Strips the `upper` piles until they are above the rung, and then this pile to nothing."""
    bases, tops = board.bases.copy(), board.tops.copy()
    shifts = []
    rung = bases[pile] + 1
    while tops[pile] < rung:
        if upper and min([tops[each] for each in upper]) <= rung:
            source, target = _climb(bases, tops, upper)
        else:
            source, target = pile, tops.index(tops[pile] + 1)
        tops[source] += 1
        tops[target] -= 1
        shifts.append((source, target))
    bases[pile] = tops[pile] = board.stock[-1]
    return tuple(shifts), _PackedBoard(bases, tops, board.stock[:-1], board.moves + len(shifts))


def _climb(bases: list[int], tops: list[int], upper: tuple[int, ...]) -> _Shift:
    """The lowest swap that lifts an upper pile past another, or else past one with a lower base."""
    swaps = [
        (target in upper, top, source, target)
        for source in upper
        if tops[source] < bases[source]
        for target, top in enumerate(tops)
        if top == tops[source] + 1 and (target not in upper or bases[target] < bases[source])
    ]
    return min(swaps)[2:]


def _key(board: _PackedBoard) -> bytes:
    bases, tops = board.bases, board.tops
    key = [len(board.stock), *sorted(tops)]
    for ladder in _ladders(tops):
        key += sorted([bases[pile] for pile in ladder])
    return bytes(key)


def _stage(board: _PackedBoard) -> int:
    return len(board.stock)


def _cost(board: _PackedBoard) -> float:
    """Favours few ladders with many ranks, which leave the most moves, and also short wins."""
    return len(_ladders(board.tops)) - len(set(board.tops)) + board.moves / 10
