"""Crescent's rules of thumb."""

from collections.abc import Iterator
from random import Random

from game.cards import FOUNDATION, KING, SUITS, TABLEAU, Card, Move, Pile, Place, Position
from game.solver.habits import Idea

POSITIONS_IN_MIND = 300
"""With sixteen piles, the planner's usual forty are barely two moves ahead."""
_DEEPEST_DIG = 4
_MOST_ROOM = 2

_Piles = dict[Place, Pile]


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """Play to a foundation, from the tallest pile first, or else dig for a card that could go.

    An emptied pile is gone for good, so a pile's last card is played last.
    """
    homes: dict[tuple[int, str], Place] = {}
    foundations = zip(position.places(FOUNDATION), position.foundations, strict=True)
    for place, pile in sorted(foundations, key=lambda foundation: len(foundation[1])):
        rank = len(pile) + 1 if place.number <= len(SUITS) else KING - len(pile)
        homes.setdefault((rank, pile[0].suit), place)
    crescent = list(zip(position.places(TABLEAU), position.tableau, strict=True))
    crescent.sort(key=lambda pile: rng.random() - len(pile[1]))
    piles = {place: pile for place, pile in crescent if pile}
    for spared, room in ((1, 0), (1, _MOST_ROOM), (0, 0)):
        for depth in range(bool(room), _DEEPEST_DIG + 1):
            for place, pile in piles.items():
                if depth + spared >= len(pile):
                    break
                home = homes.get((pile[~depth].rank, pile[~depth].suit))
                if home and (dug := _dig(piles, place, depth, room)):
                    yield (*dug[0], Move(place, home))


def _dig(piles: _Piles, source: Place, depth: int, room: int) -> tuple[Idea, _Piles] | None:
    """Lays a pile's top cards on other piles, and gives the moves and the piles that result."""
    piles = piles.copy()
    pile = piles.pop(source)
    moves: Idea = ()
    for card in pile[:~depth:-1]:
        if not (landing := _landing(piles, card, room)):
            return None
        target, clearing, piles = landing
        piles[target] += (card,)
        moves += (*clearing, Move(source, target))
    piles[source] = pile[: len(pile) - depth]
    return moves, piles


def _landing(piles: _Piles, card: Card, room: int) -> tuple[Place, Idea, _Piles] | None:
    """Where a card can go, the shortest pile first, with at most `room` cards moved for it."""
    for depth in range(room + 1):
        for place, pile in reversed(piles.items()):
            if depth < len(pile) and pile[~depth].suit == card.suit:
                fits = abs(pile[~depth].rank - card.rank) == 1
                if fits and (dug := _dig(piles, place, depth, room=0)):
                    return place, *dug
    return None


def untidiness(position: Position) -> float:
    """A penalty for uneven piles, and for the cards on top of those that the foundations need."""
    depths = [(card, depth) for pile in position.tableau for depth, card in enumerate(pile[::-1])]
    needs = map(position.need, position.places(FOUNDATION))
    covering = sum(min((n for card, n in depths if need.met_by(card)), default=0) for need in needs)
    return sum(len(pile) ** 2 for pile in position.tableau) + 2 * covering
