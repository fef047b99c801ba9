"""Telling a press that was meant from one that repeats the last by accident."""

import math
from enum import Enum, auto

from game.cards import DRAW, REDEAL, WASTE, Move, Place, Position

_QUICKEST_TWO_CLICKS = 0.18
"""Seconds after a press that played a card, within which a second press is ignored."""
_SLOWEST_DOUBLE_CLICK = 0.4
"""The same where there is no Undo, since a slip costs more there."""
_SLOWEST_SECOND_TAP = 1.5
"""Seconds within which a tap on the card's new pile counts as part of the same move."""


class _Gesture(Enum):
    PRESS = auto()
    TAP = auto()
    DRAG = auto()


class RepeatFilter:
    """Remembers the last press and the last move, and judges the next press by them.

    People double-click where one click is enough. Many also tap a card and then its destination,
    although the first tap has already sent it there.
    """

    def __init__(self) -> None:
        self._last_move: Move | None = None
        self._pressed_at, self._gesture = -math.inf, _Gesture.PRESS
        self._moved_by: _Gesture | None = None
        """What the last press had become when it made a move, if it made one."""
        self._is_double = self._doubles_a_move = self._names_the_target = False

    def press(self, now: float, *, again: bool = False, on: Place | None = None) -> None:
        """Call for each press of the pointer, a key or the pad, before acting on it."""
        is_soon = self._moved_by is _Gesture.TAP and now < self._pressed_at + _SLOWEST_SECOND_TAP
        self._names_the_target = bool(is_soon and self._last_move and on == self._last_move.target)
        self._is_double, self._doubles_a_move = again, again and self._clicked_a_card
        self._pressed_at, self._gesture, self._moved_by = now, _Gesture.PRESS, None

    def release(self, *, dragged: bool) -> None:
        """Call when a card is let go, before acting on it. A drag is always meant."""
        self._gesture = _Gesture.DRAG if dragged else _Gesture.TAP
        if dragged:
            self._names_the_target = False

    def moved(self, move: Move) -> None:
        self._last_move, self._moved_by = move, self._gesture

    @property
    def _clicked_a_card(self) -> bool:
        return self._moved_by in (_Gesture.PRESS, _Gesture.TAP)

    def is_a_bounce(self, now: float, *, has_undo: bool) -> bool:
        """Whether to ignore the second press of a double-click, so that it plays only one card."""
        if not self._clicked_a_card or (has_undo and self._last_move == DRAW):
            return False
        soonest = _QUICKEST_TWO_CLICKS if has_undo else _SLOWEST_DOUBLE_CLICK
        return now < self._pressed_at + soonest

    @property
    def needs_no_refusal(self) -> bool:
        """Whether this press only finishes the gesture that made the last move."""
        return self._doubles_a_move or self._names_the_target

    def would_send_back(self, move: Move) -> bool:
        last = self._last_move
        back = last and Move(last.target, last.source, last.cards)
        return self._names_the_target and move == back

    def would_spend_twice(self, move: Move, position: Position) -> bool:
        """A double-click must not use up two shuffles, or deal onto the piles twice."""
        is_costly = move == REDEAL or (move == DRAW and WASTE not in position.places())
        return is_costly and self._is_double and move == self._last_move
