"""A Klondike position as sets of cards, one bit each, and the steps that lead on from it.

*Twins* have the same rank and colour, so the same cards can be built on them. It never matters
which twin a run lies on: while both are covered neither can be used, and once one is uncovered the
run can move across. So a board records only which cards are in the piles' top runs, and which of
those are the bottom card (the *foot*) of a run.

Twins have neighbouring bits, and the twins that they take are `RANK` bits lower.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.cards import KING, RED, SUITS, Card, Position

RANK = len(SUITS)
_ALL = (1 << RANK * KING) - 1
_FIRST_TWINS = _ALL // 3
_ACES = (1 << RANK) - 1
_KINGS = _ACES << RANK * (KING - 1)


def bit(card: Card) -> int:
    lane = (card.rank + (card.suit in RED)) % 2
    return 1 << RANK * (card.rank - 1) + 2 * lane + (card.suit in "HS")


SUIT_CARDS = [sum(bit(Card(rank + 1, suit)) for rank in range(KING)) for suit in "CSDH"]
"""Suits of one colour are neighbours."""


class Setup(NamedTuple):
    """What stays the same throughout a search."""

    piles: int
    draw: int
    under: dict[int, tuple[int, int]]
    """For each card that hides others: the run that shows when it leaves, and that run's foot."""


class PackedBoard(NamedTuple):
    shown: int
    """The cards of the run on top of each pile."""
    feet: int
    """The deepest card on show in each pile, unless it is a King with nothing under it."""
    up: int
    talon: tuple[int, ...]
    """The waste and then the stock, in the order in which they are drawn."""
    drawn: int
    hidden: int


PackedMove = int
"""A card that moves to a pile, or minus a card that goes up."""
SearchStep = tuple[tuple[PackedMove, ...], PackedBoard]


def packed(position: Position) -> tuple[Setup, PackedBoard]:
    under: dict[int, tuple[int, int]] = {}
    shown = feet = 0
    for pile in position.tableau:
        run = foot = 0
        for at, card in enumerate(pile):
            if at and not pile[at - 1].face_down and bit(card) << RANK & _twins(bit(pile[at - 1])):
                run |= bit(card)
            elif at or card.rank < KING:
                under[bit(card)] = run, foot
                run = foot = bit(card)
            else:
                run = bit(card)
        shown, feet = shown | run, feet | foot
    up = sum(bit(card) for pile in position.foundations for card in pile)
    talon = tuple(map(bit, position.waste + position.stock[::-1]))
    setup = Setup(len(position.tableau), 3 if "draw-three" in position.options else 1, under)
    hidden = _ALL - shown - up - sum(talon)
    return setup, PackedBoard(shown, feet, up, talon, len(position.waste), hidden)


def _twins(cards: int) -> int:
    """These cards and their twins."""
    return 3 * ((cards | cards >> 1) & _FIRST_TWINS)


def key(setup: Setup, board: PackedBoard) -> Hashable:
    """A board's identity.

    The talon is left out, as it holds all the remaining cards. The position within it counts only
    if a redeal would not lead back to it.
    """
    shown, feet, up, talon, drawn, _ = board
    place = drawn if drawn % setup.draw and drawn < len(talon) else 0
    return ((place << 52 | up) << 52 | feet) << 52 | shown


def steps(setup: Setup, board: PackedBoard) -> Iterator[SearchStep]:
    """Drawing changes nothing else, so it is done only to reach a card that is then played."""
    shown, feet, up, talon, drawn, hidden = board
    bare = bare_cards(shown, feet)
    wanted, spare, tops = _foundations(up)
    if card := shown & bare & spare:
        card &= -card
        yield (-card,), _left(setup, board, card, card)
        return
    fits = bare >> RANK
    if (feet | shown & _KINGS).bit_count() < setup.piles:
        fits |= _KINGS
    for card in each(shown & bare & wanted):
        yield (-card,), _left(setup, board, card, card)
    for card in each(feet & fits):
        yield (card,), _left(setup, board, card, 0)
    for at in _reachable(len(talon), drawn, setup.draw):
        if (card := talon[at]) & (fits | wanted):
            rest = talon[:at] + talon[at + 1 :]
            if card & wanted:
                yield (-card,), PackedBoard(shown, feet, up | card, rest, at, hidden)
            if card & fits and not card & spare:
                yield (card,), PackedBoard(shown | card, feet, up, rest, at, hidden)
    for card in each(tops & fits):
        yield (card,), PackedBoard(shown | card, feet, up ^ card, talon, drawn, hidden)


def _left(setup: Setup, board: PackedBoard, card: int, rising: int) -> PackedBoard:
    """The board after a card has left its place. `rising` is the card again if it goes up."""
    shown, feet, up, talon, drawn, hidden = board
    if card & feet:
        run, foot = setup.under[card]
        shown, feet, hidden = shown | run, feet ^ card | foot, hidden ^ run
    return PackedBoard(shown ^ rising, feet, up | rising, talon, drawn, hidden)


def bare_cards(shown: int, feet: int) -> int:
    """The pairs of twins of which at least one is showing and uncovered, so can be built on."""
    covers = (shown ^ feet) << RANK
    one = (shown | shown >> 1) & ~(covers | covers >> 1)
    both = shown & shown >> 1 & ~(covers & covers >> 1)
    return 3 * ((one | both) & _FIRST_TWINS)


@lru_cache(maxsize=4096)
def _foundations(up: int) -> tuple[int, int, int]:
    """The cards wanted next, those of them that are spare, and those worth taking back.

    A card is spare if whatever could be built on it, and on that, could go up instead.
    """
    heights = [(up & suit).bit_count() for suit in SUIT_CARDS]
    wanted = spare = tops = 0
    for at, (suit, height) in enumerate(zip(SUIT_CARDS, heights, strict=True)):
        highest_spare = min(heights[at ^ 1] + 3, heights[at ^ 2] + 2, heights[at ^ 3] + 2)
        card = suit & _ACES << RANK * height
        wanted |= card
        if height < highest_spare:
            spare |= card
        elif height > highest_spare:
            tops |= suit & _ACES << RANK * (height - 1)
    return wanted, spare, tops


@lru_cache(maxsize=4096)
def _reachable(size: int, drawn: int, draw: int) -> tuple[int, ...]:
    """The places in the talon that can come to the top of the waste, soonest first."""
    met = []
    while drawn not in met:
        met.append(drawn)
        drawn = min(drawn + draw, size) if drawn < size else 0
    return tuple(drawn - 1 for drawn in met if drawn)


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card
