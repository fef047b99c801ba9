"""The backs of the cards, as SVG.

An ivory margin makes them stand out on dark tables, and a deep colour on pale ones.
"""

from math import cos, radians, sin

from game.engine.draw.art.pen import (
    EDGE,
    GOLD,
    IVORY,
    PALE_GOLD,
    both_ways_up,
    card,
    circle,
    contents,
    crescent,
    drawing,
    fill,
    line,
    panel,
    placed,
    sparkle,
)
from game.engine.text import tr


def _moon() -> str:
    """A crescent in a burst of rays, between the moon's phases."""
    blue, deep = "#3445b4", "#1d2470"
    beams = "".join(f"M125 175L{_edge(a - 3.75)}L{_edge(a + 3.75)}Z" for a in range(-90, 90, 15))
    rays = "".join(
        f"M{_round(a - 2.5, 66)}L{_round(a, 80 if a % 15 else 94)}L{_round(a + 2.5, 66)}Z"
        for a in (step * 7.5 for step in range(24))
    )
    stars = "".join(
        sparkle(125 + side * x, y, size)
        for side in (-1, 1)
        for x, y, size in ((68, 88, 9), (42, 80, 4), (88, 112, 4.5), (86, 70, 3))
    )
    waning = placed(fill(crescent(0, 0, 10), PALE_GOLD), 96, 53, turn=45)
    waxing = placed(fill(crescent(0, 0, 10), PALE_GOLD), 154, 53, turn=225)
    return (
        panel(11, 9, blue)
        + both_ways_up(
            fill(beams, "#2b399e")
            + fill(rays, GOLD)
            + fill(stars + circle(125, 48, 13), PALE_GOLD)
            + waning
            + waxing
        )
        + _roundel(62, deep)
        + fill(crescent(125, 175, 44), PALE_GOLD)
        + fill(sparkle(139, 161, 15) + sparkle(156, 146, 5), IVORY)
        + _frame(deep)
    )


def _moth() -> str:
    """Two moths drawn to a full moon, on a trellis."""
    wine, deep = "#a81f4e", "#5e1038"
    knots = [
        (27 + 28 * column + 14 * (row % 2), 35 + 20 * row)
        for row in range(15)
        for column in range(8 - row % 2)
    ]
    lozenges = "".join(f"M{x} {y - 17}l12 17-12 17-12-17z" for x, y in knots)
    specks = "".join(f"M{x} {y - 4}l2.5 4-2.5 4-2.5-4z" for x, y in knots)
    return (
        panel(11, 9, wine)
        + fill(lozenges, "#8c1844")
        + fill(specks, "#d9825a")
        + both_ways_up(contents(drawing("moth")))
        + _roundel(30, deep)
        + fill(circle(125, 175, 19), PALE_GOLD)
        + _frame(deep)
    )


def _tide() -> str:
    """Rows of waves round a compass star."""
    sea, deep = "#1494a8", "#0a4a68"
    waves = ""
    for row in range(21):
        crests = range(41 - 21 * (row % 2), 231, 42)
        for radius, colour in ((21, "#9fe0dc"), (19.5, deep), (15, sea), (9, deep), (5, GOLD)):
            dome = f"a{radius} {radius} 0 0 1 {2 * radius} 0l-{radius} 12z"
            waves += fill("".join(f"M{x - radius} {33 + 15 * row}{dome}" for x in crests), colour)
    point = fill("M0 0V-47L9-9Z", GOLD) + fill("M0 0V-47L-9-9Z", IVORY)
    star = "".join(
        placed(point, 125, 175, scale, first + turn)
        for first, scale in ((45, 0.72), (0, 1))
        for turn in range(0, 360, 90)
    )
    # The outermost waves spill over the margin, so it is painted again.
    margin = panel(6, 12, "none", IVORY, 11) + panel(0.75, 17.25, "none", EDGE, 1.5)
    return panel(11, 9, deep) + waves + margin + _roundel(58, deep) + star + _frame(deep)


def _round(angle: float, radius: float) -> str:
    """The point this far from the card's centre, at an angle clockwise from the top."""
    return f"{125 + radius * sin(radians(angle)):.1f} {175 - radius * cos(radians(angle)):.1f}"


def _edge(angle: float) -> str:
    """Where a ray from the card's centre meets the frame."""
    return _round(angle, 1 / max(abs(sin(radians(angle))) / 110, abs(cos(radians(angle))) / 160))


def _roundel(radius: int, colour: str) -> str:
    return (
        fill(circle(125, 175, radius + 3), colour)
        + line(circle(125, 175, radius), GOLD, 3)
        + line(circle(125, 175, radius - 6), GOLD, 1)
    )


def _frame(colour: str) -> str:
    corner = fill("M20 20H48A28 28 0 0 1 20 48Z", colour) + line(
        "M48 20A28 28 0 0 1 20 48", GOLD, 1.5
    )
    corner += fill(sparkle(31.5, 31.5, 7), PALE_GOLD)
    corners = both_ways_up(corner + placed(corner, 250, 0, turn=90))
    return corners + panel(15.5, 5, "none", colour, 9) + panel(20, 2, "none", GOLD, 2)


_DESIGNS = {"moon": _moon, "moth": _moth, "tide": _tide}
BACKS = {"moon": tr("Moon"), "moth": tr("Moth"), "tide": tr("Tide")}
"""The name shown for each back."""


def back(name: str) -> str:
    """The back of this name, one of `BACKS`."""
    return card(_DESIGNS[name]())
