"""The guided start: it points out each kind of move once, on the player's own game."""

from game.cards import Move, Position
from game.games import GAMES
from game.scenes.parts.dialog import Action
from game.scenes.parts.hud import Notice
from game.view.design import design_of

_MOST_MOVES = 30


class Guide:
    def __init__(self, position: Position) -> None:
        self._design = design_of(GAMES[position.game])
        self._unlearnt = set(self._design.lessons)
        self._moves = 0
        self.notice: Notice | None = None
        self.move: Move | None = None
        self._teach(position)

    def follow(self, move: Move | None, position: Position) -> None:
        """Takes in a move, or with None any other change to the position."""
        if not self.move:
            self._stop()
            return
        if move:
            self._unlearnt.discard(move.route)
            self._moves += 1
        self._teach(position)

    def _teach(self, position: Position) -> None:
        lessons = self._design.lessons
        # A move already learnt is still shown when it is the only way on to one that is not.
        ranked = sorted(lessons, key=lambda route: route not in self._unlearnt)
        moves = [move for route in ranked for move in position.legal_moves() if move.route == route]
        if self._unlearnt and moves and self._moves < _MOST_MOVES:
            self.move, skip = moves[0], Action("Skip", "close", self._stop)
            self.notice = Notice(lessons[self.move.route], [skip], urges=False)
        else:
            self.move = None
            self.notice = Notice(self._design.parting_advice, [Action("OK", "check", self._stop)])

    def _stop(self) -> None:
        self.notice = self.move = None
