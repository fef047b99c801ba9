"""The guided start: it points out each kind of move once, on the player's own game."""

from random import Random

from game.cards import Move, Position
from game.solver.habits import ideas
from game.table.controls import CLOSE_GUIDE, SKIP_GUIDE, Notice
from game.view.design import design_of

_MOST_MOVES = 30


class GuidedStart:
    def __init__(self, position: Position) -> None:
        self._design = design_of(type(position))
        self._unlearnt = set(self._design.lessons)
        self._moves = 0
        self.move = self._lesson(position)
        """The move to point out, or None once there is nothing more to teach."""

    @property
    def notice(self) -> Notice:
        if self.move:
            lesson = self._design.lessons[self.move.route]
            return Notice(lesson, (SKIP_GUIDE,), urges=False, title=self._design.goal)
        return Notice(self._design.parting_advice, (CLOSE_GUIDE,))

    def follow(self, move: Move | None, position: Position) -> None:
        """Call after a move, or with None after any other change to the position."""
        if move:
            self._unlearnt.discard(move.route)
            self._moves += 1
        self.move = self._lesson(position)

    def _lesson(self, position: Position) -> Move | None:
        if not self._unlearnt or self._moves >= _MOST_MOVES:
            return None
        # A move already learnt is still shown when it is the only way on to one that is not.
        routes = sorted(self._design.lessons, key=lambda route: route not in self._unlearnt)
        # Among moves of the same kind, prefer the one that the game's rules of thumb suggest.
        moves = [*(idea[0] for idea in ideas(position, Random(0))), *position.legal_moves()]
        return next((move for route in routes for move in moves if move.route == route), None)
