"""A Forty Thieves position in a form that is quick to search, and the steps that lead on from it.

A card is a byte, so twins are equal, and the next higher card of its suit is `RANK` more.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.cards import DRAW, FOUNDATION, SUITS, TABLEAU, WASTE, Move, Pile, Position
from game.games.forty_thieves.rules import FortyThieves
from game.games.forty_thieves.runs import carried, most_carried

RANK = len(SUITS)
_PLACES = (WASTE, *FortyThieves.places(TABLEAU))
_PUT_UP = [[Move(place, home) for home in FortyThieves.places(FOUNDATION)] for place in _PLACES]


class PackedBoard(NamedTuple):
    piles: list[bytes]
    """The waste, and then the tableau."""
    stock: bytes
    wanted: bytes
    """The card that each foundation takes next."""


Line = tuple[Move, ...]
SearchStep = tuple[Line, PackedBoard]


def board_of(position: Position) -> PackedBoard:
    def packed(pile: Pile) -> bytes:
        return bytes(RANK * card.rank + SUITS.index(card.suit) for card in pile)

    piles = [packed(pile) for pile in (position.waste, *position.tableau)]
    wanted = bytes(RANK * (len(pile) + 1) + at // 2 for at, pile in enumerate(position.foundations))
    return PackedBoard(piles, packed(position.stock), wanted)


def key(board: PackedBoard) -> bytes:
    """The order of the piles does not matter, and the foundations hold all the other cards."""
    waste, *tableau = board.piles
    return b"\0".join([*sorted(tableau), waste, bytes([len(board.stock)])])


def steps(board: PackedBoard) -> Iterator[SearchStep]:
    """Every move that could matter, and as shortcuts the runs that the gaps can carry."""
    piles, stock, wanted = board
    gaps: list[int] = []
    takers: dict[int, list[int]] = {}
    for at, pile in enumerate(piles[1:], 1):
        if pile:
            takers.setdefault(pile[-1] - RANK, []).append(at)
        else:
            gaps.append(at)
    for source, pile in enumerate(piles):
        if not pile:
            continue
        if pile[-1] in wanted:
            yield _put_up(board, source)
        is_waste = source == 0
        run = 1 if is_waste or not gaps else min(_run_length(pile), most_carried(len(gaps)))
        for cards in range(1, run + 1):
            for target in takers.get(pile[-cards], ()):
                yield _shifted(board, source, target, cards, gaps)
        # All gaps are alike, and a pile gains nothing by moving into one whole.
        if gaps and (is_waste or len(pile) > 1):
            yield _shifted(board, source, gaps[0], 1, [])
            if 1 < run < len(pile) and run <= most_carried(len(gaps) - 1):
                yield _shifted(board, source, gaps[0], run, gaps[1:])
    if stock:
        yield (DRAW,), PackedBoard([piles[0] + stock[-1:], *piles[1:]], stock[:-1], wanted)


def with_spares_up(line: Line, board: PackedBoard) -> SearchStep:
    """Extends a step by playing to the foundations every card that is safe to play there."""
    while True:
        spares = _spares(board.wanted)
        for source, pile in enumerate(board.piles):
            if pile and pile[-1] in spares:
                move, board = _put_up(board, source)
                line += move
                break
        else:
            return line, board


@lru_cache(maxsize=4096)
def _spares(wanted: bytes) -> bytes:
    """The cards that are safe to play up, because both copies of the rank below are up."""
    return bytes(map(min, wanted[::2], wanted[1::2]))


@lru_cache(maxsize=4096)
def _run_length(pile: bytes) -> int:
    length = 1
    while length < len(pile) and pile[~length] == pile[-length] + RANK:
        length += 1
    return length


def _put_up(board: PackedBoard, source: int) -> SearchStep:
    piles, wanted = board.piles.copy(), bytearray(board.wanted)
    home = wanted.index(piles[source][-1])
    wanted[home] += RANK
    piles[source] = piles[source][:-1]
    return (_PUT_UP[source][home],), PackedBoard(piles, board.stock, bytes(wanted))


def _shifted(
    board: PackedBoard, source: int, target: int, cards: int, gaps: list[int]
) -> SearchStep:
    piles = board.piles.copy()
    piles[target] += piles[source][-cards:]
    piles[source] = piles[source][:-cards]
    by_way_of = tuple([_PLACES[gap] for gap in gaps[: cards - 1]])
    line = carried(_PLACES[source], _PLACES[target], cards, by_way_of)
    return line, PackedBoard(piles, board.stock, board.wanted)
