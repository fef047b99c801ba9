"""A layout gives every card of a position its pose. It is measured in card heights throughout."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import Rect

from game.cards import STOCK, Pile, Place, Position
from game.input.intents import Point
from game.text import Text
from game.view.pose import Pose

STRIP = 0.17
"""How much of a covered card must show for its rank and suit to be read."""
_HIDDEN_STRIP = 0.065
_THICKNESS, _CARDS_TO_A_LAYER = 0.008, 6


class Spot(NamedTuple):
    """Where a pile lies."""

    base: Pose
    """Of its bottom card."""
    room: float = 0.0
    """How far the pile may fan out below that card; with none it is squared up."""
    open_room: float = 0.0
    """How far it may while the player looks into it."""
    strip: float = STRIP
    spread: float = 0.0
    """The sideways step between a squared pile's top three cards."""
    sign: str = ""
    """The icon that its empty space shows."""
    top_badge: str = ""
    bottom_badge: str = ""
    """Marks the card that the next redeal brings up."""


class Caption(NamedTuple):
    rect: Rect
    words: Text


class Layout(NamedTuple):
    card: int
    """A card's height in pixels."""
    spots: dict[Place, Spot]
    moon: tuple[Point, ...] = ()
    """The outline of the shape on the table beneath the cards."""
    captions: Sequence[Caption] = ()
    moons: Rect | None = None
    """Where the redeals left are shown."""
    redeal_button: Rect | None = None
    hollow: Rect | None = None
    """Free room amid the cards. A layout that has some leaves its top corners free as well."""

    def poses(self, place: Place, pile: Pile, *, opened: bool = False) -> list[Pose]:
        spot = self.spots[place]
        if spot.room:
            offsets = [(0.0, down) for down in _fan(spot, pile, opened)]
        else:
            offsets = [_squared(spot, depth, len(pile)) for depth in range(len(pile))]
        return [
            spot.base.shifted(across * self.card, down * self.card)._replace(
                face=float(place != STOCK and not card.face_down)
            )
            for card, (across, down) in zip(pile, offsets, strict=False)
        ]

    def top(self, position: Position, place: Place) -> Pose:
        """The pose of a pile's top card, or of its empty space."""
        poses = self.poses(place, position.pile(place))
        return poses[-1] if poses else self.spots[place].base

    def is_tight(self, place: Place, pile: Pile) -> bool:
        """Whether the pile is too long for every card to be read until it is opened."""
        spot = self.spots[place]
        return bool(spot.room) and sum(_strips(pile, STRIP)) > spot.room + 0.01


def _strips(pile: Pile, strip: float) -> list[float]:
    return [_HIDDEN_STRIP if card.face_down else strip for card in pile[:-1]]


def _fan(spot: Spot, pile: Pile, opened: bool) -> list[float]:
    strips = _strips(pile, spot.strip)
    room = max(spot.room, spot.open_room) if opened else spot.room
    # A marked bottom card stays readable, however tight the rest must be.
    kept = strips[:1] if spot.bottom_badge else []
    rest = strips[len(kept) :]
    squeeze = min(1.0, (room - sum(kept)) / sum(rest)) if rest else 1.0
    return list(accumulate([0.0, *kept, *(strip * squeeze for strip in rest)]))


def _squared(spot: Spot, depth: int, count: int) -> tuple[float, float]:
    if spot.spread:
        return spot.spread * max(0, depth - max(0, count - 3)), 0.0
    thickness = _THICKNESS * (depth // _CARDS_TO_A_LAYER)
    return -thickness / 2, -thickness
