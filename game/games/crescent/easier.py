"""An easier Crescent, in which a card that leaves its pile simply vanishes.

A card is *free* to leave if a foundation wants it now, or once a neighbour of it has been on top of
any pile. Every real move needs one of the two, since a foundation only grows from the piles' tops.

No card reaches the top of its pile later here than in the real game. Digging it out removes the
same cards in both. A shuffle lifts it just as soon, because only shuffles take cards from under it.
So a card that is still not free after the last shuffle can never move, and the real game is lost.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.cards import ACE, KING
from game.games.crescent.packed import GAP, PILES, TOPS, PackedBoard, card_byte

_CARD_BYTES = card_byte(4, 0)


class Assessment(NamedTuple):
    lost: bool
    stuck: int
    """The cards that cannot leave before the next shuffle."""
    loose: int
    """The cards that leave in the first two sweeps, each of which takes one card a pile at most."""
    variety: int
    """The different cards on top now."""


def assess(board: PackedBoard, shuffles: int, options: tuple[str, ...]) -> Assessment:
    game = _EasierGame(board, options)
    variety = len({pile[-1] for pile in game.piles})
    loose = game.sweep() + game.sweep()
    game.dig()
    stuck = sum(map(len, game.piles))
    for _ in range(shuffles if stuck else 0):
        game.shuffle()
        game.dig()
    return Assessment(bool(game.piles), stuck, loose, variety)


class _EasierGame:
    """A game of the easier Crescent in progress, which changes in place as cards leave."""

    def __init__(self, board: PackedBoard, options: tuple[str, ...]) -> None:
        self.piles = [pile for pile in board.split(GAP)[:PILES] if pile]
        self._free, self._shown = _wanted(board[TOPS]).copy(), bytearray(_CARD_BYTES)
        self._neighbours = _neighbours("wrap" in options)
        self._between = _between_foundations(board[TOPS]) if "transfer" in options else []

    def sweep(self) -> int:
        """Takes the top cards that are free now, and counts them."""
        free, shown, neighbours = self._free, self._shown, self._neighbours
        for pile in self.piles:
            below, above = neighbours[card := pile[-1]]
            shown[card] = free[below] = free[above] = True
        gone = [free[pile[-1]] for pile in self.piles]
        piles = zip(self.piles, gone, strict=True)
        self.piles = [rest for pile, goes in piles if (rest := pile[:-1] if goes else pile)]
        return sum(gone)

    def dig(self) -> None:
        """Takes cards until no more can leave."""
        free, shown, neighbours = self._free, self._shown, self._neighbours
        known = None
        while self.piles and free != known:
            known, piles, self.piles = free.copy(), self.piles, []
            for pile in piles:
                left = len(pile)
                while left:
                    below, above = neighbours[card := pile[left - 1]]
                    shown[card] = free[below] = free[above] = True
                    if not free[card]:
                        self.piles.append(pile[:left])
                        break
                    left -= 1
            for cards in self._between:
                # Foundations that could meet could then be shifted to want any rank.
                if all(shown[cards]):
                    ace = card_byte(cards.start // 16 - 1, ACE)
                    free[ace : ace + KING] = [True] * KING

    def shuffle(self) -> None:
        self.piles = [pile[1:] + pile[:1] for pile in self.piles]


@lru_cache(maxsize=4096)
def _wanted(tops: bytes) -> bytearray:
    """For each card's byte, whether a foundation wants it now."""
    wanted = bytearray(_CARD_BYTES)
    for suit, (up, down) in enumerate(tops.split(GAP)):
        wanted[card_byte(suit, up + 1)] = wanted[card_byte(suit, down - 1)] = True
    return wanted


def _between_foundations(tops: bytes) -> list[slice]:
    """For each suit whose foundations have not passed each other, the cards that part them."""
    suits = enumerate(tops.split(GAP))
    return [
        slice(card_byte(suit, up + 1), card_byte(suit, down))
        for suit, (up, down) in suits
        if up < down
    ]


@cache
def _neighbours(wrap: bool) -> dict[int, tuple[int, int]]:
    """The cards below and above each card, with 0 for none."""
    near: dict[int, tuple[int, int]] = {}
    for suit in range(4):
        cards = [card_byte(suit, rank) for rank in range(ACE, KING + 1)]
        row = [cards[-1], *cards, cards[0]] if wrap else [0, *cards, 0]
        near.update(zip(cards, zip(row, row[2:], strict=False), strict=True))
    return near
