"""A Spider position in a form that is quick to search, and the moves that lead on from it.

A pile is a byte a card, chosen so that a face-up run counts down by one. Finished
runs simply vanish, so a board with no cards and no stock is won.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.cards import DRAW, KING, SUITS, TABLEAU, Card, Move, Place, Position

PackedBoard = tuple[bytes, ...]
Shift = tuple[int, int, int]
"""From which pile, to which pile, and how many cards."""

RANK, FACE_DOWN = 0x0F, 0x80
"""The bits of a card's byte. Its suit lies between them."""
PILES_REMEMBERED = 2**15


class Trail(NamedTuple):
    """The moves to a board as a linked list, newest first, so that boards share their start."""

    shift: Shift | None
    """None for a draw."""
    earlier: "Trail | None"


def moves_of(trail: Trail | None) -> list[Move]:
    moves = []
    while trail:
        shift, trail = trail
        moves.append(_move(*shift) if shift else DRAW)
    return moves[::-1]


def _move(source: int, target: int, cards: int) -> Move:
    return Move(Place(TABLEAU, source + 1), Place(TABLEAU, target + 1), cards)


def _byte(card: Card) -> int:
    return FACE_DOWN * card.face_down + (RANK + 1) * SUITS.index(card.suit) + card.rank


def board_of(position: Position) -> PackedBoard:
    return tuple(bytes(map(_byte, pile)) for pile in position.tableau)


def rows_of(position: Position) -> list[bytes]:
    """The cards that each draw will lay on the piles, the next draw first."""
    stock, piles = bytes(map(_byte, reversed(position.stock))), len(position.tableau)
    return [stock[first : first + piles] for first in range(0, len(stock), piles)]


@lru_cache(PILES_REMEMBERED)
def run_length(pile: bytes) -> int:
    run = min(1, len(pile))
    while run < len(pile) and pile[~run] == pile[-run] + 1:
        run += 1
    return run


@lru_cache(PILES_REMEMBERED)
def hidden(pile: bytes) -> int:
    return sum(card > FACE_DOWN for card in pile)


@lru_cache(PILES_REMEMBERED)
def _settled(pile: bytes) -> bytes:
    """With a finished run taken off, and the top card turned up."""
    if run_length(pile) == KING:
        return _settled(pile[:-KING])
    return pile and pile[:-1] + bytes([pile[-1] & ~FACE_DOWN])


def shifted(board: PackedBoard, shift: Shift) -> PackedBoard:
    source, target, cards = shift
    piles = list(board)
    piles[source] = _settled(board[source][:-cards])
    piles[target] = _settled(board[target] + board[source][-cards:])
    return tuple(piles)


def is_clear(board: PackedBoard) -> bool:
    return not any(board)


def may_draw(board: PackedBoard) -> bool:
    return all(board) or sum(map(len, board)) < len(board)


def drawn(board: PackedBoard, row: bytes) -> PackedBoard:
    return tuple([_settled(pile + row[at : at + 1]) for at, pile in enumerate(board)])


def every_shift(board: PackedBoard) -> Iterator[Shift]:
    for source, pile in enumerate(board):
        run = run_length(pile)
        for target, other in enumerate(board):
            if not other:
                yield from ((source, target, cards) for cards in range(1, run + 1))
            elif pile and 0 < (cards := (other[-1] & RANK) - (pile[-1] & RANK)) <= run:
                yield source, target, cards


def whole_run_shifts(board: PackedBoard) -> Iterator[Shift]:
    """The likeliest moves: they split no run, and use only the first gap."""
    takers: dict[int, list[int]] = {}
    for target, pile in enumerate(board):
        if pile:
            takers.setdefault((pile[-1] & RANK) - 1, []).append(target)
    gap = None if all(board) else board.index(b"")
    for source, pile in enumerate(board):
        if run := run_length(pile):
            for target in takers.get(pile[-run] & RANK, ()):
                yield source, target, run
            if gap is not None and run < len(pile):
                yield source, gap, run
