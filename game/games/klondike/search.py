"""Klondike's strategy for the best-first search."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.cards import FOUNDATION, RED, SUITS, TABLEAU, WASTE, Card, Move, Place, Position
from game.solver import best_first
from game.solver.strategy import Step, Strategy, distinct_moves, step

_SUIT_CODES = {suit: 13 * index for index, suit in enumerate(SUITS)}


def _steps(position: Position) -> Iterator[Step]:
    on_table = [move for move in distinct_moves(position) if WASTE not in move[:2]]
    for move in on_table:
        if move.route == "tf" and _is_spare(position, position.moving_card(move)):
            yield step(position, move)
            return
    for move in on_table:
        if move.route != "tt":
            yield step(position, move)
        elif moves := _worth_shifting(position, move):
            yield step(position, *moves)
    yield from _stock_plays(position)


def _is_spare(position: Position, card: Card) -> bool:
    """Whether every card that could be built on this one, and on those, is already up."""
    return card.rank <= 2 or all(
        len(pile) >= card.rank - (2 if (suit in RED) == (card.suit in RED) else 1)
        for suit, pile in zip(SUITS, position.foundations, strict=True)
    )


def _worth_shifting(position: Position, move: Move) -> tuple[Move, ...]:
    """A move between piles, with the move that it is made for; nothing if it has no point."""
    pile = position.pile(move.source)
    if move.cards == position.liftable(move.source):
        return (move,) if move.cards < len(pile) or position.pile(move.target) else ()
    # Splitting a run bares a card of the rank and colour that it covers. The two take the same
    # cards, so the split can wait until the bared one is to go up.
    bared = pile[-move.cards - 1]
    home = Place(FOUNDATION, SUITS.index(bared.suit) + 1)
    return (move, Move(move.source, home)) if position.need(home).met_by(bared) else ()


def _stock_plays(position: Position) -> Iterator[Step]:
    """Drawing changes nothing else, so it is done only to reach a card that is then played."""
    takers: dict[tuple[int, str], dict[Hashable, Place]] = {}
    for place in position.places(FOUNDATION + TABLEAU):
        need = position.need(place)
        choice = place if place.kind == FOUNDATION else position.choice(place)
        for rank in need.ranks:
            for suit in need.suits:
                takers.setdefault((rank, suit), {}).setdefault(choice, place)
    for turns, here in _turnings(position):
        if here.waste and (places := takers.get((here.waste[-1].rank, here.waste[-1].suit))):
            for place in places.values():
                move = Move(WASTE, place)
                yield (*turns, move), here.after(move)


def _turnings(position: Position) -> Iterator[Step]:
    """Each way that the stock and the waste can lie, with the draws and redeals to get there."""
    turns: tuple[Move, ...] = ()
    met = set()
    while len(position.waste) not in met:
        met.add(len(position.waste))
        yield turns, position
        turn = position.stock_move
        turns, position = (*turns, turn), position.after(turn)


def _key(position: Position) -> Hashable:
    """The stock's cards are all the rest, and keep their order: only the place in it can differ."""
    piles = sorted(
        bytes([card.rank + _SUIT_CODES[card.suit] + 64 * card.face_down for card in pile])
        for pile in position.tableau
    )
    out_of_step = "draw-three" in position.options and position.stock and len(position.waste) % 3
    place = len(position.waste) if out_of_step else 0
    return bytes([place, *map(len, position.foundations)]) + b"\0".join(piles)


def _stage(position: Position) -> int:
    return position.hidden + len(position.stock) + len(position.waste)


def _cost(position: Position) -> float:
    return 4 * position.hidden + position.cards_left


STRATEGY = Strategy(_steps, _key, _stage, _cost)
search = partial(best_first.search, STRATEGY)
