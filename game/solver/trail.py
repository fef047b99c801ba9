"""How a search remembers the way to each board."""

from game.solver.strategy import AnyMove

Trail = tuple["Trail[AnyMove]", tuple[AnyMove, ...]] | None
"""The moves to a board as a linked list, newest first, so that boards share their common start."""


def unwind(trail: Trail[AnyMove]) -> list[AnyMove]:
    """The moves of a trail, in the order of play.

    >>> unwind(((None, ("first", "second")), ("third",)))
    ['first', 'second', 'third']
    """
    moves: list[AnyMove] = []
    while trail:
        trail, latest = trail
        moves[:0] = latest
    return moves
