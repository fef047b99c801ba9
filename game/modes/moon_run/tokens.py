"""Rows of small signs that several of a run's screens show: lives, charms and the month."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.engine.draw import marks, paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import ROSE, Theme
from game.engine.text import NOTHING, tr, tr_plural
from game.engine.ui.widgets import Label, Picture, Widget
from game.modes.moon_run import charm_art, night
from game.modes.moon_run.charms import Charm
from game.modes.moon_run.course import Leg
from game.modes.moon_run.run import Run


def _cells(line: Rect, count: int, centred: bool, step: float = 1.08) -> list[Rect]:
    step = min(line.height * step, line.width / max(count, 1))
    left = line.centerx - step * count / 2 if centred else line.left
    return [Rect(left + n * step, line.top, step, line.height) for n in range(count)]


def lives(line: Rect, run: Run, theme: Theme, *, centred: bool) -> Iterator[Widget]:
    """A row of hearts, in which lost lives are faded."""
    if not run.has_lives:
        return
    heart = paint.icon("H", line.height, ROSE)
    gone = paint.faded(paint.icon("H", line.height, theme.soft), 0.25)
    for number, cell in enumerate(_cells(line, run.moon.lives, centred)):
        yield Picture(cell, heart if number < run.lives else gone)
    yield Label(line, NOTHING, spoken=tr_plural("{count} life", "{count} lives", run.lives))


@cached
def half_a_heart(side: int, way: int, angle: int) -> Surface:
    """Half a heart, rotated about its tip. `way` is -1 for the left half and 1 for the right."""
    outside = "C38 2 4 12 8 42C11 62 34 76" if way < 0 else "C62 2 96 12 92 42C89 62 66 76"
    return paint.drawing(
        (side, side),
        f'<path transform="scale({side / 150}) translate(25 22) rotate({angle} 50 92)" '
        f'd="M50 26{outside} 50 92L45 70L54 56L43 42Z" fill="{ROSE}" stroke="#ffffff" '
        'stroke-width="2" stroke-linejoin="round"/>',
    )


@cached
def charm_row(charms: tuple[Charm, ...], side: int) -> Surface:
    canvas, step = Canvas(), round(side * 1.08)
    for number, charm in enumerate(charms):
        canvas.stamp(charm_art.medallion(charm.key, side), (number * step, 0))
    return canvas.flatten((step * (len(charms) - 1) + side, side))


def doubled(size: int) -> Surface:
    """The sign of a pair of charms."""
    return marks.plaque(tr("×{number}", number=2).translated(), size)


def moon_of(leg: Leg, rounds: int, side: int, theme: Theme) -> Surface:
    return night.phase(side, 0.16 + 0.84 * min(1, leg.round / rounds) ** 1.1, theme)


def month(line: Rect, leg: Leg, rounds: int, theme: Theme) -> Iterator[Widget]:
    """A row with a moon for each round. Those of the rounds still to come are faded."""
    for number, cell in enumerate(_cells(line, rounds, True, 1.25), 1):
        side = round(line.height * (1.15 if number == min(leg.round, rounds) else 0.7))
        moon = moon_of(Leg(number), rounds, side, theme)
        yield Picture(cell, moon if number <= leg.round else paint.faded(moon, 0.3))
