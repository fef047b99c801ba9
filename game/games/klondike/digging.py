"""An easier Klondike, in which all that matters is how far each pile has been dug.

Any card of the talon may be played at any time. A card goes up as soon as it and the lower ones of
its suit are dug out, even from inside a run. Cards of the talon and of the foundations may be
borrowed to build on, and given back. Every real game is also a game here, so a loss is a true loss.
"""

from game.cards import KING
from game.games.klondike.packed import RANK, SUIT_CARDS, PackedBoard, Setup, each
from game.solver.budget import Budget

_TWIN_COUNTS = (0, 1, 1, 2)


class Digging:
    def __init__(self, setup: Setup, start: PackedBoard, budget: Budget) -> None:
        self._setup, self._budget = setup, budget
        self._tableau = start.shown | start.hidden
        self._answers: dict[int, bool] = {0: False}

    def is_lost(self, feet: int, hidden: int) -> bool:
        """For a board that follows from the start. False also if the budget runs out first."""
        if feet not in self._answers:
            if not self._budget.spend():
                return False
            self._answers[feet] = not self._has_room(feet, feet | hidden) or all(
                self._loses(foot, feet, hidden) for foot in each(feet)
            )
        return self._answers[feet]

    def _loses(self, leaving: int, feet: int, hidden: int) -> bool:
        run, foot = self._setup.under[leaving]
        return self.is_lost(feet ^ leaving | foot, hidden ^ run)

    def _has_room(self, feet: int, buried: int) -> bool:
        """Whether each card that is dug out and cannot go up has something to lie on."""
        up = sum(suit & ((left := suit & buried) & -left) - 1 for suit in SUIT_CARDS)
        staying = self._tableau & ~buried & ~up
        piles = feet.bit_count()
        for lane in (0, 2):
            loose = 0
            for at in range(lane, RANK * KING, RANK):
                loose = max(loose - _TWIN_COUNTS[feet >> at & 3], _TWIN_COUNTS[staying >> at & 3])
                if loose + _TWIN_COUNTS[buried >> at & 3] > 2:
                    return False
            piles += loose
        return piles <= self._setup.piles
