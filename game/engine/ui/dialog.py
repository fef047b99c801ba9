"""A few words and a few buttons, over the dimmed scene."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.text import Text, tr
from game.engine.ui import charts
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, cut_top, inset
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Button, Label, Panel, Style, Widget


class Action(NamedTuple):
    words: Text
    icon: str
    do: Callable[[], object] = lambda: None
    closes: bool = True


_MOST_LINES = 7
OKAY, NOT_NOW = Action(tr("OK"), "check"), Action(tr("Not now"), "back")


class Dialog(Scene):
    """A dialog box.

    Its first action is highlighted, and should be the safe one. Back chooses NOT_NOW if that is
    offered, and otherwise the first action.
    """

    see_through = True
    progress: float | None = None
    """From 0 to 1, for a dialog that shows work being done."""

    def __init__(
        self, stage: Stage, title: Text, words: Text, actions: Sequence[Action] = (OKAY,)
    ) -> None:
        super().__init__(stage)
        self.title, self.words, self.actions = title, words, actions

    def back(self) -> None:
        self._choose(NOT_NOW if NOT_NOW in self.actions else self.actions[0])

    def _choose(self, action: Action) -> None:
        if action.closes:
            self.stage.close()
        action.do()

    @property
    def _text_height(self) -> float:
        letters = len(self.words.translated())
        return 24 * min(1 + letters // 40, _MOST_LINES) if letters else 0

    @property
    def unscrolled(self) -> float:
        bar = 0 if self.progress is None else 30
        return 104 + self._text_height + bar + 58 * len(self.actions)

    @property
    def panel(self) -> Rect:
        return centred(self.page, 440 * self.unit, self.unscrolled * self.unit)

    def widgets(self) -> Iterator[Widget]:
        unit, panel = self.unit, self.panel
        yield Panel(panel, solid=True)
        line, rest = cut_top(inset(panel, 24 * unit), 42 * unit, 4 * unit)
        yield Label(line, self.title, 28, "gold", weight="Bold")
        line, rest = cut_top(rest, self._text_height * unit, 20 * unit)
        yield Label(line, self.words, 18, weight="Regular")
        if self.progress is not None:
            line, rest = cut_top(rest, 12 * unit, 18 * unit)
            yield from charts.progress(line, self.progress, self.look.theme)
        for number, action in enumerate(self.actions):
            line, rest = cut_top(rest, 48 * unit, 10 * unit)
            style = Style.PLAIN if number else Style.PRIMARY
            yield Button(
                number, line, action.words, partial(self._choose, action), action.icon, style
            )
