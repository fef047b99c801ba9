"""Sir Tommy played backwards, from full foundations. It finds wins, and proves nothing.

Going forwards, a badly parked card shows its harm much later. Going backwards, cards come down from
the foundations and must return to the stock in a known order. So a card may wait only on one that
returns after it, and a bad move is refused at once.

A card is a bit: the cards already parked are lowest, and the last to be drawn is highest.
"""

from collections.abc import Hashable, Iterator
from functools import partial
from operator import or_
from typing import NamedTuple

from game.cards import DRAW, FOUNDATION, KING, TABLEAU, WASTE, Move, Position
from game.solver.strategy import Strategy

_MOST_BOARDS = 100_000
"""For each strategy, at about 0.6 KiB a board."""


class PackedBoard(NamedTuple):
    up: int
    """The cards still to come down."""
    piles: list[int]
    """For each pile, a bit for each card that waits there to return to the stock.

    The bit is not the card's own. It is that of the highest card below it in `up`, which is the
    highest card that can no longer be put on this pile.

    The waiting card returns to the stock once that card is the highest in `up`.
    """
    heights: list[int]


PackedMove = tuple[int, int | None]
"""A card that comes down, and the pile where it waits if it must."""


class Backwards:
    """Search strategies that work back from the win to a position, and the moves they find."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._homes = [at for at, pile in enumerate(position.tableau) for _ in pile]
        self._parked = [_cards_with(self._homes, at) for at in range(len(position.tableau))]
        parked = [card for pile in position.tableau for card in pile]
        self._ranks = [card.rank for card in (*parked, *position.waste, *position.stock[::-1])]
        self._of_rank = [_cards_with(self._ranks, rank) for rank in range(KING + 1)]
        self._floors = [
            sum(len(pile) >= rank for pile in position.foundations) for rank in range(KING + 1)
        ]
        self._labels = [cards << len(self._ranks) for cards in self._parked]
        heights = [KING] * len(position.foundations)
        self.end = PackedBoard((1 << len(self._ranks)) - 1, [0] * len(self._parked), heights)

    def strategies(self) -> list[Strategy[PackedBoard, PackedMove]]:
        """Two strategies, because each gets stuck on some deals that the other finds easy."""
        return [
            Strategy(self._steps, self._key, stage, partial(_cost, unevenness), _MOST_BOARDS)
            for stage, unevenness in ((_cards_up, 0.6), (_last_card_up, 0.3))
        ]

    def moves(self, plays: list[PackedMove]) -> list[Move]:
        """The moves of the real game, in forward order."""
        position, places = self._position, self._position.places(TABLEAU)
        sources = {card: WASTE if pile is None else places[pile] for card, pile in plays}
        line: list[Move] = []
        turned = len(self._homes)
        for card, _ in reversed(plays):
            moves = []
            for coming in range(turned, card + 1):
                if coming > len(self._homes) or not self._position.waste:
                    moves.append(DRAW)
                if coming < card:
                    moves.append(Move(WASTE, sources[coming]))
                turned += 1
            heights = [len(pile) for pile in position.foundations]
            home = position.places(FOUNDATION)[heights.index(self._ranks[card] - 1)]
            for move in (*moves, Move(sources[card], home)):
                line.append(move)
                position = position.after(move)
        return line

    def _key(self, board: PackedBoard) -> Hashable:
        return board.up, *sorted(map(or_, board.piles, self._labels))

    def _steps(self, board: PackedBoard) -> Iterator[tuple[tuple[PackedMove], PackedBoard]]:
        if self._is_stuck(board):
            return
        for rank in set(board.heights):
            heights = board.heights.copy()
            heights[heights.index(rank)] -= 1
            for card in _each(board.up & self._of_rank[rank]):
                if step := self._taken_down(board, card, heights):
                    yield step

    def _taken_down(
        self, board: PackedBoard, card: int, heights: list[int]
    ) -> tuple[tuple[PackedMove], PackedBoard] | None:
        up, index = board.up ^ card, card.bit_length() - 1
        below = _highest(up & card - 1)
        piles = [pile ^ card | below if pile & card else pile for pile in board.piles]
        at: int | None = None
        if index < len(self._homes):
            at = self._homes[index]
            if board.piles[at] or up & self._parked[at] & card - 1:
                return None
        elif card > up:
            piles = [pile & ~below for pile in piles]
        elif fitting := [pile for pile in board.piles if pile < card]:
            # The closest fit is nearly always best, so no other is tried.
            at = board.piles.index(max(fitting))
            piles[at] |= below
        else:
            return None
        return ((index, at),), PackedBoard(up, piles, heights)

    def _is_stuck(self, board: PackedBoard) -> bool:
        """Whether cards that every pile shuts out lie on others that must come down first."""
        marks = 0
        for pile in board.piles:
            marks |= pile
        for mark in _each(marks & (1 << min(board.piles).bit_length()) - 1):
            opening = max([(above := pile & -mark) & -above for pile in board.piles])
            staying, allowed = board.up & 2 * mark - 1, board.up & 2 * opening - 1
            needed = 0
            for cards, floor in zip(self._of_rank[:0:-1], self._floors[:0:-1], strict=True):
                if (count := (staying & cards).bit_count() + floor) > needed:
                    needed = count
                elif (allowed & cards).bit_count() + floor < needed:
                    return True
        return False


def _cards_up(board: PackedBoard) -> int:
    return board.up.bit_count()


def _last_card_up(board: PackedBoard) -> int:
    return board.up.bit_length()


def _cost(unevenness: float, board: PackedBoard) -> float:
    """Favours level foundations, and piles that block few cards, the most open pile above all."""
    up, piles, heights = board
    cost = unevenness * sum([height * height for height in heights])
    for weight, pile in enumerate(sorted(piles, reverse=True), 1):
        cost += weight * (up & (1 << pile.bit_length()) - 1).bit_count() + 5 * pile.bit_count()
    return cost


def _cards_with(values: list[int], wanted: int) -> int:
    return sum(1 << index for index, value in enumerate(values) if value == wanted)


def _highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card
