"""Divides the window between the cards, the counters, the message panel and the button bar."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Rect

from game.engine.draw.look import Look
from game.engine.ui.spacing import cut_top
from game.view.design import Design
from game.view.layout import Layout

_BAR, _CORNER, _SIDE, _STRIP, _LEAST_HOLLOW = 52, (176, 78), 192, 104, (290, 84)
_WIDEST_SIDE, _TRAY = 330, 220
"""In points. `Frame.unit` converts them to pixels."""
_WORTH_A_LOPSIDED_TABLE = 1.08
_CARDS_KEEP = 0.88
_LEAST_AREA = (100, 100)
"""In pixels. Every game can be laid out in this much room."""


class Frame(NamedTuple):
    layout: Layout
    unit: float
    """The pixels in a point, for everything but the bar."""
    bar: Rect
    corners: tuple[Rect, Rect]
    message_area: Rect
    """Where the message panel goes, clear of every card."""
    tray: Rect | None = None
    """Where the cards that have been seen are laid out."""

    @property
    def bar_unit(self) -> float:
        return self.bar.height / _BAR

    def side_of(self, rect: Rect) -> Literal["left", "right"]:
        return "left" if rect.centerx < self.bar.centerx else "right"


@lru_cache(maxsize=4)
def frame_for(design: Design, options: tuple[str, ...], look: Look) -> Frame:
    """The table's frame for a game and a window.

    The bar always follows the player's interface size. The other text follows it only as far as it
    can without shrinking the cards by much.
    """
    short = min(look.size)
    # Fingers do not shrink with the screen, so on a small one the bar takes a larger share.
    usual = max(short * (0.092 if look.portrait else 0.0704), min(_BAR * look.density, short / 10))
    bar = Rect(0, 0, look.size[0], round(usual * look.scale)).move_to(bottom=look.size[1])
    scales = {1 + (look.scale - 1) * step / 5 for step in range(6)}
    frames = [_shared(design, options, look, bar, usual / _BAR * each) for each in scales]
    least = max(frame.layout.card for frame in frames) * _CARDS_KEEP
    return max((each for each in frames if each.layout.card >= least), key=lambda each: each.unit)


def _shared(design: Design, options: tuple[str, ...], look: Look, bar: Rect, unit: float) -> Frame:
    """Tries several places for the message panel, and picks one that leaves large cards."""
    felt = Rect(0, 0, bar.width, bar.top)
    inner = felt.inflate(-28 * unit, -16 * unit)
    corner = Rect(inner.topleft, (min(_CORNER[0] * unit, inner.width / 2), _CORNER[1] * unit))
    corners = corner, corner.move_to(right=inner.right)

    def arranged(area: Rect) -> Layout:
        # Large panels can squeeze the cards' area to nothing. That try must lose, and not fail.
        least = Rect((0, 0), _LEAST_AREA).move_to(center=area.center)
        fits = area.width >= least.width and area.height >= least.height
        return design.laid_out(area if fits else least, options, look)

    hollow = (whole := arranged(felt)).hollow
    if (
        hollow
        and not look.portrait
        and hollow.contains(_least_hollow(unit, look).move_to(center=hollow.center))
        and whole.leaves_free(corners)
    ):
        return Frame(whole, unit, bar, corners, hollow)

    strip = Rect(0, 0, min(inner.width, 620 * unit), _STRIP * unit).move_to(
        midbottom=inner.midbottom
    )
    between, tray = Rect(0, corner.bottom, felt.width, strip.top - corner.bottom), None
    if design.shows_seen_cards:
        tray, between = cut_top(between, min(_TRAY * unit, between.height * 0.3))
        tray = tray.inflate(-16 * unit, 0)
    best = Frame(arranged(between), unit, bar, corners, strip, tray)
    if look.portrait:
        return best

    side = Rect(0, 0, (_SIDE - 14) * unit, inner.bottom - corner.bottom - 10 * unit)
    side.bottomright = inner.bottomright
    side.left = inner.left if look.left_handed else side.left
    middle = arranged(felt.inflate(-2 * _SIDE * unit, 0))
    if middle.card > best.layout.card or tray:
        spare = inner.width / 2 - middle.reach(inner.centerx) - 12 * unit
        left = side.move_to(left=inner.left, width=max(side.width, min(spare, _WIDEST_SIDE * unit)))
        left.right = max(left.right, round(inner.left + spare))
        far, near = left, left.move_to(right=felt.right - left.left)
        far, near = (near, far) if look.left_handed else (far, near)
        best = Frame(middle, unit, bar, corners, near, far if tray else None)
    if tray:
        return best

    # A wide game can gain room if the heading, the counters and the panel share one side.
    wide = felt.inflate(-_SIDE * unit, 0)
    wide.left = felt.right - wide.width if look.left_handed else 0
    if (lopsided := arranged(wide)).card > best.layout.card * _WORTH_A_LOPSIDED_TABLE:
        first = corners[0 if look.left_handed else 1]
        second = first.move(0, first.height + 8 * unit)
        message_area = side.clip(side.move(0, second.bottom - first.bottom))
        best = Frame(lopsided, unit, bar, (first, second), message_area)
    return best


def _least_hollow(unit: float, look: Look) -> Rect:
    """The smallest gap among the cards that can hold the message panel.

    It is taller with an enlarged interface, or the larger buttons would squeeze the text.
    """
    width, height = _LEAST_HOLLOW
    return Rect(0, 0, width * unit, (height + 10 if look.scale > 1 else height) * unit)
