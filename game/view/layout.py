"""A layout gives every card of a position its pose. It is measured in card heights throughout."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

from pygame import Rect

from game.cards import STOCK, Card, Pile, Place
from game.engine.draw.pose import Pose
from game.engine.input.intents import Point
from game.engine.text import Text

STRIP = 0.17
"""How much of a covered card must show for its rank and suit to be read."""
_HIDDEN_STRIP, _HIDDEN_EDGE, _FOLDED = 0.065, 0.042, 0.025
_THICKNESS, _CARDS_TO_A_LAYER = 0.008, 6


class Spot(NamedTuple):
    """Where a pile lies."""

    base: Pose
    """The pose of its bottom card."""
    room: float = 0.0
    """How far the pile may fan out below that card; with none it is squared up."""
    open_room: float = 0.0
    """How far it may fan out while the player has it spread open."""
    strip: float = STRIP
    spread: float = 0.0
    """The sideways step between a squared pile's top three cards."""
    packet: int = 0
    """If not 0, the pile steps sideways after every so many cards, and not at its top three."""
    is_joined: Callable[[Card, Card], bool] | None = None
    """Whether two neighbouring cards form a run. A crowded pile hides the middle of a run first."""
    sign: str = ""
    """The icon that its empty space shows."""
    top_badge: str = ""
    bottom_badge: str = ""
    """Marks the card that the next redeal brings up."""


class Caption(NamedTuple):
    rect: Rect
    words: Text


class Layout(NamedTuple):
    """Where every pile of a game lies, and what is written on the felt."""

    card: int
    """A card's height in pixels."""
    spots: dict[Place, Spot]
    """A pile that will stay empty for the rest of the game needs no spot."""
    moon: tuple[Point, ...] = ()
    """The outline of the shape on the table beneath the cards."""
    captions: Sequence[Caption] = ()
    moons: Rect | None = None
    """Where the redeals left are shown."""
    redeal_button: Rect | None = None
    hollow: Rect | None = None
    """Free room among the cards, for the message panel. The top corners must then be free too."""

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

    def reach(self, middle: float) -> float:
        """How far to either side any pile or caption goes."""
        edges: list[float] = [x for rect, _ in self.captions for x in (rect.left, rect.right)]
        for spot in self.spots.values():
            spread = spot.spread * self.card * 2
            edges += (x + by for x, _ in spot.base.spread(self.card, 2) for by in (0, spread))
        return max(abs(x - middle) for x in edges)

    def leaves_free(self, rects: Sequence[Rect]) -> bool:
        """Whether no pile's bottom card reaches into them."""
        points = [at for spot in self.spots.values() for at in spot.base.spread(self.card, 2)]
        return not any(rect.collidepoint(at) for rect in rects for at in points)

    def is_tight(self, place: Place, pile: Pile) -> bool:
        """Whether the pile is too long for every card to be read until it is opened."""
        spot = self.spots[place]
        return bool(spot.room) and sum(_strips(pile, STRIP, _HIDDEN_EDGE)) > spot.room + 0.01


def _strips(pile: Pile, face_up: float, face_down: float) -> list[float]:
    return [face_down if card.face_down else face_up for card in pile[:-1]]


def _fan(spot: Spot, pile: Pile, opened: bool) -> list[float]:
    """How far down each card lies. A long pile first hides what the player need not read."""
    room = max(spot.room, spot.open_room) if opened else spot.room
    loose, strips = _strips(pile, spot.strip, _HIDDEN_STRIP), _strips(pile, STRIP, _HIDDEN_EDGE)
    if sum(strips) <= room + 1e-9:
        share = min(1.0, (room - sum(strips)) / max(sum(loose) - sum(strips), 1e-9))
        strips = [least + (most - least) * share for most, least in zip(loose, strips, strict=True)]
        return list(accumulate([0.0, *strips]))
    # Half a rank is unreadable, so some cards shrink to a thin edge and the rest keep their room.
    order, count = _folding_order(spot, pile, opened), 0
    while count < len(order) and sum(strips) + min(count * _FOLDED, room / 4) > room:
        strips[order[count]], count = 0.0, count + 1
    edge = min(_FOLDED, (room - sum(strips)) / count)
    return list(accumulate([0.0, *(strip or edge for strip in strips)]))


def _folding_order(spot: Spot, pile: Pile, opened: bool) -> list[int]:
    """The order in which to hide a crowded pile's cards, as depths.

    The middle of a run goes first, since its two ends imply it. Then the deepest cards go.
    """
    joins = starmap(spot.is_joined, pairwise(pile)) if spot.is_joined and not opened else ()
    inside = [depth for depth, pair in enumerate(pairwise(joins), 1) if all(pair)]
    # A marked bottom card stays readable, however tight the rest must be.
    return [*dict.fromkeys([*inside, *range(1 if spot.bottom_badge else 0, len(pile) - 1)])]


def _squared(spot: Spot, depth: int, count: int) -> tuple[float, float]:
    if spot.packet:
        return spot.spread * (depth // spot.packet), 0.0
    if spot.spread:
        return spot.spread * max(0, depth - max(0, count - 3)), 0.0
    thickness = _THICKNESS * (depth // _CARDS_TO_A_LAYER)
    return -thickness / 2, -thickness
