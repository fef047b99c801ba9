"""What an ordinary player thinks of doing, the most obvious first.

These rules of thumb look at no face-down card and plan no further than a few moves. Deals are
graded by how often they win, and they give a hint when no search has a better one.
"""

from collections.abc import Callable, Iterator
from random import Random

from game.rules import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE, Card, Move, Pile, Place, Position
from game.rules.cards import KING, SUITS

Idea = tuple[Move, ...]
_Piles = dict[Place, Pile]
_DEEPEST_DIG = 4
_MOST_ROOM = 2


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """Ideas that look equally good come in the order that `rng` gives them."""
    yield from _HABITS[position.game](position, rng)
    yield from ((turn,) for turn in (DRAW, REDEAL) if not position.why_not(turn))


def _circle_eight(position: Position, rng: Random) -> Iterator[Idea]:
    """Play the card if it fits."""
    if position.waste:
        below = (position.waste[-1].rank - 2) % KING + 1
        for number, pile in enumerate(position.tableau, 1):
            if pile[-1].rank == below:
                yield (Move(WASTE, Place(TABLEAU, number)),)
                return


def _trusty_twelve(position: Position, rng: Random) -> Iterator[Idea]:
    """Move a lone card, the highest first, or else shift a card so that a lone one can move."""
    moves = position.legal_moves()
    rng.shuffle(moves)
    moves.sort(key=lambda move: (-position.moving_card(move).rank, _is_lone(position, move.target)))
    yield from ((move,) for move in moves if _is_lone(position, move.source))
    for shift in moves:
        if not _is_lone(position, shift.source):
            there = position.after(shift)
            yield from ((shift, m) for m in there.legal_moves() if _is_lone(there, m.source))


def _is_lone(position: Position, place: Place) -> bool:
    return len(position.pile(place)) == 1


def _sir_tommy(position: Position, rng: Random) -> Iterator[Idea]:
    """Put up what goes up. Park the rest on a card just higher, and bury as little as can be."""

    def harm(move: Move) -> float:
        pile, rank = position.pile(move.target), position.moving_card(move).rank
        buried = sum(card.rank < rank for card in pile)
        if not pile:
            return (KING - rank) / 2 + 1
        gap = pile[-1].rank - rank
        return gap + buried if gap >= 0 else 8 - gap / 2 + buried

    moves = [move for move in position.legal_moves() if move != DRAW]
    rng.shuffle(moves)
    yield from ((move,) for move in moves if move.target.kind == FOUNDATION)
    yield from ((move,) for move in sorted((m for m in moves if m.route == "wt"), key=harm))


def _klondike(position: Position, rng: Random) -> Iterator[Idea]:
    """Put up what goes up, then uncover a card or clear a pile, then play from the waste."""

    def uncovers(move: Move) -> bool:
        whole_run = move.cards == position.reach(move.source)
        has_cards_under = move.cards < len(position.pile(move.source))
        return whole_run and (has_cards_under or bool(position.pile(move.target)))

    moves = position.legal_moves()
    rng.shuffle(moves)
    yield from ((move,) for move in moves if move.target.kind == FOUNDATION)
    yield from ((move,) for move in moves if move.route == "tt" and uncovers(move))
    yield from ((move,) for move in moves if move.route == "wt")


def _crescent(position: Position, rng: Random) -> Iterator[Idea]:
    """Put up what goes up, from the tallest pile first, or else dig for a card that would.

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


_HABITS: dict[str, Callable[[Position, Random], Iterator[Idea]]] = {
    "circle-eight": _circle_eight,
    "crescent": _crescent,
    "trusty-twelve": _trusty_twelve,
    "sir-tommy": _sir_tommy,
    "klondike": _klondike,
}
