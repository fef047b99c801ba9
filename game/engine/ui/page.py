"""A whole-window screen with a title and a way back, and the controls that such pages share."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.engine.text import NOTHING, Text, tr
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, cut_left, cut_right, cut_top
from game.engine.ui.widgets import Button, Label, Style, Widget

Item = TypeVar("Item")

ROW = 48
"""Points. A finger needs 44 pixels, and a point is one pixel at 1024×600."""
GAP = 10
_ROOM_FOR_A_TICK = 84
LESS_AND_MORE = ("minus", "plus")


class Tab(NamedTuple):
    title: Text
    body: Callable[[Rect], Iterable[Widget]]


class Page(Scene):
    """A scene with a title and a Back button. A subclass lists the rest in `body`."""

    title = NOTHING
    tab_number = 0
    page_number = 0
    """The current page of a list that is too long to show at once."""

    def body(self, area: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        head, area = cut_top(self.page, ROW * self.unit, 14 * self.unit)
        yield from self.body(area)
        back, rest = cut_left(head, 104 * self.unit, 6 * self.unit)
        yield Button("back", back, tr("Back"), self.back, "back")
        middle, size = (rest, 25) if self.look.narrow else (head.inflate(-220 * self.unit, 0), 30)
        yield Label(middle, self.title, size, "gold", weight="Bold")

    @property
    def gap(self) -> float:
        return GAP * self.unit

    def row(self, area: Rect, height: float = ROW) -> tuple[Rect, Rect]:
        """The next row down, and what is left."""
        return cut_top(area, height * self.unit, self.gap)

    def choices(
        self,
        key: str,
        rect: Rect,
        names: Mapping[Item, Text],
        chosen: Item,
        choose: Callable[[Item], object],
        about: Text | None = None,
    ) -> Iterator[Widget]:
        cells = columns(rect, *[1] * len(names), gap=self.gap * 0.6)
        for cell, (item, words) in zip(cells, names.items(), strict=True):
            on, action = item == chosen, partial(choose, item)
            yield Button(
                (key, item),
                cell,
                words,
                action,
                "check" if on and cell.width > _ROOM_FOR_A_TICK * self.unit else "",
                Style.CHOICE,
                on,
                about=about,
            )

    def tabs(self, tabs: Sequence[Tab], line: Rect, area: Rect) -> Iterator[Widget]:
        """Their titles along a line, and the body of the chosen one."""

        def turn_to(number: int) -> None:
            self.tab_number = number

        titles = dict(enumerate(tab.title for tab in tabs))
        yield from self.choices("tab", line, titles, self.tab_number, turn_to)
        yield from tabs[self.tab_number].body(area)

    def stepper(
        self,
        key: str,
        rect: Rect,
        words: Text,
        step: Callable[[int], object],
        icons: tuple[str, str] = ("back", "next"),
    ) -> Iterator[Widget]:
        """A value between a button for less and a button for more."""
        less, rest = cut_left(rect, ROW * self.unit, self.gap / 2)
        more, middle = cut_right(rest, ROW * self.unit, self.gap / 2)
        for cell, by, icon in zip((less, more), (-1, 1), icons, strict=True):
            yield Button((key, by), cell, NOTHING, partial(step, by), icon, about=words)
        yield Label(middle, words, 19)

    def on_this_page(self, items: Sequence[Item], to_a_page: int) -> Sequence[Item]:
        return items[self.page_number * to_a_page :][:to_a_page]

    def pager(self, rect: Rect, count: int, to_a_page: int) -> Iterator[Widget]:
        pages = math.ceil(count / to_a_page)

        def turn(by: int) -> None:
            self.page_number = (self.page_number + by) % pages

        words = tr("Page {number} of {pages}", number=self.page_number + 1, pages=pages)
        return self.stepper("page", centred(rect, 280 * self.unit, rect.height), words, turn)
