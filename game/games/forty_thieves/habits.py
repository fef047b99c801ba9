"""Forty Thieves' rules of thumb.

Every idea puts a card up, takes one from the waste or joins two runs, so they cannot go in circles.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from game.cards import FOUNDATION, SUITS, TABLEAU, WASTE, Card, Move, Pile, Place, Position
from game.games.forty_thieves.runs import carried, most_carried
from game.solver.habits import Idea

_WORTH_THE_LAST_GAP = 9
"""From this rank up, a card can start a long run."""

_Piles = dict[Place, Pile]
_Gaps = tuple[Place, ...]
_Homes = dict[Card, Place]


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """In order: play to a foundation, empty a pile, build from the waste, dig, tidy, fill a gap."""
    tableau = list(zip(position.places(TABLEAU), position.tableau, strict=True))
    tableau.sort(key=lambda pile: len(pile[1]) + rng.random())
    piles = {place: pile for place, pile in tableau if pile}
    gaps = tuple(place for place, pile in tableau if not pile)
    homes = _homes(position)
    waste = position.waste

    for place, pile in (*piles.items(), (WASTE, waste)):
        if pile and pile[-1] in homes:
            yield (Move(place, homes[pile[-1]]),)
    yield from _joins({place: pile for place, pile in piles.items() if _is_run(pile)}, piles, gaps)
    if waste:
        yield from ((Move(WASTE, target),) for target in _landings(waste[-1], piles))
    yield from _digs(piles, gaps, homes)
    yield from _joins({at: pile for at, pile in piles.items() if not _is_run(pile)}, piles, gaps)
    if waste and gaps and (len(gaps) > 1 or _deserves_last_gap(position, piles, homes)):
        yield (Move(WASTE, min(gaps)),)


def _homes(position: Position) -> _Homes:
    """The cards that can go up, and where."""
    foundations = zip(position.places(FOUNDATION), position.foundations, strict=True)
    return {
        Card(len(pile) + 1, SUITS[(place.number - 1) // 2]): place
        for place, pile in reversed(list(foundations))
    }


def _joins(sources: _Piles, piles: _Piles, gaps: _Gaps) -> Iterator[Idea]:
    """Moves the whole run at the top of a pile onto a card that takes it."""
    for source, pile in sources.items():
        if (cards := _run_length(pile)) <= most_carried(len(gaps)):
            for target in _landings(pile[-cards], piles):
                yield carried(source, target, cards, gaps)


def _digs(piles: _Piles, gaps: _Gaps, homes: _Homes) -> Iterator[Idea]:
    """Lays a pile's top cards in the gaps, to put up the card under them."""
    for depth in range(1, len(gaps) + 1):
        for source, pile in piles.items():
            if depth < len(pile) and pile[~depth] in homes:
                aside = (Move(source, gap) for gap in gaps[:depth])
                yield (*aside, Move(source, homes[pile[~depth]]))


def _deserves_last_gap(position: Position, piles: _Piles, homes: _Homes) -> bool:
    """Whether the waste's top card should take the last gap.

    It should if it is high, if it covers a card that can be played, or if the stock is empty.
    """
    *under, card = position.waste[-2:]
    frees_a_play = any(each in homes or _landings(each, piles) for each in under)
    return card.rank >= _WORTH_THE_LAST_GAP or frees_a_play or not position.stock


def _landings(card: Card, piles: _Piles) -> list[Place]:
    """The piles that take a card, first those where it would bury nothing but its own run."""
    places = [place for place, pile in piles.items() if _builds_on(card, pile[-1])]
    return sorted(places, key=lambda place: not _is_run(piles[place]))


def _builds_on(card: Card, under: Card) -> bool:
    return card.rank + 1 == under.rank and card.suit == under.suit


def _run_length(pile: Pile) -> int:
    length = 1
    while length < len(pile) and _builds_on(pile[-length], pile[~length]):
        length += 1
    return length


def _is_run(pile: Pile) -> bool:
    return _run_length(pile) == len(pile)


def untidiness(position: Position) -> float:
    """How many runs the tableau is broken into."""
    pairs = (pair for pile in position.tableau for pair in pairwise(pile))
    breaks = sum(not _builds_on(card, under) for under, card in pairs)
    return breaks + sum(map(bool, position.tableau))
