"""A round's window: the cards between a lane for the moon and a lane for the combo meter."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.play.run.course import Kind
from game.ui.spacing import centred, cut_bottom, cut_left, cut_right, cut_top
from game.view.design import Design
from game.view.frame import Frame
from game.view.look import Look

_CORNER, _PAUSE, _HILL, _BAND = (226, 116), 48, (330, 92), 250
_NARROW_LANE, _WIDE_LANE = 92, 212
"""In points."""


class RunFrame(NamedTuple):
    table: Frame
    moon: Rect
    ground: Rect
    meter: Rect
    pause: Rect


@lru_cache(maxsize=2)
def run_frame(design: Design, kind: Kind, look: Look) -> RunFrame:
    unit, window = look.unit, Rect((0, 0), look.size)
    inner = window.inflate(-28 * unit, -16 * unit)
    left = Rect(inner.topleft, (_CORNER[0] * unit, _CORNER[1] * unit))
    pause = Rect(0, 0, _PAUSE * unit, _PAUSE * unit).move_to(
        topright=(inner.right, inner.top + 4 * unit)
    )
    right = Rect(0, inner.top, 170 * unit, 78 * unit).move_to(right=pause.left - 12 * unit)
    ground = Rect(0, 0, _HILL[0] * unit, _HILL[1] * unit).move_to(bottomleft=window.bottomleft)
    below = cut_top(window, left.bottom)[1]
    if look.tall:
        band, cards = cut_bottom(below, max(_BAND * unit, below.height - window.width * 1.12))
        moon, rest = cut_left(band, 132 * unit)
        meter, rest = cut_right(rest.inflate(0, -16 * unit), 112 * unit)
        layout, voice = design.arrange(cards, (), look.left_handed), cut_top(rest, 150 * unit)[0]
    else:
        lane = (_NARROW_LANE if kind is Kind.ARC else _WIDE_LANE) * unit
        layout = design.arrange(window.inflate(-2 * lane, -8 * unit), (), look.left_handed)
        moon, side = cut_left(below, lane)[0], cut_right(below, lane)[0]
        foot, meter = cut_bottom(side.move(0, -20 * unit), 130 * unit)
        voice = layout.hollow or foot.inflate(-16 * unit, 0).move(-2 * unit, 10 * unit)
    meter = centred(meter, 110 * unit, 400 * unit)
    table = Frame(layout, unit, cut_bottom(window, 0)[0], (left, right), voice)
    return RunFrame(table, moon, ground, meter, pause)
