"""Two simulated players. Neither looks at a face-down card, and neither undoes a move."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.rules import DRAW, REDEAL, Move, Position
from game.solver.habits import Idea, ideas

OVERLOOKS = 0.1
"""The chance that the ordinary player fails to notice an idea."""
_IDLE_PASSES = 3
_FIDDLES = 30


class Outcome(NamedTuple):
    cards_left: int
    moves: list[Move]

    @property
    def won(self) -> bool:
        return self.cards_left == 0


Player = Callable[[Position, Random], Outcome]


def ordinary(position: Position, rng: Random) -> Outcome:
    """Acts on the first rule of thumb that it notices, and looks twice before it redeals."""
    moves: list[Move] = []
    idle_passes = 0
    while not position.is_won and idle_passes <= _IDLE_PASSES:
        idea = next(_noticed(position, rng), ())
        if idea in ((), (REDEAL,)):
            idea = next(_noticed(position, rng), idea)
        if not idea:
            break
        if idea != (DRAW,):
            idle_passes = idle_passes + 1 if idea == (REDEAL,) else 0
        for move in idea:
            position = position.after(move)
        moves += idea
    return Outcome(position.cards_left, moves)


def _noticed(position: Position, rng: Random) -> Iterator[Idea]:
    for idea in ideas(position, rng):
        if idea in ((DRAW,), (REDEAL,)) or rng.random() >= OVERLOOKS:
            yield idea


def fiddler(position: Position, rng: Random) -> Outcome:
    """Knows only the rules. It never misses a card that scores, and otherwise moves at random.

    It draws or redeals when it has no move to somewhere new, or tires of getting nowhere.
    """
    moves: list[Move] = []
    seen = {position}
    idle = 0
    while not position.is_won:
        legal = position.legal_moves()
        rng.shuffle(legal)
        steps = [(move, position.after(move)) for move in legal]
        turns = [step for step in steps if step[0] in (DRAW, REDEAL)]
        scoring = [step for step in steps if step[1].cards_left < position.cards_left]
        level = [step for step in steps if step[1].cards_left == position.cards_left]
        fiddles = [step for step in level if step not in turns] if idle < _FIDDLES else []
        step = next((step for step in scoring + fiddles + turns if step[1] not in seen), None)
        if step is None:
            break
        move, position = step
        idle = idle + 1 if step in fiddles else 0
        seen.add(position)
        moves.append(move)
    return Outcome(position.cards_left, moves)
