"""A round's window: the cards, between a lane for the setting moon and one for the charms."""

from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Rect

from game.cards import ACE, TABLEAU
from game.engine.draw.look import Look
from game.engine.ui.spacing import cut_bottom, cut_left, cut_top
from game.modes.moon_run import layouts
from game.modes.moon_run.round import CrescentRound, RingRound, Round
from game.view.frame import Frame

_CORNER, _PAUSE, _CHARMS, _HILL, _BAND, _LANE = (226, 150), 48, (236, 48), (210, 92), 190, 150
"""In points."""
_MOST_ENLARGED, _LEAST_WIDTH, _WIDEST_MESSAGE = 1.1, 520, 330


class RunFrame(NamedTuple):
    table: Frame
    dial: Rect
    moon: Rect
    ground: Rect
    pause: Rect
    charms: Rect


@lru_cache(maxsize=2)
def run_frame(round_: Round, look: Look) -> RunFrame:
    # The cards fill the window's height, so a larger interface can enlarge the corners only a
    # little.
    enlarged = 1 if look.portrait else min(1, _MOST_ENLARGED / look.scale)
    unit, window = min(look.unit * enlarged, look.size[0] / _LEAST_WIDTH), Rect((0, 0), look.size)

    def sized(points: tuple[float, float], **where: float) -> Rect:
        return Rect(0, 0, points[0] * unit, points[1] * unit).move_to(**where)

    inner = window.inflate(-28 * unit, -16 * unit)
    left = sized(_CORNER, left=inner.left, top=inner.top)
    pause = sized((_PAUSE, _PAUSE), right=inner.right, top=inner.top + 4 * unit)
    right = sized((170, 72), right=pause.left - 12 * unit, top=inner.top)
    charms = sized(_CHARMS, right=inner.right, top=right.bottom + 4 * unit)
    ground = sized(_HILL, left=0, bottom=window.bottom)
    below, arrange = cut_top(window, left.bottom)[1], _arrangement(round_)
    if look.portrait:
        band, cards = cut_bottom(below, max(_BAND * unit, (below.height - window.width) * 0.8))
        spread, (moon, rest) = arrange(cards, window), cut_left(band, 110 * unit)
        message_area = cut_top(rest.inflate(-24 * unit, 0), band.height - ground.height)[0]
    else:
        spread = arrange(window.inflate(-2 * _LANE * unit, -8 * unit), window)
        moon, message_area = cut_left(below, 110 * unit)[0], spread.free.inflate(-20 * unit, 0)
        message_area = message_area.clip(cut_top(window, charms.bottom + 6 * unit)[1])
        message_area = cut_left(message_area, min(message_area.width, _WIDEST_MESSAGE * unit))[0]
    table = Frame(spread.layout, unit, cut_bottom(window, 0)[0], (left, right), message_area)
    return RunFrame(table, spread.dial, moon, ground, pause, charms)


def _arrangement(round_: Round) -> partial[layouts.Spread]:
    if isinstance(round_, RingRound):
        return partial(layouts.ring, held=round_.held)
    assert isinstance(round_, CrescentRound)
    start = round_.start
    piles = [place for place in start.places(TABLEAU) if start.pile(place)]
    homes = [(home, "up" if start.pile(home)[0].rank == ACE else "down") for home in round_.homes]
    return partial(layouts.arch, piles=piles, homes=homes)
