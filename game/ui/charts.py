"""A progress bar, a bar chart and a calendar."""

import calendar
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from pygame import Rect

from game.text import dates, verbatim
from game.ui.spacing import columns, cut_bottom, cut_left, grid
from game.ui.widgets import Label, Picture, Widget
from game.view import marks, paint
from game.view.look import CLEAR, GILT, Theme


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


def month(
    area: Rect, first: date, won_on: Mapping[date, bool], today: date, theme: Theme
) -> Iterator[Widget]:
    """A full moon on each day won, a waned one on each day tried, and a ring round today."""
    cells = grid(area, 7, 7)
    for cell, letter in zip(cells, dates.WEEKDAY_INITIALS, strict=False):
        yield Label(cell, letter, 14, "soft")
    blank, days = calendar.monthrange(first.year, first.month)
    for number, cell in enumerate(cells[7 + blank :][:days], 1):
        day, side = first.replace(day=number), round(min(cell.size) * 0.9)
        if day in won_on:
            yield Picture(cell, marks.moon(side, won_on[day], theme))
        if day == today:
            yield Picture(
                cell, paint.box((side + 4,) * 2, side // 2 + 2, (CLEAR, CLEAR), theme.ink, 2)
            )
        won = won_on.get(day)
        yield Label(
            cell, verbatim(number), 15, "on_gilt" if won else "ink" if day <= today else "soft"
        )
