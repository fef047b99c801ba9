"""Pointer and keys on the open hand."""

from game.cards import Place
from game.modes.moon_run.open_hand import HAND
from game.table.cursor import PileInput


class HandInput(PileInput):
    def piles_in_play(self) -> list[Place]:
        """The hand comes first. The ring is included so that speech can read its piles."""
        held = [place for place in self._board.places(HAND) if self._board.position.pile(place)]
        return held + self._board.targets()
