"""Rows of small signs that several of a run's screens show: lives, charms and the month."""

from collections import Counter
from collections.abc import Iterator

from pygame import Rect, Surface

from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.look import ROSE, Theme
from game.engine.text import tr
from game.engine.ui.widgets import Label, Picture, Widget
from game.modes.moon_run import charm_art, night
from game.modes.moon_run.charms import Charm
from game.modes.moon_run.course import ROUNDS_A_MONTH, Leg
from game.modes.moon_run.run import Run

_MOST_HEARTS = 5


def _cells(line: Rect, count: int, centred: bool, step: float = 1.08) -> list[Rect]:
    step = min(line.height * step, line.width / max(count, 1))
    left = line.centerx - step * count / 2 if centred else line.left
    return [Rect(left + n * step, line.top, step, line.height) for n in range(count)]


def lives(line: Rect, run: Run, theme: Theme, unit: float, *, centred: bool) -> Iterator[Widget]:
    """A lost life leaves a gap."""
    if not run.has_lives:
        return
    count, places = run.lives, min(run.most_lives, _MOST_HEARTS)
    heart = paint.icon("H", line.height, ROSE)
    if count > _MOST_HEARTS:
        first, second = _cells(line, 2, centred, 1.25)
        yield Picture(first, heart)
        yield Label(second, tr("×{number}", number=count), line.height / unit * 0.8, weight="Bold")
        return
    gone = paint.faded(paint.icon("H", line.height, theme.soft), 0.25)
    for number, cell in enumerate(_cells(line, places, centred)):
        yield Picture(cell, heart if number < count else gone)


@cached
def broken_heart(side: int) -> Surface:
    halves = (
        ("-4 0) rotate(-9", "M50 26C38 2 4 12 8 42C11 62 34 76 50 92L45 70L54 56L43 42Z"),
        ("4 0) rotate(9", "M50 26C62 2 96 12 92 42C89 62 66 76 50 92L45 70L54 56L43 42Z"),
    )
    shapes = "".join(
        f'<path transform="translate({apart} 50 92)" d="{path}" fill="{ROSE}" stroke="#ffffff" '
        'stroke-width="2.5" stroke-linejoin="round"/>'
        for apart, path in halves
    )
    return paint.drawing(
        (side, side), f'<g transform="scale({side / 130}) translate(15 15)">{shapes}</g>'
    )


def charms(line: Rect, held: list[Charm], *, centred: bool) -> Iterator[Widget]:
    """Those of a kind lie in a stack."""
    counts = Counter(held)
    for cell, (charm, count) in zip(
        _cells(line, len(counts), centred), counts.items(), strict=True
    ):
        for under in reversed(range(min(count, 3))):
            yield Picture(
                cell.move(0, under * line.height / 6), charm_art.medallion(charm, line.height)
            )


def moon_of(leg: Leg, side: int, theme: Theme) -> Surface:
    return night.phase(
        side, 0 if leg.eclipse else 0.16 + 0.84 * (leg.night / ROUNDS_A_MONTH) ** 1.1, theme
    )


def month(line: Rect, leg: Leg, theme: Theme) -> Iterator[Widget]:
    """The month's eight moons, bright as far as tonight's."""
    for number, cell in enumerate(_cells(line, ROUNDS_A_MONTH, True, 1.25), 1):
        tonight = number == leg.night and not leg.eclipse
        moon = moon_of(Leg(number), round(line.height * (1.15 if tonight else 0.7)), theme)
        yield Picture(cell, moon if number <= leg.night else paint.faded(moon, 0.3))
