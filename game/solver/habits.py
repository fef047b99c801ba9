"""What an ordinary player thinks of doing, the most obvious first.

These rules of thumb look at no face-down card and plan no further than a few moves. Deals are
graded by how often they win, and they give a hint when no search has a better one.
"""

from collections.abc import Callable, Iterator
from random import Random

from game.rules import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE, Card, Move, Pile, Place, Position
from game.rules.cards import KING, SUITS

Idea = tuple[Move, ...]
_DEEPEST_DIG = 3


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
    """Move a lone card, the highest first, since a lower one can follow it."""
    lone = [move for move in position.legal_moves() if len(position.pile(move.source)) == 1]
    rng.shuffle(lone)
    lone.sort(key=lambda move: -position.moving_card(move).rank)
    return ((move,) for move in lone)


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
    """Put up what goes up, or else dig for a card that would, the shallowest first."""
    homes: dict[tuple[int, str], list[Place]] = {}
    for index, pile in enumerate(position.foundations):
        rank = len(pile) + 1 if index < len(SUITS) else KING - len(pile)
        homes.setdefault((rank, pile[0].suit), []).append(Place(FOUNDATION, index + 1))
    piles = list(zip(position.places(TABLEAU), position.tableau, strict=True))
    rng.shuffle(piles)
    for depth in range(_DEEPEST_DIG + 1):
        for place, pile in piles:
            if len(pile) > depth and (wanted := homes.get((pile[~depth].rank, pile[~depth].suit))):
                digging = _cleared(place, pile[len(pile) - depth :], piles)
                if digging is not None:
                    yield (*digging, Move(place, rng.choice(wanted)))


def _cleared(source: Place, cover: Pile, piles: list[tuple[Place, Pile]]) -> list[Move] | None:
    """The moves that lay the covering cards on other piles of the crescent, if each has a place."""
    if not cover:
        return []
    tops: dict[Place, Card] = {place: pile[-1] for place, pile in piles if pile and place != source}
    moves = []
    for card in reversed(cover):
        for place, top in tops.items():
            if top.suit == card.suit and abs(top.rank - card.rank) == 1:
                tops[place] = card
                moves.append(Move(source, place))
                break
        else:
            return None
    return moves


_HABITS: dict[str, Callable[[Position, Random], Iterator[Idea]]] = {
    "circle-eight": _circle_eight,
    "crescent": _crescent,
    "trusty-twelve": _trusty_twelve,
    "sir-tommy": _sir_tommy,
    "klondike": _klondike,
}
