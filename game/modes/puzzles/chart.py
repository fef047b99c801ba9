"""One constellation, with the stars that a player has lit in it."""

from collections.abc import Iterator

from pygame import Rect

from game.engine.draw import paint
from game.engine.draw.look import GILT, Look
from game.engine.text import NOTHING, verbatim
from game.engine.ui.widgets import Label, Picture, Widget
from game.modes.puzzles import art as constellations
from game.modes.puzzles.figures import APART, WIDTH
from game.modes.puzzles.rules import Constellation, Star, Stars


def star_cells(group: Constellation, area: Rect) -> dict[int, Rect]:
    frame = constellations.fitted(area)
    square = Rect((0, 0), [frame.width * APART // WIDTH - 1] * 2)
    places = constellations.star_places(group.key, frame)
    return {n: square.move_to(center=at) for n, at in zip(group.numbers, places, strict=True)}


def chart(
    group: Constellation, stars: Stars, area: Rect, look: Look, *, is_open: bool = True
) -> Iterator[Widget]:
    frame, theme = constellations.fitted(area), look.theme
    lit = tuple(number in stars for number in group.numbers)
    if all(lit) and not theme.light:
        yield Picture(frame, paint.glow(round(frame.width * 1.3), "#b478ff", 0.45))
    yield Picture(frame, constellations.figure(group.key, frame.width, lit, theme))
    for number, cell in star_cells(group, area).items():
        if star := stars.get(number):
            if star is Star.BRIGHT:
                yield Picture(cell, paint.glow(round(cell.width * 1.3), GILT[0], 0.7))
            yield Picture(
                cell, constellations.star(round(cell.width * 0.8), star is Star.BRIGHT, theme)
            )
            continue
        side, fill = round(cell.width * (0.62 if is_open else 0.16)), theme.button
        yield Picture(cell, paint.box((side, side), side // 2, fill, theme.soft))
        if is_open:
            yield Label(cell, verbatim(number), cell.width / look.unit * 0.32, spoken=NOTHING)
