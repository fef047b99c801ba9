"""The SVG fragments and colours that all the pictures share.

A path that ends at its own start has no closing "z", here or in `assets/art`. SDL's loader would
split the zero-length closing edge into a thousand pieces, which can double the time to draw a court
card.
"""

from game.engine.paths import ASSETS

IVORY, EDGE, GOLD, PALE_GOLD = "#fdf8ea", "#b9a988", "#e3b957", "#f8e3a3"


def picture(width: int, height: int, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def drawing(name: str) -> str:
    """A freehand picture from `assets/art`."""
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


def contents(svg: str) -> str:
    """A picture without its outer tag, to be placed inside another."""
    return svg.partition(">")[2].rpartition("<")[0]


def fill(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def line(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def circle(x: float, y: float, radius: float) -> str:
    """The path of a circle. Many shapes in one path rasterise faster than one element each."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0"


def sparkle(x: float, y: float, radius: float) -> str:
    """The path of a four-pointed star."""
    far, near = f"{radius:g}", f"{radius * 0.85:.1f}"
    side = f"{radius * 0.15:.1f}"
    return (
        f"M{x:.1f} {y - radius:.1f}q{side} {near} {far} {far}q-{near} {side} -{far} {far}"
        f"q-{side} -{near} -{far} -{far}q{near} -{side} {far} -{far}"
    )


def crescent(x: float, y: float, radius: float) -> str:
    """The path of a waning moon whose horns point up and to the right."""
    horn = f"{x - 0.17 * radius:.1f} {y - 0.985 * radius:.1f}"
    other = f"{x + 0.985 * radius:.1f} {y + 0.17 * radius:.1f}"
    inner = f"{0.83 * radius:.1f}"
    return f"M{horn}A{radius} {radius} 0 1 0 {other}A{inner} {inner} 0 0 1 {horn}"


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})">{body}</g>'


def both_ways_up(body: str) -> str:
    """The top half of a card, and the same again turned about the card's centre."""
    return f'{body}<g transform="rotate(180 125 175)">{body}</g>'


def panel(inset: float, radius: float, colour: str, edge: str = "none", width: float = 1) -> str:
    """A rounded rectangle set in from the edge of a card."""
    return (
        f'<rect x="{inset}" y="{inset}" width="{250 - 2 * inset}" height="{350 - 2 * inset}"'
        f' rx="{radius}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'
    )


def card(body: str) -> str:
    return picture(250, 350, panel(0.75, 17.25, IVORY, EDGE, 1.5) + body)
