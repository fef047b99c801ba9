"""The keys that read the table aloud."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.cards import FOUNDATION, Place
from game.engine.input.intents import Command, Intent
from game.engine.text import Text, tr

if TYPE_CHECKING:
    from game.table.scene import Table


class ReadAloud:
    """Speaks the pile under the cursor, the top cards or the possible moves."""

    def __init__(self, table: "Table") -> None:
        self._table, self._stage = table, table.stage
        self._offered: object = None
        """The position and the cursor's pile when the moves were last read aloud."""

    def read(self, what: Intent) -> None:
        table = self._table
        if self._stage.to_say is None:
            return
        if what is Command.READ_MOVES:
            self._stage.say(*self._moves())
        elif what is Command.READ_PILE and isinstance(place := table.cursor(), Place):
            self._stage.say(*table.reader.pile(place))
        else:
            self._stage.say(*table.reader.tops())

    def _moves(self) -> list[Text]:
        """The possible moves, for speech.

        The cursor goes to the pile that is read first, and each further press starts one pile on.
        """
        table, offers = self._table, dict[Hashable, list[Text]]()
        position, held = table.display.position, table.hand.source
        for move in sorted(position.card_moves(), key=lambda move: move.target.kind != FOUNDATION):
            if held in (None, move.source):
                stop = move.source if move.source in table.stops() and not held else move.target
                words = tr(
                    "{pile}: {cards}", pile=position.name_of(stop), cards=position.describe(move)
                )
                offers.setdefault(stop, []).append(words)
        if not (stops := [*offers]):
            return [tr("No card can move yet.")]
        again = self._offered == (position, table.focus) and table.focus in stops
        first = (stops.index(table.focus) + 1) % len(stops) if again else 0
        table.focus, self._stage.by_cursor = stops[first], True
        self._offered = position, table.focus
        return [
            words for stop in stops[first:] + stops[:first] for words in dict.fromkeys(offers[stop])
        ]
