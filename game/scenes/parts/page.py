"""A whole-window screen with a title and a way back, and the controls that such pages share."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.scenes.scene import Scene
from game.view.spacing import columns, cut_left, cut_right, cut_top
from game.view.widgets import Button, Label, Style, Widget

Value = TypeVar("Value")

ROW = 48
"""Points. A finger needs 44 pixels, and a point is one pixel at 1024×600."""
GAP = 10


class Page(Scene):
    title = ""

    def body(self, area: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        head, area = cut_top(self.look.page, ROW * self.unit, 14 * self.unit)
        yield from self.body(area)
        yield Button(cut_left(head, 104 * self.unit)[0], "Back", self.back, "back")
        middle = head.inflate(-220 * self.unit, 0)
        yield Label(middle, self.title, 30, "gold", weight="Bold")

    @property
    def gap(self) -> float:
        return GAP * self.unit

    def row(self, area: Rect, height: float = ROW) -> tuple[Rect, Rect]:
        """The next row down, and what is left."""
        return cut_top(area, height * self.unit, self.gap)

    def choices(
        self,
        rect: Rect,
        names: Mapping[Value, str],
        chosen: Value,
        choose: Callable[[Value], object],
    ) -> Iterator[Widget]:
        cells = columns(rect, *[1] * len(names), gap=self.gap * 0.6)
        for cell, (value, words) in zip(cells, names.items(), strict=True):
            on = value == chosen
            yield Button(cell, words, partial(choose, value), "check" * on, Style.CHOICE, on)

    def switch(self, rect: Rect, words: str, setting: str) -> Widget:
        on = getattr(self.house.settings, setting)
        flip = partial(self.house.change, **{setting: not on})
        return Button(rect, words, flip, style=Style.SWITCH, on=on)

    def stepper(
        self,
        rect: Rect,
        name: str,
        words: str,
        step: Callable[[int], object],
        icons: str = "back next",
    ) -> Iterator[Widget]:
        """A value between a button for less and a button for more."""
        less, rest = cut_left(rect, ROW * self.unit, self.gap / 2)
        more, middle = cut_right(rest, ROW * self.unit, self.gap / 2)
        for cell, by, icon in zip((less, more), (-1, 1), icons.split(), strict=True):
            yield Button(cell, "", partial(step, by), icon, name=(name, by))
        yield Label(middle, words, 19)
