"""Pictures of the constellations, and of the stars that a player lights in them."""

from dataclasses import dataclass

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from game.engine.draw import paint
from game.engine.draw.art.pen import circle, sparkle
from game.engine.draw.cache import cached
from game.engine.draw.look import GILT, Theme
from game.engine.input.intents import Point
from game.modes.puzzles.figures import FIGURES, HEIGHT, WIDTH

_SILVER = ("#eef1ff", "#98a2d0")
_SKY_PLACES = (
    *((0.2, 0.09), (0.8, 0.09), (0.055, 0.27), (0.945, 0.27)),
    *((0.15, 0.3), (0.85, 0.3), (0.05, 0.46), (0.95, 0.46)),
)
"""Where each finished constellation goes in the sky, clear of most layouts' cards."""


def fitted(area: Rect) -> Rect:
    return Rect(0, 0, WIDTH, HEIGHT).fit(area)


def star_places(key: str, frame: Rect) -> list[Point]:
    scale = frame.width / WIDTH
    return [(frame.left + x * scale, frame.top + y * scale) for x, y in FIGURES[key].stars]


@cached
def figure(
    key: str, width: int, lit: tuple[bool, ...], theme: Theme, *, dots: bool = False
) -> Surface:
    """A constellation. A line turns gold when both its stars are lit, the figure when all are."""
    (stars, lines, outline), whole = FIGURES[key], all(lit)
    colour = theme.gold if whole else theme.soft
    inks = (
        paint.ink("fill", colour + ("2c" if whole else "1c")),
        paint.ink("stroke", colour + ("90" if whole else "60")),
    )
    shapes = f'<g fill-rule="evenodd" stroke-linejoin="round" {" ".join(inks)}>{outline}</g>'
    for first, second in ((int(pair[0]), int(pair[1])) for pair in lines.split()):
        style = f'{paint.ink("stroke", theme.soft + "80")} stroke-dasharray="1.5 4"'
        if lit[first] and lit[second]:
            style = f'stroke="{theme.gold}" stroke-width="1.6"'
        (x, y), (u, v) = stars[first], stars[second]
        shapes += f'<path d="M{x} {y}L{u} {v}" {style}/>'
    if dots:
        shapes += f'<path d="{"".join(sparkle(*at, 16) for at in stars)}" fill="{theme.gold}"/>'
    size = width, round(width * HEIGHT / WIDTH)
    return paint.drawing(size, f'<g transform="scale({width / WIDTH})">{shapes}</g>')


@cached
def star(side: int, bright: bool, theme: Theme) -> Surface:
    """A pale star is smaller and has four points, so the two differ without colour."""
    light, dark = GILT if bright else _SILVER
    edge = theme.gold if theme.light else dark
    shapes = f'<path d="{sparkle(50, 50, 48 if bright else 32)}"/>'
    if bright:
        shapes = f'<path transform="rotate(45 50 50)" d="{sparkle(50, 50, 32)}"/>{shapes}'
    heart = f'<path d="{circle(50, 50, 7 if bright else 4)}" fill="#ffffff"/>'
    style = f'fill="{light}" stroke="{edge}" stroke-width="2"'
    return paint.figure(side, f"<g {style}>{shapes}</g>{heart}")


@dataclass(frozen=True)
class InTheSky:
    """A finished constellation, as an ornament."""

    key: str

    def __call__(self, sky: Surface, theme: Theme) -> None:
        x, y = _SKY_PLACES[[*FIGURES].index(self.key)]
        width = round(min(sky.size) * 0.135)
        shape = paint.faded(figure(self.key, width, (True,) * 6, theme, dots=True), 0.5)
        at = shape.get_rect(center=(x * sky.width, y * sky.height))
        sky.blit(shape, at, special_flags=BLEND_PREMULTIPLIED)
