"""Sharing the window between the cards, the counters, the table's voice and the button bar."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Rect

from game.view.design import Design
from game.view.layout import Layout
from game.view.look import Look

_BAR, _CORNER, _SIDE, _STRIP, _LEAST_HOLLOW = 52, (176, 78), 192, 104, (290, 84)
"""In the frame's own points."""
_WORTH_A_LOPSIDED_TABLE = 1.12


class Frame(NamedTuple):
    layout: Layout
    unit: float
    bar: Rect
    corners: tuple[Rect, Rect]
    voice: Rect
    """Where the table speaks, clear of every card."""

    def side_of(self, rect: Rect) -> Literal["left", "right"]:
        return "left" if rect.centerx < self.bar.centerx else "right"


@lru_cache(maxsize=4)
def frame_for(design: Design, options: tuple[str, ...], look: Look) -> Frame:
    """Whichever way of sharing the window gives the largest cards."""
    window, short = Rect((0, 0), look.size), min(look.size)
    # Fingers do not shrink with the screen, so on a small one the bar takes a larger share.
    unit = (
        max(short * (0.092 if look.tall else 0.0704), min(_BAR * look.density, short * 0.1)) / _BAR
    )
    bar = Rect(0, 0, window.width, round(_BAR * unit)).move_to(bottom=window.bottom)
    felt = Rect(0, 0, window.width, bar.top)
    inner = felt.inflate(-28 * unit, -16 * unit)
    corner = Rect(inner.topleft, (_CORNER[0] * unit, _CORNER[1] * unit))
    corners = corner, corner.move_to(right=inner.right)

    def arranged(area: Rect) -> Layout:
        return design.arrange(area, options, look.left_handed)

    hollow = (whole := arranged(felt)).hollow
    if (
        hollow
        and not look.tall
        and hollow.contains(_least_hollow(unit).move_to(center=hollow.center))
    ):
        return Frame(whole, unit, bar, corners, hollow)

    strip = Rect(0, 0, min(inner.width, 620 * unit), _STRIP * unit).move_to(
        midbottom=inner.midbottom
    )
    between = Rect(0, corner.bottom, felt.width, strip.top - corner.bottom)
    best = Frame(arranged(between), unit, bar, corners, strip)
    if look.tall:
        return best

    side = Rect(0, 0, (_SIDE - 14) * unit, inner.bottom - corner.bottom - 10 * unit)
    side.bottomright = inner.bottomright
    side.left = inner.left if look.left_handed else side.left
    middle = arranged(felt.inflate(-2 * _SIDE * unit, 0))
    if middle.card > best.layout.card:
        best = Frame(middle, unit, bar, corners, side)

    # A wide game can have the far side too, if all the words move into one column.
    wide = felt.inflate(-_SIDE * unit, 0)
    wide.left = felt.right - wide.width if look.left_handed else 0
    if (lopsided := arranged(wide)).card > best.layout.card * _WORTH_A_LOPSIDED_TABLE:
        first = corners[0 if look.left_handed else 1]
        second = first.move(0, first.height + 8 * unit)
        voice = side.clip(side.move(0, second.bottom - first.bottom))
        best = Frame(lopsided, unit, bar, (first, second), voice)
    return best


def _least_hollow(unit: float) -> Rect:
    return Rect(0, 0, _LEAST_HOLLOW[0] * unit, _LEAST_HOLLOW[1] * unit)
