"""Cutting rectangles up."""

from itertools import accumulate, pairwise

from pygame import Rect


def columns(rect: Rect, *shares: float, gap: float = 0) -> list[Rect]:
    each = (rect.width + gap) / sum(shares)
    edges = [rect.left + each * edge for edge in accumulate(shares, initial=0)]
    return [
        Rect(round(left), rect.top, max(1, round(right - gap) - round(left)), rect.height)
        for left, right in pairwise(edges)
    ]


def rows(rect: Rect, *shares: float, gap: float = 0) -> list[Rect]:
    def turned(rect: Rect) -> Rect:
        return Rect(rect.top, rect.left, rect.height, rect.width)

    return [turned(column) for column in columns(turned(rect), *shares, gap=gap)]


def grid(rect: Rect, across: int, down: int, gap: float = 0) -> list[Rect]:
    """Equal cells, row by row."""
    lines = rows(rect, *[1] * down, gap=gap)
    return [cell for line in lines for cell in columns(line, *[1] * across, gap=gap)]


def centred_grid(rect: Rect, count: int, across: int, down: int, gap: float = 0) -> list[Rect]:
    """The first cells of a grid, moved so that they lie in its middle however few they are."""
    cells = grid(rect, across, down, gap)[:count]
    lines = [cells[first : first + across] for first in range(0, count, across)]
    dy = (rect.bottom - cells[-1].bottom) // 2
    return [cell.move((rect.right - line[-1].right) // 2, dy) for line in lines for cell in line]


def cut_top(rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    """A strip off the top, and the rest."""
    rest = Rect(rect.left, rect.top + height + gap, rect.width, rect.height - height - gap)
    return Rect(rect.topleft, (rect.width, height)), rest


def cut_bottom(rect: Rect, height: float, gap: float = 0) -> tuple[Rect, Rect]:
    """A strip off the bottom, and the rest."""
    rest, strip = cut_top(rect, rect.height - height - gap, gap)
    return strip, rest


def cut_left(rect: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    """A strip off the left, and the rest."""
    rest = Rect(rect.left + width + gap, rect.top, rect.width - width - gap, rect.height)
    return Rect(rect.topleft, (width, rect.height)), rest


def cut_right(rect: Rect, width: float, gap: float = 0) -> tuple[Rect, Rect]:
    """A strip off the right, and the rest."""
    rest, strip = cut_left(rect, rect.width - width - gap, gap)
    return strip, rest


def inset(rect: Rect, by: float) -> Rect:
    return rect.inflate(-2 * by, -2 * by)


def centred(rect: Rect, width: float, height: float) -> Rect:
    """No larger than `rect`, and in the middle of it."""
    return Rect(0, 0, min(width, rect.width), min(height, rect.height)).move_to(center=rect.center)
