"""What a game needs besides its rules in order to be shown: the DESIGN of its `table.py`."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.cards import Position
from game.cards.parts import table_part
from game.engine.draw.look import Look
from game.engine.draw.pose import Pose
from game.engine.input.intents import Point
from game.engine.text import Text, tr, tr_plural
from game.view.layout import Layout

Arrange = Callable[[Rect, tuple[str, ...], bool], Layout]
"""Makes a layout from an area, the game's options, and whether the player is left-handed."""

Dance = Callable[[float, float], Pose]
"""A card's pose in the win celebration, on a floor that runs from -1 to 1 both ways.

It is given the card's place in the line, from 0 up to 1, and how much of the dance is still to
come, from 1 down to 0. The pose at 0 is the picture that stays. A card should keep one angle
throughout, since there is no time in a frame to turn 52 cards smoothly.
"""

_MUCH_LARGER = 1.25


def round_the_clock(turns: float, radius: float, middle: Point = (0, 0)) -> Pose:
    """A pose that stands on a circle, `turns` of the way clockwise from the top."""
    angle, (x, y) = turns * math.tau, middle
    return Pose(x + radius * math.sin(angle), y - radius * math.cos(angle), turns * 360)


def _ring_dance(place: float, to_come: float) -> Pose:
    return round_the_clock(
        place, 0.7 + 0.15 * to_come * math.sin(place * math.tau * 5 + to_come * 30)
    )


def _cards_left(position: Position) -> Text:
    return tr_plural("{count} card left", "{count} cards left", position.cards_left)


def _redeals_left(count: int) -> Text:
    return (
        tr_plural("{count} more pass", "{count} more passes", count) if count else tr("Last pass")
    )


class Rule(NamedTuple):
    picture: str
    """Words to draw in a row: a card such as 7H, # for a back, or an icon's name."""
    words: Text


@dataclass(frozen=True, eq=False)
class Design:
    tagline: Text
    arrange: Arrange
    rules: tuple[Rule, ...]
    """At most four, for the help page."""
    lessons: Mapping[str, Text]
    """What the guided start says about each route, such as "tf", the most important first."""
    parting_advice: Text
    dance: Dance = _ring_dance
    still_to_do: Callable[[Position], Text] = _cards_left
    redeals_left: Callable[[int], Text] = _redeals_left
    shows_seen_cards: bool = False
    """Whether the waste, and the stock once seen, are laid out in order beside the piles."""
    goal: Text | None = None
    """The game's aim, which the guided start shows as a title if its lessons leave that unclear."""
    upright: Arrange | None = None
    """For a game whose cards lean: a layout in which they do not."""
    ending: Callable[[Position], "Design"] | None = None
    """Gives a design for a position near the end, as in a puzzle, whose cards can be larger."""

    def laid_out(self, area: Rect, options: tuple[str, ...], look: Look) -> Layout:
        """Uses the upright layout on request, or if it gives a squarish window far larger cards."""
        usual = self.arrange(area, options, look.left_handed)
        upright = self.upright(area, options, look.left_handed) if self.upright else usual
        fills = look.size[0] < 1.5 * look.size[1] and upright.card > usual.card * _MUCH_LARGER
        return upright if look.upright or fills else usual


def design_of(kind: type[Position]) -> Design:
    design: Design = table_part(kind).DESIGN
    return design


def ending_design(start: Position) -> Design:
    design = design_of(type(start))
    return design.ending(start) if design.ending else design


class Sheet:
    """A drawing measured in card heights, as large as fits an area and centred in it."""

    def __init__(self, area: Rect, width: float, height: float) -> None:
        self.card = max(8, int(min(area.width / width, area.height / height)))
        self._middle = area.center

    def pose(self, x: float, y: float, angle: float = 0) -> Pose:
        return Pose(self._middle[0] + x * self.card, self._middle[1] + y * self.card, angle)

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        rect = Rect(0, 0, width * self.card, height * self.card)
        return rect.move_to(center=self.pose(x, y).centre)
