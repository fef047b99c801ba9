"""A Crescent position in a form that is quick to search, and the steps that lead on from it.

A board is 20 parts with a gap between each two: the 16 piles, a byte a card (so twins are equal),
and then for each suit the ranks on top of its two foundations.

Many moves can be taken straight back, and such moves in different suits never touch the same pile.
So each suit's *arrangements*, all that those moves reach, are worked out apart, and a *step* is
some arranging of one suit followed by one move that lasts.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.cards import ACE, FOUNDATION, KING, SUITS, TABLEAU, Move, Place, Position

PackedBoard = bytes
Line = tuple[Move, ...]
SuitShare = tuple[tuple[int, bytes], ...]
"""A suit's share of a board, as numbered parts: the piles that it tops, then its foundations."""

GAP = b"\xff"
PILES = 16
TOPS = slice(-11, None)
"""Where a board keeps its foundations."""

_PLACES = [Place(TABLEAU, n + 1) for n in range(PILES)] + [
    Place(FOUNDATION, n + 1) for n in range(8)
]
_UP, _DOWN = PILES, PILES + 4
"""Where each row of foundations begins among the places."""
_MOVE = [[Move(source, target) for target in _PLACES] for source in _PLACES]
_MOST_ARRANGEMENTS = 24


def card_byte(suit: int, rank: int) -> int:
    return 16 * (suit + 1) + rank


def board_of(position: Position) -> PackedBoard:
    piles = [
        bytes(card_byte(SUITS.index(card.suit), card.rank) for card in pile)
        for pile in position.tableau
    ]
    ranks = [pile[-1].rank for pile in position.foundations]
    return GAP.join([*piles, *map(bytes, zip(ranks[:4], ranks[4:], strict=True))])


def cards_left(board: PackedBoard) -> int:
    return len(board[: TOPS.start]) - PILES


def shuffled(parts: list[bytes]) -> PackedBoard:
    return GAP.join([pile[1:] + pile[:1] for pile in parts[:PILES]] + parts[PILES:])


def shares(parts: list[bytes]) -> list[SuitShare]:
    topped: list[list[tuple[int, bytes]]] = [[], [], [], []]
    for number in range(PILES):
        if pile := parts[number]:
            topped[pile[-1] // 16 - 1].append((number, pile))
    return [(*piles, (number, parts[number])) for number, piles in enumerate(topped, PILES)]


def changed(parts: list[bytes], share: SuitShare) -> list[bytes]:
    parts = parts.copy()
    for number, part in share:
        parts[number] = part
    return parts


class Choices(NamedTuple):
    """What one suit can do. Each share that it can reach comes with the moves that lead there."""

    arrangements: dict[SuitShare, Line]
    steps: dict[SuitShare, Line]
    quick_steps: list[tuple[SuitShare, Line]]
    """Only the shortest of the steps that end in the same way: enough for a beam, not a proof."""
    name: SuitShare
    """Shares that are arrangements of each other have one name, as far as is known."""


@lru_cache(maxsize=4096)
def choices(start: SuitShare, options: tuple[str, ...]) -> Choices:
    arrangements: dict[SuitShare, Line] = {start: ()}
    steps: dict[SuitShare, Line] = {}
    quick: dict[Hashable, tuple[SuitShare, Line]] = {}
    whole = True
    waiting = [start]
    for share in waiting:
        for move, after, ending in _moves(share, options):
            if after in arrangements or after in steps:
                continue
            line = (*arrangements[share], move)
            if ending:
                steps[after] = line
                quick.setdefault(ending, (after, line))
            elif len(arrangements) < _MOST_ARRANGEMENTS:
                arrangements[after] = line
                waiting.append(after)
            else:
                # An arrangement past the limit counts as a step, so that none is missed.
                steps[after], whole = line, False
    return Choices(arrangements, steps, list(quick.values()), min(arrangements) if whole else start)


def _moves(
    share: SuitShare, options: tuple[str, ...]
) -> Iterator[tuple[Move, SuitShare, Hashable]]:
    """Each move of one suit, the share after it, and what lasts of it: None if nothing does."""
    *piles, (home, (up, down)) = share
    suit = home - PILES
    gaps = (1, KING - ACE) if "wrap" in options else (1,)

    cards = [pile[-1] for _, pile in piles]
    for slot, card in enumerate(cards):
        rank = card % 16
        landings = [onto for onto, other in enumerate(cards) if abs(other - card) in gaps]
        if not landings and rank not in (up + 1, down - 1):
            continue
        source, pile = piles[slot]
        rest = pile[:-1]
        can_return = rest and rest[-1] // 16 == card // 16 and abs(rest[-1] - card) in gaps
        lifted = (*share[:slot], (source, rest), *share[slot + 1 :])
        for wanted, row, tops in (up + 1, _UP, (rank, down)), (down - 1, _DOWN, (up, rank)):
            if rank == wanted:
                move = _MOVE[source][row + suit]
                ending = (None if can_return else source), tops
                yield move, (*lifted[:-1], (home, bytes(tops))), ending
        for onto in landings:
            target, other = piles[onto]
            after = (*lifted[:onto], (target, other + pile[-1:]), *lifted[onto + 1 :])
            yield _MOVE[source][target], after, None if can_return else (source, target)
    if "transfer" in options and down == up + 1:
        if up > ACE:
            yield _MOVE[_UP + suit][_DOWN + suit], (*piles, (home, bytes((up - 1, up)))), None
        if down < KING:
            yield _MOVE[_DOWN + suit][_UP + suit], (*piles, (home, bytes((down, down + 1)))), None


def play_last_copies(board: PackedBoard, *, keep_second: bool = False) -> tuple[PackedBoard, Line]:
    """Plays to the foundations every card that can go and whose twin has gone already.

    Whatever could land on such a card could follow it up instead. So it is of use only at the
    bottom of a pile, where a shuffle lifts it in place of another card. That needs two shuffles,
    and with just two it needs a card that lies second from the bottom: `keep_second` spares those.
    """
    line: Line = ()
    while True:
        for on_top, foundation, tops in _last_copies_wanted(board[TOPS]):
            at = board.find(on_top)
            if at >= 0 and not (keep_second and at - board.rfind(GAP, 0, at) == 2):
                line += (_MOVE[board.count(GAP, 0, at)][foundation],)
                board = board[:at] + board[at + 1 : TOPS.start] + tops
                break
        else:
            return board, line


@lru_cache(maxsize=4096)
def _last_copies_wanted(tops: bytes) -> list[tuple[bytes, int, bytes]]:
    """For each: how it looks on top of a pile, where it goes, and the foundations' tops then."""
    wanted = []
    for suit, (up, down) in enumerate(tops.split(GAP)):
        for rank, row, at in (up + 1, _UP, 3 * suit), (down - 1, _DOWN, 3 * suit + 1):
            if ACE <= rank <= KING and down <= up + 1:
                then = tops[:at] + bytes([rank]) + tops[at + 1 :]
                wanted.append((bytes([card_byte(suit, rank)]) + GAP, row + suit, then))
    return wanted
