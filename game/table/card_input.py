"""Pointer, keys and pad on the cards. Each way of playing a card ends in `attempt`."""

import math
from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.cards import DRAW, FOUNDATION, REDEAL, WASTE, Move, Place
from game.engine.input.intents import Aim, Command, Intent, Press, Release, Step
from game.engine.text import Text, tr
from game.engine.ui.focus import in_turn
from game.table.hand import NoMove, Request

if TYPE_CHECKING:
    from game.table.scene import Table

_QUICKEST_TWO_CLICKS, _SLOWEST_DOUBLE_CLICK, _SLOWEST_SECOND_TAP = 0.18, 0.4, 1.5
"""Seconds after a press that played a card.

A second press within the first of these times is ignored, or within the second if there is no Undo.
Within the third, a tap on the card's new pile counts as part of the same move.
"""


class CardInput:
    """The part of the table that turns intents into moves for its activity."""

    def __init__(self, table: "Table") -> None:
        self._table, self._stage, self._activity = table, table.stage, table.activity
        self.cursor = table.activity.cursor(table.board)
        self.double_click = False
        """Whether the last input was the second click of a double-click."""
        self._last_move: Move | None = None
        self._moved_by_press = self._has_just_moved = False
        self._sent_by_a_tap = self._names_the_target = False
        self._pressed_at = -math.inf
        self._offered: object = None
        """The position and the cursor's pile when the moves were last read aloud."""

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was for the cards rather than for a button."""
        table, now, position = self._table, self._stage.now, self._table.display.position
        if isinstance(intent, Press) and self._is_a_bounce(intent):
            return True
        if isinstance(intent, Press | Command):
            self.double_click = isinstance(intent, Press) and intent.again
            self._names_the_target = isinstance(intent, Press) and self._is_on_the_target(intent)
            self._has_just_moved = self.double_click and self._moved_by_press
            self._moved_by_press, self._sent_by_a_tap, self._pressed_at = False, False, now
        if not self._activity.my_turn:
            # Swallow a late Draw, which would otherwise press the button that has the focus.
            return intent is Command.DRAW and self._activity.is_playable
        match intent:
            case Command.READ_PILE | Command.READ_TOPS | Command.READ_MOVES:
                self._read(intent)
            case Command.SHUFFLE if table.frame.layout.redeal_button:
                self.shuffle()
            case Command.DRAW if DRAW.route in position.routes:
                table.focus = WASTE if WASTE in table.stops() else table.focus
                self.attempt(position.stock_move)
            case Press(at) if table.board.slot_at(at) or not table.button_at(at):
                self.attempt(self.cursor.press(intent, now))
            case Release(at) if table.hand.dragging:
                is_click = not table.hand.has_wandered
                self._names_the_target &= is_click
                self.attempt(table.hand.release(at, now))
                self._moved_by_press &= is_click
                self._sent_by_a_tap = self._moved_by_press
            case Aim():
                self.cursor.aim(intent, now)
                return table.hand.dragging
            case Command.CONFIRM if isinstance(place := table.cursor(), Place):
                self._confirm(place)
            case _:
                return False
        return True

    def _is_a_bounce(self, press: Press) -> bool:
        """Whether to ignore this press, so that a double-click plays only one card.

        Without Undo a slip costs more, so a slower double-click counts too.
        """
        if self._activity.can_undo_slips:
            if self._last_move == DRAW:
                return False
            soonest = _QUICKEST_TWO_CLICKS
        else:
            soonest = _SLOWEST_DOUBLE_CLICK
        return press.again and self._moved_by_press and self._stage.now < self._pressed_at + soonest

    def _is_on_the_target(self, press: Press) -> bool:
        """Whether this press is on the pile to which the last tap has just sent a card.

        Many people tap a card and then its destination, not expecting one tap to be enough.
        """
        slot, last = self._table.board.slot_at(press.at), self._last_move
        is_soon = self._sent_by_a_tap and self._stage.now < self._pressed_at + _SLOWEST_SECOND_TAP
        return bool(is_soon and slot and last and slot[0] == last.target)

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
            if not self._is_echo(request):
                self._last_move, self._moved_by_press = request, True
                self._activity.play(request)
        elif isinstance(request, NoMove):
            # Show no refusal for the second click of a slow double-click, or for a tap on the pile
            # where the card has just landed.
            if not (self._has_just_moved or self._names_the_target):
                self._activity.refuse_card(request)
        elif request:
            self._activity.refuse(request)
        elif hand.source:
            self._table.spectacle.sound("lift")
            self._stage.say(tr("Picked up: {card}", card=hand.cards[0].name))

    def _is_echo(self, move: Move) -> bool:
        """Whether the move is an accidental repeat or reversal of the last one.

        A double-click must not use up two shuffles, or deal onto the piles twice. A tap on a card's
        new pile must not send the card back.
        """
        last = self._last_move
        if self._names_the_target and last and move == Move(last.target, last.source, last.cards):
            self._table.hand.let_go(self._stage.now)
            return True
        has_waste = WASTE in self._table.display.position.places()
        costly = move == REDEAL or (move == DRAW and not has_waste)
        return costly and self.double_click and move == self._last_move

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

    def _read(self, what: Intent) -> None:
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
