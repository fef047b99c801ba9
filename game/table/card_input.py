"""Pointer, keys and pad on the cards. Each way of playing a card ends in `attempt`."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.cards import DRAW, REDEAL, WASTE, Move, Place
from game.engine.input.intents import Aim, Command, Intent, Press, Release, Step
from game.engine.text import tr
from game.engine.ui.focus import in_turn
from game.table.hand import NoMove, Request
from game.table.read_aloud import ReadAloud
from game.table.repeats import RepeatFilter

if TYPE_CHECKING:
    from game.table.scene import Table


class CardInput:
    """The part of the table that turns intents into moves for its activity."""

    def __init__(self, table: "Table") -> None:
        self._table, self._stage, self._activity = table, table.stage, table.activity
        self.cursor = table.activity.cursor(table.board)
        self.repeats, self._read_aloud = RepeatFilter(), ReadAloud(table)

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was for the cards rather than for a button."""
        table, now, position = self._table, self._stage.now, self._table.display.position
        if isinstance(intent, Press):
            has_undo, slot = self._activity.can_undo_slips, table.board.slot_at(intent.at)
            if intent.again and self.repeats.is_a_bounce(now, has_undo=has_undo):
                return True
            self.repeats.press(now, again=intent.again, on=slot[0] if slot else None)
        elif isinstance(intent, Command):
            self.repeats.press(now)
        if not self._activity.my_turn:
            # Swallow a late Draw, which would otherwise press the button that has the focus.
            return intent is Command.DRAW and self._activity.is_playable
        match intent:
            case Command.READ_PILE | Command.READ_TOPS | Command.READ_MOVES:
                self._read_aloud.read(intent)
            case Command.SHUFFLE if table.frame.layout.redeal_button:
                self.shuffle()
            case Command.DRAW if DRAW.route in position.routes:
                table.focus = WASTE if WASTE in table.stops() else table.focus
                self.attempt(position.stock_move)
            case Press(at) if table.board.slot_at(at) or not table.button_at(at):
                self.attempt(self.cursor.press(intent, now))
            case Release(at) if table.hand.dragging:
                self.repeats.release(dragged=table.hand.has_wandered)
                self.attempt(table.hand.release(at, now))
            case Aim():
                self.cursor.aim(intent, now)
                return table.hand.dragging
            case Command.CONFIRM if isinstance(place := table.cursor(), Place):
                self._confirm(place)
            case _:
                return False
        return True

    def follow(self, step: Step, before: Hashable) -> None:
        """Call after an arrow key or the pad has moved the cursor.

        It opens the pile under the cursor. If a card is held and the cursor found no pile in that
        direction, it goes to the next of the card's targets instead.
        """
        table = self._table
        if not table.hand.source:
            table.board.open(
                table.focus if isinstance(table.focus, Place) else None, self._stage.now
            )
        elif table.cursor() == before:
            table.focus = in_turn(list(table.stops()), before, step.dx + step.dy)

    def shuffle(self) -> None:
        self.attempt(REDEAL)

    def attempt(self, request: Request) -> None:
        hand = self._table.hand
        if isinstance(request, Move):
            if self.repeats.would_send_back(request):
                hand.let_go(self._stage.now)
            elif not self.repeats.would_spend_twice(request, self._table.display.position):
                self.repeats.moved(request)
                self._activity.play(request)
        elif isinstance(request, NoMove):
            if not self.repeats.needs_no_refusal:
                self._activity.refuse_card(request)
        elif request:
            self._activity.refuse(request)
        elif hand.source:
            self._table.spectacle.sound("lift")
            self._stage.say(tr("Picked up: {card}", card=hand.cards[0].name))

    def _confirm(self, place: Place) -> None:
        table, hand = self._table, self._table.hand
        source, hinted = hand.source, self._activity.pointed_out
        self.attempt(request := self.cursor.confirm(place, self._stage.now))
        if source or not hand.source:
            table.focus = source or place
        elif hinted and hinted.source == place and hinted.target in hand.moves:
            table.focus = hinted.target
        else:
            table.focus = self.cursor.likeliest_target()
        if source and not (request or hand.source):
            self._stage.say(tr("Put back"))
