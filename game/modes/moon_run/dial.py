"""The dial amid the cards: the points so far, the target and the chain."""

import math
from collections.abc import Iterator

from pygame import Rect, Surface

from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.look import CLEAR, GILT, Theme
from game.engine.draw.pose import Pose
from game.engine.text import NOTHING, dates, tr, verbatim
from game.engine.ui.spacing import centred, rows
from game.engine.ui.widgets import Label, Picture, Widget
from game.modes.moon_run.night import EMBER
from game.modes.moon_run.round import LAST_SECONDS, Round

_STEPS = 72


@cached
def _face(side: int, steps: int, theme: Theme) -> Surface:
    turn, rim = math.tau * min(steps / _STEPS, 0.9999), 'fill="none" stroke-linecap="round"'
    end = f"{50 + 45 * math.sin(turn):.2f} {50 - 45 * math.cos(turn):.2f}"
    colour = theme.accent if steps >= _STEPS else theme.gold if theme.light else GILT[1]
    shapes = (
        f'<circle cx="50" cy="50" r="45" {paint.ink("fill", theme.panel[1][:7])} '
        f'{paint.ink("stroke", theme.gold + "40")} stroke-width="6"/>'
    )
    if steps:
        arc = f"M50 5A45 45 0 {int(turn > math.pi)} 1 {end}"
        shapes += f'<path d="{arc}" {rim} {paint.ink("stroke", colour)} stroke-width="7"/>'
    return paint.figure(side, shapes)


def _last_seconds(rect: Rect, seconds: int, size: float) -> Iterator[Widget]:
    """The final countdown, with a bead for each second.

    It is on the dial, where the player looks.
    """
    bead = 2 * round(rect.width * 0.035)
    for second in range(1, LAST_SECONDS + 1):
        at = Pose(*rect.center, 360 * second / (LAST_SECONDS + 1)).shifted(0, -rect.width * 0.55)
        fill = "#ffffff" if second <= seconds else CLEAR
        picture = paint.box((bead, bead), bead // 2, (fill, fill), EMBER, bead / 6)
        yield Picture(rect.move_to(center=at.centre), picture)
    side = round(rect.width * (0.27 if seconds > 5 else 0.33))
    badge = Rect(0, 0, side * 1.9, side).move_to(center=(rect.centerx, rect.top + side * 0.05))
    yield Picture(badge, paint.box(badge.size, side // 2, ("#ffb08a", EMBER), "#ffffff", side / 16))
    yield Label(
        badge,
        dates.clock(seconds),
        size * 0.7 * side / rect.width,
        "on_gilt",
        weight="Black",
        spoken=NOTHING,
    )


def dial(rect: Rect, round_: Round, points: int, theme: Theme, unit: float) -> Iterator[Widget]:
    """`points` are those on show, which lag a moment behind the round's."""
    size, steps = rect.height / unit, min(_STEPS, _STEPS * points // round_.target)
    yield Picture(rect, _face(rect.width, steps, theme))
    if round_.is_urgent:
        yield from _last_seconds(rect, round_.seconds_left, size)
    target, figure, chain = rows(
        centred(rect, rect.width * 0.7, rect.height * 0.66), 1, 2.1, 1, gap=size * 0.02 * unit
    )
    yield Label(target, tr("Target {points}", points=round_.target), size * 0.115, "gold")
    progress = tr("{points} of {target} points", points=round_.points, target=round_.target)
    yield Label(figure, verbatim(points), size * 0.33, weight="Black", spoken=progress)
    length = round_.chain.length
    words = tr("Chain {length}", length=length) if length else NOTHING
    yield Label(chain, words, size * 0.115, "gold" if length > 1 else "soft")
