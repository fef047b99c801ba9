"""Lists of names and figures."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.engine.draw import paint
from game.engine.draw.fonts import drawable
from game.engine.draw.paint import Align
from game.engine.text import NOTHING, Text, joined, tr, verbatim
from game.engine.ui.spacing import columns, cut_left, cut_right, rows
from game.engine.ui.widgets import Label, Panel, Picture, Tone, Widget

_BRIEF = 10


def top_ten(
    area: Rect, scores: Sequence[tuple[str, int]], size: float, across: int, lit: int | None = None
) -> Iterator[Widget]:
    """Ten places of names and points down one or two columns, with one place picked out."""
    if not scores:
        yield Label(area, tr("No scores yet."), size, "soft", top=True)
    sides = columns(area, *[1] * across, gap=area.width * 0.03)
    cells = [cell for side in sides for cell in rows(side, *[1] * (10 // across))]
    for place, cell in enumerate(cells[: len(scores)]):
        if place == lit:
            yield Panel(cell, lit=True)
        rank, name, points = columns(
            cell.inflate(-cell.height * 0.4, 0), 1.4, 4.4, 3.2, gap=cell.height / 4
        )
        yield Label(rank, verbatim(place + 1), size * 0.9, "soft", "right")
        yield Label(name, verbatim(scores[place][0]), size, "ink", "left")
        yield Label(points, verbatim(scores[place][1]), size, "gold", "right", "Bold")


def figure(cell: Rect, value: Text, name: Text, size: float = 28) -> Iterator[Widget]:
    """A large number over its name."""
    number, caption = rows(cell, 1.6, 1)
    yield Label(number, value, size, weight="Bold", spoken=joined([name, value], ": "))
    yield Label(caption, name, 15, "soft", spoken=NOTHING)


def named(
    line: Rect, emblem: int, name: Text, size: float, align: Align = "left", tone: Tone = "ink"
) -> Iterator[Widget]:
    """A player's emblem at one end of a line, and their name beside it."""
    face, rest = (cut_right if align == "right" else cut_left)(line, line.height, line.height / 4)
    yield Picture(face, paint.emblem(emblem, line.height))
    yield Label(rest, name, size, tone, align)


def brief(name: str) -> str:
    """
    >>> brief("Ann"), brief("Grandpa Joseph"), brief("Wolfgangamadeus")
    ('Ann', 'Grandpa', 'Wolfgangam')
    """
    name = drawable(name).strip()
    return name if len(name) <= _BRIEF else name.split(maxsplit=1)[0][:_BRIEF]
