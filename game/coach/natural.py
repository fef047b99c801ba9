"""Reordering a known win so that it starts with a move that a person would choose."""

from itertools import islice
from random import Random

from game.cards import DRAW, REDEAL, Move, Position
from game.coach.notebook import Line
from game.solver.habits import ideas
from game.solver.rejoin import borrowed

_IDEAS_TRIED = 3
_MOVES_SEARCHED = 30
"""How many moves of the win are searched for a move. It is small, as this runs within a frame."""


def natural(position: Position, win: Line) -> Line:
    """Reorders a win to start with a rule-of-thumb move, if that does not make it longer."""
    for first, *_ in islice(ideas(position, Random(0)), _IDEAS_TRIED):
        if first == win[0] or first in (DRAW, REDEAL):
            break
        if line := _brought_forward(position, win, first):
            return line
        rest = borrowed(position.after(first), position, win) if win[0] == DRAW else None
        if rest and len(rest) < len(win):
            return (first, *rest)
    return win


def _brought_forward(position: Position, win: Line, move: Move) -> Line | None:
    if move not in win[:_MOVES_SEARCHED]:
        return None
    at, theirs, ours = win.index(move), position, position.after(move)
    for passed in win[:at]:
        if ours.why_not(passed):
            return None
        theirs, ours = theirs.after(passed), ours.after(passed)
    return (move, *win[:at], *win[at + 1 :]) if ours == theirs.after(move) else None
