"""Where a round's cards lie: a ring over a crescent of held cards, or an arch over foundations."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.cards import STOCK, Place
from game.engine.draw.pose import Pose
from game.modes.moon_run.open_hand import GONE, HAND, OpenHand
from game.view.design import Sheet, round_the_clock
from game.view.layout import Layout, Spot

_HEIGHT, _STEP, _RADIUS, _RING_Y = 5.36, 0.79, 1.52, -0.61
"""In card heights."""
_DIAL, _ARCH_DIAL, _ARCH_HEIGHT = 1.56, 1.36, 4.45


class Spread(NamedTuple):
    layout: Layout
    dial: Rect
    free: Rect
    """Clear of the cards, and as far to the right as the window goes."""


def ring(area: Rect, window: Rect, held: int) -> Spread:
    sheet = Sheet(area, max(held, 7) * _STEP + 0.3, _HEIGHT)

    apart = min(0.2, (area.height / sheet.card - _HEIGHT) / 2)  # A tall window has room to spare.
    middle = _RING_Y - apart

    def on_ring(turns: float, out: float = 0) -> Pose:
        return sheet.pose(*round_the_clock(turns, _RADIUS + out, (0, middle)).centre)

    spots = {place: Spot(on_ring(n / 8)) for n, place in enumerate(OpenHand.targets())}
    for n in range(held):
        out = n - (held - 1) / 2
        spots[Place(HAND, n + 1)] = Spot(
            sheet.pose(out * _STEP, 2.11 + apart - 0.06 * out**2, -3 * out)
        )
    spots[STOCK] = Spot(sheet.pose(-2.42, middle + 0.65))
    # A card that is let go falls out of the window.
    spots[GONE] = Spot(Pose(window.centerx, window.bottom + sheet.card))
    moon = tuple(on_ring(n / 144, 0.2).centre for n in range(144))
    free = sheet.rect(2.5, -0.4, 1, 2)
    return _spread(
        Layout(sheet.card, spots, moon), sheet.rect(0, middle, _DIAL, _DIAL), free, window
    )


def arch(
    area: Rect, window: Rect, piles: Sequence[Place], homes: Sequence[tuple[Place, str]]
) -> Spread:
    """The layout of a Crescent round. `homes` pairs each foundation with the icon of its badge."""
    sheet, spots = Sheet(area, len(piles) * _STEP + 0.5, _ARCH_HEIGHT), {}
    for n, place in enumerate(piles):
        out = n - (len(piles) - 1) / 2
        base = sheet.pose(out * (_STEP + 0.04), -1.66 + 0.19 * out**2, 2 * out)
        spots[place] = Spot(base, room=0.72, open_room=1.6, strip=0.27)
    for n, (place, badge) in enumerate(homes):
        x = (n - 1.5) * (_STEP + 0.13)
        spots[place] = Spot(sheet.pose(x, 1.66), top_badge=badge)

    def bow(top: float) -> list[tuple[float, float]]:
        turns = (round_the_clock(n / 144 - 0.25, 1) for n in range(73))
        return [sheet.pose(2.95 * at.x, 1.3 + (1.3 - top) * at.y).centre for at in turns]

    layout = Layout(sheet.card, spots, (*bow(-1.95), *reversed(bow(-0.4))))
    return _spread(
        layout, sheet.rect(0, 0.36, _ARCH_DIAL, _ARCH_DIAL), sheet.rect(2.35, 1.76, 1, 0.9), window
    )


def _spread(layout: Layout, dial: Rect, free: Rect, window: Rect) -> Spread:
    return Spread(layout, dial, Rect(free.topleft, (window.right - free.left, free.height)))
