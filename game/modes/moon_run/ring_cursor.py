"""A run's ring is played by its piles: a tap on one tries the turned card there."""

from collections.abc import Hashable, Iterator

from pygame import Rect

from game.cards import TABLEAU, WASTE, Move, Place
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Press
from game.table.cursor import Cursor
from game.table.hand import Request, Tap
from game.view.board import Board, Slot


class RingCursor(Cursor):
    def __init__(self, board: Board) -> None:
        super().__init__(board, Tap(plays=False))

    def press(self, press: Press, now: float) -> Request:
        slot = self._board.slot_at(press.at)
        if slot and slot[0].kind == TABLEAU:
            return self.confirm(slot[0], now)
        return super().press(press, now)

    def invites(self, slot: Slot) -> bool:
        return slot[0].kind == TABLEAU or super().invites(slot)

    def confirm(self, place: Place, now: float) -> Request:
        self.hand.let_go(now)
        return Move(WASTE, place) if place.kind == TABLEAU else super().confirm(place, now)

    def piles_in_play(self) -> list[Place]:
        return [place for place in super().piles_in_play() if place != WASTE]

    def stops(self) -> dict[Hashable, Rect]:
        """Every pile, even with the card lifted: to skip the others would give its place away."""
        return self.stops_at(self.piles_in_play())

    def targets(self) -> Iterator[tuple[Mark, Pose]]:
        """Finding the pile is the game, so none lights up."""
        return iter(())
