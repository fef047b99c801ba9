"""A few words and a few buttons, over the dimmed scene."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.scenes.scene import Scene, Stage
from game.view.spacing import centred, cut_top, inset
from game.view.widgets import Button, Label, Panel, Style, Widget


class Action(NamedTuple):
    words: str
    icon: str
    do: Callable[[], object] = lambda: None


OKAY = Action("OK", "check")


class Dialog(Scene):
    """The first action is the safe one: it is lit, and Back does it too."""

    see_through = True

    def __init__(
        self, stage: Stage, title: str, words: str, actions: Sequence[Action] = (OKAY,)
    ) -> None:
        super().__init__(stage)
        self.title, self.words, self.actions = title, words, actions

    def back(self) -> None:
        self._choose(self.actions[0])

    def _choose(self, action: Action) -> None:
        self.stage.close()
        action.do()

    def widgets(self) -> Iterator[Widget]:
        unit, text = self.unit, 24 * (1 + len(self.words) // 40)
        height = 104 + text + 58 * len(self.actions)
        panel = centred(self.look.page, 440 * unit, height * unit)
        yield Panel(panel, solid=True)
        line, rest = cut_top(inset(panel, 24 * unit), 42 * unit, 4 * unit)
        yield Label(line, self.title, 28, "gold", weight="Bold")
        line, rest = cut_top(rest, text * unit, 20 * unit)
        yield Label(line, self.words, 18, weight="Regular")
        for action in self.actions:
            line, rest = cut_top(rest, 48 * unit, 10 * unit)
            style = Style.PRIMARY if action is self.actions[0] else Style.PLAIN
            yield Button(line, action.words, partial(self._choose, action), action.icon, style)
