"""A moon that can set, and the hill that it sets behind."""

from random import Random

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.engine.draw import marks, paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import GILT, Theme
from game.engine.draw.paint import Size
from game.engine.draw.pose import Pose
from game.engine.draw.sky import PINE
from game.engine.text import dates

EMBER = "#ff7a59"
"""The colour of time running out."""


@cached
def phase(side: int, lit: float, theme: Theme) -> Surface:
    """The moon with a share of its width lit from the right."""
    bulge = 46.5 * (2 * lit - 1)
    shade = f"M50 3.5A46.5 46.5 0 0 0 50 96.5A{abs(bulge):.1f} 46.5 0 0 {int(bulge > 0)} 50 3.5Z"
    dark = paint.ink("fill", "#23245cd8")
    edge = paint.ink("stroke", GILT[0] + "b0")
    rim = f'<circle cx="50" cy="50" r="46" fill="none" {edge} stroke-width="1.5"/>'
    canvas = Canvas()
    canvas.stamp(marks.moon(side, True, theme), (0, 0))
    if lit < 1:
        canvas.stamp(paint.figure(side, f'<path d="{shade}" {dark}/>{rim}'), (0, 0))
    return canvas.flatten((side, side))


def great_moon(side: int) -> Surface:
    """The win screen's moon, with a halo, and seas and craters faint enough to write over."""
    seas = (34, 24, 15), (52, 20, 10), (22, 42, 11), (70, 40, 12), (76, 58, 8)
    spots = [f'<circle cx="{x}" cy="{y}" r="{radius}" fill="url(#sea)"/>' for x, y, radius in seas]
    chance = Random(11)
    for _ in range(26):
        x, y = Pose(50, 50, chance.uniform(0, 360)).shifted(0, chance.uniform(31, 43)).centre
        radius = chance.uniform(0.5, 2.4)
        for drop, colour in ((0.14, "#ffffff70"), (0, "#d8bd8060")):
            disc = f'cx="{x:.1f}" cy="{y + radius * drop:.2f}" r="{radius:.1f}"'
            spots.append(f"<circle {disc} {paint.ink('fill', colour)}/>")
    face = (0, "#fffdf2"), (0.6, "#fcf0c6"), (0.88, "#f3d88e"), (0.938, "#e8bf66")
    halo = (0.942, GILT[0] + "90"), (0.965, GILT[0] + "30"), (1, GILT[0] + "00")
    half = side // 2  # Drawing at half size is quicker, and the blur from scaling up suits a moon.
    picture = paint.drawing(
        (half, half),
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f"{''.join(paint.stop(*each) for each in face + halo)}</radialGradient>"
        f'<radialGradient id="sea">{paint.stop(0.5, "#cdb27438")}{paint.stop(1, "#cdb27400")}'
        f'</radialGradient><g transform="scale({half / 100})">'
        f'<circle cx="50" cy="50" r="50" fill="url(#g)"/>{"".join(spots)}</g>',
    )
    return smoothscale(picture, (side, side))


@cached
def wood(size: Size, theme: Theme) -> Surface:
    """Pines on a ridge, black against the great moon. The middle is low, for the buttons."""
    (width, height), chance = size, Random(5)
    outline, trees = [(0.0, float(height))], round(width / height * 7)
    for tree in range(trees + 1):
        x, aside = width * tree / trees, abs(2 * tree / trees - 1)
        y, tall = height * (0.55 - 0.2 * aside**2), height * 0.4 * aside * chance.uniform(0.6, 1)
        outline += [(x + u * tall, y - v * tall) for u, v in PINE]
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y in (*outline, (width, height)))
    shade = "#5a5084" if theme.light else theme.rim
    return paint.drawing(size, f'<polygon points="{points}" fill="{shade}"/>')


@cached
def hill(size: Size, theme: Theme) -> Surface:
    """Level at the left, where the moon goes down, and falling away to the right."""
    ridge = "M0 14C12 6 24 4 38 9S58 14 68 34S88 90 100 100"
    near, far = ("#6c6296", "#5a5084") if theme.light else (theme.panel[0][:7], theme.rim)
    moonlight = paint.ink("stroke", theme.gold + "50")
    return paint.drawing(
        size,
        '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="100">'
        f"{paint.stop(0, near)}{paint.stop(0.7, far)}</linearGradient>"
        f'<g transform="scale({size[0] / 100} {size[1] / 100})">'
        f'<path d="{ridge}H0Z" fill="url(#g)"/>'
        f'<path d="{ridge}" fill="none" {moonlight} stroke-width="0.6"/></g>',
    )


def setting_moon(
    canvas: Canvas, lane: Rect, ground: Rect, moon: Surface, height: float, urgency: float | None
) -> None:
    """Draws the moon: at the top of its lane at a `height` of 1, and just behind the hill at 0."""
    top, gone = lane.top + moon.height * 0.55, ground.top + ground.height * 0.12 + moon.height / 2
    at = lane.centerx, gone + (top - gone) * height
    if urgency is None:
        halos = [paint.glow(round(moon.height * 2.3), GILT[0], 0.45)]
    else:
        halos = [paint.glow(round(moon.height * 3.4), EMBER, 0.36)] * (2 + round(urgency * 2))
    for picture in (*halos, moon):
        canvas.centre(picture, at)


def clock(canvas: Canvas, face: Rect, seconds: int, urgency: float | None, theme: Theme) -> None:
    """The time until moonset, on the hill."""
    size = round(face.height * (0.32 if urgency is None else 0.4 + round(urgency * 4) * 0.02))
    colour = "#f7f1e1" if urgency is None or theme.light else EMBER
    figures = paint.text(dates.clock(seconds).translated(), size, colour, face.size, "Black")
    canvas.centre(figures, (face.centerx, face.top + face.height * 0.58))
