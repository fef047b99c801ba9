"""The review's timeline: a chart of a game's progress from the deal to its end."""

from collections.abc import Sequence

from pygame import Surface

from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.look import Theme

_LOST = "#d8324a"
_MOST_POINTS = 200


def outline(cards_left: Sequence[int]) -> tuple[float, ...]:
    """How far the game had got at even intervals, each from 0 to 1."""
    most, last = max(*cards_left, 1), len(cards_left) - 1
    points = max(1, min(last, _MOST_POINTS))
    return tuple(1 - cards_left[last * n // points] / most for n in range(points + 1))


@cached
def chart(
    size: tuple[int, int], heights: tuple[float, ...], won: float, lost: float, theme: Theme
) -> Surface:
    """The chart: solid where the game was winnable, faint where unknown, and hatched where lost.

    `won` and `lost` are the two boundaries, as shares of the width.
    """
    width, tall = size

    def top(share: float) -> float:
        return tall * (0.78 - 0.7 * heights[round(share * (len(heights) - 1))])

    def area(start: float, end: float, colour: str) -> str:
        steps = len(heights) - 1
        shares = [start, *(n / steps for n in range(steps) if start < n / steps < end), end]
        ridge = "".join(f"L{share * width:.1f} {top(share):.1f}" for share in shares)
        path = f"M{start * width:.1f} {tall}{ridge}V{tall}Z"
        return f'<path d="{path}" {paint.ink("fill", colour)}/>'

    hatching = "".join(
        f"M{x} {tall}V{top(x / width):.1f}"
        for x in range(round(lost * width), width, max(3, tall // 7))
    )
    shapes = area(0, won, theme.accent + "b0") + area(won, lost, theme.soft + "60")
    shapes += area(lost, 1, _LOST + "60")
    shapes += f'<path d="{hatching}" stroke="{_LOST}" stroke-width="{max(1, tall / 24)}"/>'
    return paint.drawing(size, shapes)
