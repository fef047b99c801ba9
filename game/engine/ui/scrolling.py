"""At a large interface size a screen may be longer than the window, and then it scrolls."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.draw import paint
from game.engine.draw.look import Look
from game.engine.text import NOTHING
from game.engine.ui.spacing import columns, inset, rows
from game.engine.ui.widgets import Button, Picture, Widget

_MARGIN = 12
_TURN = 0.75
"""The fraction of the view that one press scrolls. The overlap shows cut-off widgets in full."""


class Scroller:
    """Shifts a long screen's widgets, and adds the arrows that scroll it."""

    def __init__(self) -> None:
        self.shift = 0, 0
        """How far the widgets were last moved."""
        self._gone = self._hidden = 0.0
        """In pixels: the current scroll offset, and the largest possible one."""

    def arranged(self, widgets: list[Widget], look: Look) -> list[Widget]:
        self.shift, self._hidden = (0, 0), 0
        if look.scale == 1 or not widgets:
            return widgets
        view, whole = look.view, widgets[0].rect.unionall([widget.rect for widget in widgets])
        whole.inflate_ip(0, 2 * _MARGIN * look.unit)
        self._hidden = max(0, whole.height - view.height)
        self._gone = min(max(self._gone, 0), self._hidden)
        if self._hidden:
            self.shift = 0, -round(whole.top + self._gone)
        else:
            down = view.centery - whole.centery if whole.bottom > view.bottom else 0
            self.shift = (look.size[0] - view.width) // 2, down
        moved = [widget._replace(rect=widget.rect.move(self.shift)) for widget in widgets]
        return [*moved, *self._controls(look)] if self._hidden else moved

    def turn(self, by: float, look: Look) -> bool:
        """Scrolls by `by` presses, down if positive.

        Returns False if it was already at that end.
        """
        could = self._gone > 0 if by < 0 else self._gone < self._hidden
        self._gone = min(max(self._gone + by * _TURN * look.view.height, 0), self._hidden)
        return could

    def reveal(self, rect: Rect, look: Look) -> None:
        view = look.view.inflate(0, -look.view.height / 6)
        self._gone += min(0, rect.top - view.top) or max(0, rect.bottom - view.bottom)

    def _controls(self, look: Look) -> Iterator[Widget]:
        window, gap = Rect((0, 0), look.size), 5 * look.unit
        strip = window.clip(
            window.move(*((0, look.view.bottom) if look.portrait else (look.view.right, 0)))
        )
        yield Picture(strip, paint.wash(strip.size, look.theme.panel[1][:7]))
        cells = (columns if look.portrait else rows)(inset(strip, gap), 1, 1, gap=gap)
        ways = (-1, "up", self._gone > 0), (1, "down", self._gone < self._hidden)
        for cell, (by, icon, possible) in zip(cells, ways, strict=True):
            turn = partial(self.turn, by, look)
            yield Button(
                ("scroll", by), cell, NOTHING, turn, icon, enabled=possible, size=26, stop=False
            )
