"""A round's window: the cards between a lane for the moon and a lane for the combo meter."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.engine.draw.look import Look
from game.engine.ui.spacing import centred, cut_bottom, cut_left, cut_right, cut_top
from game.modes.moon_run.course import RoundType
from game.view.design import Design
from game.view.frame import Frame

_CORNER, _PAUSE, _HILL, _BAND = (226, 116), 48, (330, 92), 250
_NARROW_LANE, _WIDE_LANE, _LEAST_WIDTH = 92, 212, 470
"""In points."""
_MOST_ENLARGED = 1.25, 1.1
"""For a ring, and for an arc, which is wider."""


class RunFrame(NamedTuple):
    table: Frame
    moon: Rect
    ground: Rect
    meter: Rect
    pause: Rect


@lru_cache(maxsize=2)
def run_frame(design: Design, kind: RoundType, look: Look) -> RunFrame:
    # The cards fill the window's height, so the corners have little room to grow.
    enlarged = 1 if look.portrait else min(1, _MOST_ENLARGED[kind is RoundType.ARC] / look.scale)
    unit, window = min(look.unit * enlarged, look.size[0] / _LEAST_WIDTH), Rect((0, 0), look.size)
    inner = window.inflate(-28 * unit, -16 * unit)
    left = Rect(
        inner.topleft, (min(_CORNER[0] * unit, inner.width - 236 * unit), _CORNER[1] * unit)
    )
    pause = Rect(0, 0, _PAUSE * unit, _PAUSE * unit).move_to(
        topright=(inner.right, inner.top + 4 * unit)
    )
    right = Rect(0, inner.top, 170 * unit, 78 * unit).move_to(right=pause.left - 12 * unit)
    ground = Rect(0, 0, _HILL[0] * unit, _HILL[1] * unit).move_to(bottomleft=window.bottomleft)
    below = cut_top(window, left.bottom)[1]
    if look.portrait:
        band, cards = cut_bottom(below, max(_BAND * unit, below.height - window.width * 1.12))
        moon, rest = cut_left(band, 132 * unit)
        meter, rest = cut_right(rest.inflate(0, -16 * unit), 112 * unit)
        layout, voice = design.laid_out(cards, (), look), cut_top(rest, 150 * unit)[0]
    else:
        for points in (_NARROW_LANE, _WIDE_LANE)[kind is not RoundType.ARC :]:
            lane = points * unit
            lane = min(lane, max((window.width - window.height * 0.9) / 2, lane / look.scale))
            layout = design.laid_out(window.inflate(-2 * lane, -8 * unit), (), look)
            if layout.hollow:
                break  # The words need no lane.
        moon, side = cut_left(below, lane)[0], cut_right(below, lane)[0]
        foot, meter = cut_bottom(side.move(0, -20 * unit), 130 * unit)
        voice = layout.hollow or foot.inflate(-16 * unit, 0).move(-2 * unit, 10 * unit)
    meter = centred(meter, 110 * unit, 400 * unit)
    table = Frame(layout, unit, cut_bottom(window, 0)[0], (left, right), voice)
    return RunFrame(table, moon, ground, meter, pause)
