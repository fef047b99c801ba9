"""The hand that holds a card. Drags, taps and the cursor all end here, in a Move or a refusal."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.cards import FOUNDATION, Move, Pile, Place
from game.engine.draw.pose import Pose, clamp
from game.engine.input.intents import Point
from game.engine.text import Text, tr
from game.table import shortcuts
from game.view.board import Board, Slot


class NoMove(NamedTuple):
    """The player chose a card that has nowhere to go or, if not `lifted`, that cannot be lifted."""

    place: Place
    why: Text
    lifted: bool = True


Request = Move | NoMove | Text | None
"""The result of an input: a move to try, the reason why there is none, or None for nothing yet."""


class Tap(NamedTuple):
    """What a tap does with a card that can move."""

    plays: bool = True
    """Whether it plays one that has a single place to go. Otherwise it only lifts."""
    prefers_up: bool = False
    """Whether it plays the card to a foundation even if other piles would take it too."""
    by_cursor: bool = False
    """Whether Enter or the pad's button plays as a tap does. Otherwise it only lifts."""


_ENOUGH_OVERLAP = 0.14
_REACH = 1.1
"""How near a pile a card must be dropped to go there, in card heights."""
_MOST_TILT = 12


@dataclass
class _Grip:
    """A press that began on the held cards and has not ended."""

    pressed: Point
    at: Point
    was_held: bool
    again: bool
    """Whether it is the second half of a double-click."""
    farthest: float = 0.0
    tilt: float = 0.0


class Hand:
    """The cards that are lifted or being dragged, and what letting go of them would mean."""

    def __init__(self, board: Board, tap: Tap) -> None:
        self._board, self.tap = board, tap
        self._held: Slot | None = None
        self._whole_pile = False
        self._grip: _Grip | None = None

    @property
    def source(self) -> Place | None:
        return self._held[0] if self._held else None

    @property
    def dragging(self) -> bool:
        return self._grip is not None

    @property
    def has_wandered(self) -> bool:
        """Whether the press has moved far enough to be a drag. Unsteady hands move during a tap."""
        return self._grip is not None and self._grip.farthest > self._wander

    @property
    def _wander(self) -> float:
        return max(24 * self._board.look.density, self._board.layout.card * 0.2)

    @property
    def moves(self) -> dict[Place, Move]:
        """The held cards' moves, by target. From a run, each target takes as many as it can."""
        return {move.target: move for move in self._choices()}

    @property
    def can_take_fewer(self) -> bool:
        """Whether the cursor holds a run, and some target would also take a shorter part."""
        return self._whole_pile and len(self._choices()) > len(self.moves)

    def _choices(self) -> list[Move]:
        most = len(self.cards)
        least = 1 if self._whole_pile else most
        moves = self._board.position.card_moves() if self._held else ()
        return [
            move for move in moves if move.source == self.source and least <= move.cards <= most
        ]

    @property
    def cards(self) -> Pile:
        return self._board.position.pile(self._held[0])[self._held[1] :] if self._held else ()

    def press(self, slot: Slot | None, at: Point, again: bool, now: float) -> Request:
        if slot and (move := self._move_to(slot[0])):
            return move
        was_held = slot is not None and slot == self._held
        self.let_go(now)
        if not slot or slot[1] < 0:
            return None
        place, depth = slot
        if why := self._board.position.why_not_lift(place, len(self._board.poses(place)) - depth):
            return NoMove(place, why, lifted=False)
        self._held, self._grip = slot, _Grip(at, at, was_held, again)
        self._carry()
        return None

    def aim(self, at: Point) -> None:
        if grip := self._grip:
            swing = 25 * (at[0] - grip.at[0]) / self._board.layout.card
            grip.tilt = max(-_MOST_TILT, min(_MOST_TILT, grip.tilt + swing))
            grip.at, grip.farthest = at, max(grip.farthest, math.dist(at, grip.pressed))
            self._carry()

    def steady(self) -> bool:
        """Lets the tilt die down by one step, and says whether there was any."""
        if not self._grip or not self._grip.tilt:
            return False
        self._grip.tilt = self._grip.tilt * 0.86 if abs(self._grip.tilt) > 0.3 else 0.0
        self._carry()
        return True

    def release(self, at: Point, now: float) -> Request:
        self.aim(at)
        grip, held, height = self._grip, self._held, self._board.layout.card
        if not grip or not held:
            return None
        overlaps = self._overlaps() if math.dist(at, grip.pressed) > self._wander else {}
        # Try the piles that take the card first. Only then may a drop on the wrong foundation be
        # redirected to the right one.
        for place in sorted(overlaps, key=lambda place: place not in self.moves):
            if move := self._move_to(place):
                return move
        at_home = self._board.poses(held[0])[held[1]].covers(at, height)
        if not self.has_wandered or (at_home and grip.farthest < height):
            return self._tap(grip, now)
        if not overlaps and not at_home and (move := self._move_to(self._nearest())):
            return move
        moves = [Move(held[0], place, len(self.cards)) for place in overlaps if not at_home]
        self.let_go(now)
        return moves[0] if moves else None

    def pick_up(self, place: Place, now: float) -> Request:
        """Lifts or drops cards with the cursor.

        The cursor picks a pile and not a card, so the target decides how much of a run is moved.
        """
        if place in self.moves:
            return self.moves[place]
        was_held = place == self.source
        if was_held and self._held and self.can_take_fewer:
            self._held = place, self._held[1] + 1
            self._board.show(self._board.position, now)
            self._carry()
            return None
        self.let_go(now)
        if was_held:
            return None
        if why := self._board.position.why_not_lift(place):
            return NoMove(place, why, lifted=False)
        height = len(self._board.poses(place))
        self._held, self._whole_pile = (place, 0), True
        self._held = place, height - max((move.cards for move in self.moves.values()), default=1)
        if not self.moves:
            return self._no_place(now)
        if self.tap.by_cursor and (move := self._only_choice()):
            return move
        self._carry()
        return None

    def peek(self, place: Place, now: float) -> None:
        """Spreads out a tight pile, unless a card is already being dragged away."""
        if not self._grip or self._grip.farthest < self._board.layout.card * 0.2:
            self._board.open(place, now)
            self._carry()

    def let_go(self, now: float) -> None:
        """Whatever is held glides back."""
        if self._held:
            self.empty()
            self._board.show(self._board.position, now)

    def empty(self) -> None:
        self._held, self._grip, self._whole_pile = None, None, False

    def _upward(self) -> list[Move]:
        return [move for move in self.moves.values() if move.target.kind == FOUNDATION]

    def _only_choice(self) -> Move | None:
        moves, upward = list(self.moves.values()), self._upward()
        open_to_it = upward if self.tap.prefers_up and upward else moves
        choices = {self._board.position.choice(move.target) for move in open_to_it}
        return (upward or moves)[0] if len(choices) == 1 else None

    def _move_to(self, place: Place) -> Move | None:
        """The held cards' move to a pile. Choosing any foundation means the one that fits."""
        stands_in = place.kind == FOUNDATION and self.source and self.source.kind != FOUNDATION
        return self.moves.get(place) or next(iter(self._upward() if stands_in else ()), None)

    def _tap(self, grip: _Grip, now: float) -> Request:
        if self.tap.plays and (only := self._only_choice()):
            return only
        if grip.was_held and (self._upward() or (grip.again and self.moves)):
            return shortcuts.best(self._board.position, self.moves.values())
        if grip.was_held:
            self.let_go(now)
            return None
        if self.tap.plays and not self.moves:
            return self._no_place(now)
        self._grip = None
        self._carry()
        return None

    def _no_place(self, now: float) -> NoMove:
        assert self.source
        why = tr("The {card} has nowhere to go yet.", card=self.cards[0].name)
        no_move = NoMove(self.source, why)
        self.let_go(now)
        return no_move

    def _poses(self) -> list[Pose]:
        if not self._held:
            return []
        height, grip = self._board.layout.card, self._grip
        home = self._board.poses(self._held[0])[self._held[1] :]
        if not grip:
            return [pose.shifted(0, height * 0.05)._replace(lift=1) for pose in home]
        # A tilted card rights itself as it leaves its pile.
        upright = clamp(grip.farthest / height - 0.2)
        angle = home[0].angle * (1 - upright) + (grip.tilt if len(home) == 1 else 0)
        dx, dy = grip.at[0] - grip.pressed[0], grip.at[1] - grip.pressed[1]
        angle = home[0].angle if self._board.look.reduced_motion else angle
        return [Pose(pose.x + dx, pose.y + dy, angle, lift=1) for pose in home]

    def _carry(self) -> None:
        self._board.hold(self.cards, self._poses())

    def _nearest(self) -> Place:
        """The pile meant by a drop that covers none. A drop below a column means that column.

        A drop far from every pile returns the card's own pile, so that a drag can be cancelled.
        """
        assert self.source
        layout, (x, y) = self._board.layout, self._poses()[0].centre

        def distance(place: Place) -> float:
            spot = layout.spots[place]
            top = [spot.base, *self._board.poses(place)][-1]
            is_below = spot.room and not spot.base.angle and y > top.y and not layout.moon
            return abs(x - top.x) + layout.card / 2 if is_below else math.dist((x, y), top.centre)

        place = min([self.source, *self._board.targets()], key=distance)
        return place if distance(place) < layout.card * _REACH else self.source

    def _overlaps(self) -> list[Place]:
        """The other piles that the carried card lies well over, the most covered first."""
        height = self._board.layout.card
        carried = self._poses()[0]
        points = carried.spread(height * 0.9, 8)
        covered: Counter[Place] = Counter()
        for place in self._board.targets():
            poses = {self._board.layout.spots[place].base, *self._board.poses(place)}
            near = [pose for pose in poses if math.dist(pose.centre, carried.centre) < height * 1.4]
            if near and place != self.source:
                covered[place] = sum(any(p.covers(at, height) for p in near) for at in points)
        return [place for place, n in covered.most_common() if n >= _ENOUGH_OVERLAP * len(points)]
