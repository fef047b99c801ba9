"""Circle Eight's book of deals."""

from random import Random

from game.cards import REDEAL, Move, Position
from game.solver import solve
from game.solver.habits import ideas
from game.solver.recipe import Recipe, by_wins

_STATES = 20_000


def won_by_planning(start: Position) -> list[Move]:
    """A win that needs no luck, if always playing loses.

    It always plays in the first pass, since nothing says when to hold a card back. It plans the
    second, whose cards it has seen.
    """
    first_pass, halfway = _always_playing(start)
    if not halfway.waste or _always_playing(second := halfway.after(REDEAL))[1].is_won:
        return []
    plan = solve(second, states=_STATES).moves
    return [*first_pass, REDEAL, *plan] if plan else []


def _always_playing(position: Position) -> tuple[list[Move], Position]:
    """To the end of the pass."""
    moves = []
    while (move := next(ideas(position, Random(0)), (REDEAL,))[0]) != REDEAL:
        moves.append(move)
        position = position.after(move)
    return moves, position


_EASY, _MEDIUM, _HARD = by_wins((400, 300, 300), easy=18, medium=(6, 12))
RECIPES = [Recipe((_EASY, _MEDIUM, _HARD._replace(fair_win=won_by_planning)))]
