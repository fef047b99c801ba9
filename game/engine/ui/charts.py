"""A progress bar, a bar chart and a calendar."""

import calendar
import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

from pygame import Rect

from game.engine.draw import marks, paint
from game.engine.draw.look import CLEAR, GILT, Look, Theme
from game.engine.text import NOTHING, dates, verbatim
from game.engine.ui.spacing import columns, cut_bottom, cut_left, cut_top, grid
from game.engine.ui.widgets import Label, Picture, Tone, Widget

_LETTERS = 0.08
"""The share of a calendar's height that names the days of the week."""


def progress(track: Rect, share: float, theme: Theme) -> Iterator[Widget]:
    done, radius = cut_left(track, max(track.height, track.width * share))[0], track.height // 2
    yield Picture(track, paint.box(track.size, radius, (theme.soft + "30",) * 2, theme.soft + "70"))
    yield Picture(done, paint.box(done.size, radius, GILT, GILT[1]))


def bars(
    area: Rect, heights: Sequence[tuple[float, bool]], slots: int, theme: Theme
) -> Iterator[Widget]:
    """Each bar is a share of the full height, and is either gilt or hollow."""
    cells = columns(area, *[1] * slots, gap=area.width / slots * 0.25)
    for cell, (share, gilt) in zip(cells, heights, strict=False):
        bar = cut_bottom(cell, max(3, cell.height * share))[0]
        fill, edge = (GILT, GILT[1]) if gilt else ((theme.soft + "30",) * 2, theme.soft + "a0")
        yield Picture(bar, paint.box(bar.size, min(bar.size) // 4, fill, edge))
    floor = Rect(area.left, area.bottom + 2, area.width, 1)
    yield Picture(floor, paint.wash(floor.size, theme.soft + "70"))


def day_cells(area: Rect, first: date, look: Look) -> dict[date, Rect]:
    weekday, days = calendar.monthrange(first.year, first.month)
    blank = (weekday - look.first_weekday) % 7
    cells = grid(_under_the_letters(area), 7, max(5, math.ceil((blank + days) / 7)))[blank:][:days]
    return {first.replace(day=number): cell for number, cell in enumerate(cells, 1)}


def _under_the_letters(area: Rect) -> Rect:
    return cut_top(area, area.height * _LETTERS)[1]


def month(
    area: Rect, first: date, full_on: Mapping[date, bool], today: date, look: Look
) -> Iterator[Widget]:
    """A full or a waned moon on some days, and a ring round today."""
    letters = columns(cut_top(area, area.height * _LETTERS)[0], *[1] * 7)
    theme = look.theme
    for number, cell in enumerate(letters, look.first_weekday):
        yield Label(cell, dates.WEEKDAY_INITIALS[number % 7], 14, "soft", spoken=NOTHING)
    for day, cell in day_cells(area, first, look).items():
        side = round(min(cell.size) * 0.8)
        if day in full_on:
            yield Picture(cell, marks.moon(side, full_on[day], theme))
        if day == today:
            ring = paint.box((side + 4,) * 2, side // 2 + 2, (CLEAR, CLEAR), theme.ink, 2)
            yield Picture(cell, ring)
        tone: Tone = "on_gilt" if full_on.get(day) else "ink" if day <= today else "soft"
        yield Label(cell, verbatim(day.day), 15, tone, spoken=NOTHING)


def next_month(first: date, by: int, today: date) -> date:
    """The first day of the month `by` months from `first`, but never later than today's month."""
    return min((first + timedelta(days=15 + 31 * by)).replace(day=1), today.replace(day=1))
