"""Circle Eight's book of deals."""

from random import Random

from game.cards import REDEAL, Move, Position
from game.solver import solve
from game.solver.habits import ideas
from game.solver.recipe import Recipe, by_wins

_STATES = 20_000


def won_by_planning(start: Position) -> list[Move]:
    """A win that needs no luck, for a deal that is lost by always playing a card that fits.

    In the first pass it plays every card that fits, since a player cannot yet know when to hold one
    back. The second pass is solved, since by then every card has been seen. Returns no moves if the
    deal is won without planning, or if no such win is found.
    """
    first_pass, halfway = _always_playing(start)
    if not halfway.waste or _always_playing(second := halfway.after(REDEAL))[1].is_won:
        return []
    plan = solve(second, states=_STATES).moves
    return [*first_pass, REDEAL, *plan] if plan else []


def _always_playing(position: Position) -> tuple[list[Move], Position]:
    """Plays every card that fits until the pass ends. Returns the moves and the last position."""
    moves = []
    while (move := next(ideas(position, Random(0)), (REDEAL,))[0]) != REDEAL:
        moves.append(move)
        position = position.after(move)
    return moves, position


_EASY, _MEDIUM, _HARD = by_wins((400, 300, 300), easy=18, medium=(6, 12))
RECIPES = [Recipe((_EASY, _MEDIUM, _HARD._replace(fair_win=won_by_planning)))]
