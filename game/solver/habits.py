"""What an ordinary player thinks of doing, the most obvious first.

A game's rules of thumb are `ideas(position, rng)` in its `habits.py`. They look at no face-down
card and plan no further than a few moves. Deals are graded by how well they do, and they give a
hint when no search has a better one.
"""

from collections.abc import Iterator
from random import Random

from game.cards import Move, Position
from game.cards.parts import part

Idea = tuple[Move, ...]


def ideas(position: Position, rng: Random) -> Iterator[Idea]:
    """Ideas that look equally good come in the order that `rng` gives them."""
    habits = part(type(position), "habits")
    yield from habits.ideas(position, rng) if habits else _scoring_moves(position)
    if not position.why_not(position.stock_move):
        yield (position.stock_move,)


def _scoring_moves(position: Position) -> Iterator[Idea]:
    for move in position.card_moves():
        if position.after(move).cards_left < position.cards_left:
            yield (move,)
