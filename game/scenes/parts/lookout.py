"""Watching for a dead end, a little at each step, so that the search never costs a frame."""

from game.cards import Position

_LOOKS_A_STEP = 20


class Lookout:
    def __init__(self, position: Position) -> None:
        self._ways = None if position.is_won else position.ways_on()
        self.dead_end = False
        self.update()

    def update(self) -> bool:
        """Whether the dead end has been proven just now."""
        for _ in range(_LOOKS_A_STEP if self._ways else 0):
            way_on = next(self._ways or iter(()), None)
            if way_on is not False:
                self._ways, self.dead_end = None, way_on is None
                return self.dead_end
        return False
