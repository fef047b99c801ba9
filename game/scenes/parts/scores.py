"""Lists of names and figures."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.store import HighScore
from game.view.spacing import columns, rows
from game.view.widgets import Label, Panel, Widget


def top_ten(
    area: Rect, scores: Sequence[HighScore], size: float, across: int, lit: str | None = None
) -> Iterator[Widget]:
    """Ten places down one or two columns, with the game whose id is `lit` picked out."""
    sides = columns(area, *[1] * across, gap=area.width * 0.03)
    cells = [cell for side in sides for cell in rows(side, *[1] * (10 // across))]
    for place, cell in enumerate(cells):
        entry = scores[place] if place < len(scores) else None
        if entry and entry.game_id == lit:
            yield Panel(cell, lit=True)
        rank, name, points = columns(
            cell.inflate(-cell.height * 0.4, 0), 1.4, 4.4, 3.2, gap=cell.height / 4
        )
        yield Label(rank, str(place + 1), size * 0.9, "soft", "right")
        yield Label(name, entry.name if entry else "–", size, "ink" if entry else "soft", "left")
        if entry:
            yield Label(points, f"{entry.score:,}", size, "gold", "right", "Bold")


def figure(cell: Rect, value: str, name: str, size: float = 28) -> Iterator[Widget]:
    """A large number over its name."""
    number, caption = rows(cell, 1.6, 1)
    yield Label(number, value, size, weight="Bold")
    yield Label(caption, name, 15, "soft")
