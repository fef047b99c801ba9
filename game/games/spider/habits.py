"""Spider's rules of thumb.

They cannot go in circles. Each idea draws, turns up a card or joins two runs, or else it breaks no
run and lessens the `untidiness`.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from game.cards import DRAW, TABLEAU, Card, Move, Pile, Place, Position
from game.games.spider.rules import is_joined, run_length
from game.solver.habits import Idea

_Piles = dict[Place, Pile]


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """Join a suit, or else build on any suit. Only then use a gap, and fill the rest to draw."""
    table = list(zip(position.places(TABLEAU), position.tableau, strict=True))
    # The pile that is nearest to being empty is the one to work on.
    table.sort(key=lambda pile: rng.random() + sum(card.face_down for card in pile[1]))
    piles = dict(table)
    gaps = [place for place in position.places(TABLEAU) if not piles[place]]
    builds = sorted(_builds(piles), key=lambda move: -position.moving_card(move).rank)
    yield from ((move,) for move in builds if _joins(piles, move))
    yield from ((move,) for move in builds if _tidies(piles, move))
    yield from _joins_after_making_way(piles, gaps)
    yield from ((move,) for move in _uncoverings(piles, gaps))
    if position.in_the_way(DRAW):
        yield from _fillings(piles, gaps)


def _fits(card: Card, pile: Pile) -> bool:
    return bool(pile) and pile[-1].rank == card.rank + 1


def _builds(piles: _Piles) -> Iterator[Move]:
    """The moves of a whole run onto another card."""
    for source, pile in piles.items():
        if run := run_length(pile):
            yield from (Move(source, to, run) for to in piles if _fits(pile[-run], piles[to]))


def _into_a_gap(piles: _Piles, gaps: list[Place]) -> Iterator[Move]:
    """The moves of a whole run that uncover another card."""
    for source, pile in piles.items():
        if gaps and (run := run_length(pile)) < len(pile):
            yield Move(source, gaps[0], run)


def _joins(piles: _Piles, move: Move) -> bool:
    target = piles[move.target]
    return bool(target) and is_joined(target[-1], piles[move.source][-move.cards])


def _tidies(piles: _Piles, move: Move) -> bool:
    """Whether a run leaves a place where it does not belong, though not to join its suit."""
    return not _joins(piles, move) and not _is_in_order(piles[move.source], move.cards)


def _is_in_order(pile: Pile, run: int) -> bool:
    """Whether the top run is seen to lie on the next rank up."""
    return run < len(pile) and not pile[~run].face_down and _fits(pile[-run], pile[:-run])


def _moved(piles: _Piles, move: Move) -> _Piles:
    """Unlike the rules, this turns no card up, so an idea cannot depend on what it would be."""
    pile = piles[move.source]
    target = piles[move.target] + pile[-move.cards :]
    return piles | {move.source: pile[: -move.cards], move.target: target}


def _joins_after_making_way(piles: _Piles, gaps: list[Place]) -> Iterator[Idea]:
    """Lifts a run aside, to another card or else a gap, for a join with the card beneath."""
    for aside in (*_builds(piles), *_into_a_gap(piles, gaps)):
        rest = piles[aside.source][: -aside.cards]
        if rest and not rest[-1].face_down and not _joins(piles, aside):
            after = _moved(piles, aside)
            for move in _builds(after):
                if aside.source in (move.source, move.target) and _joins(after, move):
                    yield aside, move


def _uncoverings(piles: _Piles, gaps: list[Place]) -> list[Move]:
    """Moves to a gap of the runs that lie on a hidden card, and then of those out of order."""
    moves = [move for move in _into_a_gap(piles, gaps) if _tidies(piles, move)]
    return sorted(moves, key=lambda move: not piles[move.source][~move.cards].face_down)


def _fillings(piles: _Piles, gaps: list[Place]) -> Iterator[Idea]:
    """Fills every gap and then draws. A run is split only if every pile is a single run."""
    spare = [place for place, pile in piles.items() if len(pile) > 1]
    for source in sorted(spare, key=lambda place: run_length(piles[place]) == len(piles[place])):
        run = run_length(piles[source])
        move = Move(source, gaps[0], run if run < len(piles[source]) else 1)
        after = _moved(piles, move)
        if after[source][-1].face_down:
            yield (move,)  # A new card is worth a look before the draw.
        else:
            yield move, *(next(_fillings(after, gaps[1:])) if gaps[1:] else (DRAW,))


def untidiness(position: Position) -> float:
    """The number of piles in use, plus two for each card on a face-up card of the wrong rank."""
    pairs = (pair for pile in position.tableau for pair in pairwise(pile))
    misplaced = sum(not under.face_down and under.rank != over.rank + 1 for under, over in pairs)
    return sum(map(bool, position.tableau)) + 2 * misplaced
