"""A Crescent position in a form that is quick to search, and the steps that lead on from it.

A board is a byte string of 20 parts, separated by GAP. The first 16 are the piles, with one byte
for each card, so the two copies of a card (*twins*) are equal. The last four hold, for each suit,
the ranks on top of its two foundations.

Many moves are reversible, and reversible moves in different suits never touch the same pile. So
each suit's *arrangements*, the layouts that such moves can reach, are worked out separately. A
*step* is any number of reversible moves in one suit, followed by one irreversible move.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.cards import ACE, FOUNDATION, KING, SUITS, TABLEAU, Move, Place, Position

PackedBoard = bytes
Line = tuple[Move, ...]
SuitShare = tuple[tuple[int, bytes], ...]
"""One suit's parts of a board, with their indices: the piles that it tops, then its foundations."""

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
    """A canonical form, shared by all shares that are known to be arrangements of each other."""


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
    """Yields each move of one suit, the share after it, and a key for its irreversible effect.

    The key is None for a reversible move.
    """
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

    Any card that could be built on such a card could follow it to the foundation instead. So
    keeping it helps only at the bottom of a pile, where it changes which card a shuffle lifts. That
    takes at least two shuffles. With exactly two, it applies only to a card that is second from the
    bottom, and `keep_second` leaves those in place.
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
    """The last copies that the foundations take now.

    Each comes as its bytes on top of a pile, its foundation's index, and the foundations' tops
    after it is played.
    """
    wanted = []
    for suit, (up, down) in enumerate(tops.split(GAP)):
        for rank, row, at in (up + 1, _UP, 3 * suit), (down - 1, _DOWN, 3 * suit + 1):
            if ACE <= rank <= KING and down <= up + 1:
                then = tops[:at] + bytes([rank]) + tops[at + 1 :]
                wanted.append((bytes([card_byte(suit, rank)]) + GAP, row + suit, then))
    return wanted
