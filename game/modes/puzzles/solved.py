"""A puzzle is solved, and its star lights up."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.text import Text, joined, tr
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, inset, rows
from game.engine.ui.widgets import Button, Label, Panel, Style, Widget
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.chart import chart, star_cells
from game.modes.puzzles.rules import Star, Stars
from game.modes.puzzles.saved import stars

_PALE = tr("The coach helped, so this star is pale until you solve it alone.")
_FLIGHT = 0.55
"""Seconds that the star takes to reach its place."""


class Solved(Scene):
    """The star flies to its place, over the finished table."""

    see_through = cuts_in = True
    unscrolled = 470

    def __init__(
        self,
        go: Navigator,
        number: int,
        before: Stars,
        play: Callable[[int], None],
        show_map: Callable[[], None],
    ) -> None:
        super().__init__(go.stage)
        self._play, self._show_map = play, show_map
        self._number, self._group = number, puzzles.constellation_of(number)
        self._before, self._stars = before, stars(go.profile.store, go.profile.player)
        self._completes = self._group.is_finished(self._stars) and number not in before
        self._lit_at = self.stage.now + (0 if self.look.reduced_motion else _FLIGHT)
        self._effects = Effects()
        self._celebrate()

    def _celebrate(self) -> None:
        self.shown()  # Laying out the widgets updates `scroller.shift`, which is used next.
        cells, now = (
            star_cells(self._group, self._parts[1].move(self.scroller.shift)),
            self.stage.now,
        )
        self._effects.flight(self._panel.midbottom, cells[self._number].center, now, _FLIGHT)
        for turn, number in enumerate(cells if self._completes else [self._number]):
            at, begins = cells[number].center, self._lit_at + turn * 0.12
            self._effects.glow(at, 130 * self.unit, begins)
            self._effects.burst(at, 70 * self.unit, 16, begins)
        self.stage.sound.play("record" if self._completes else "flourish")

    @property
    def still_at(self) -> float:
        return self._effects.still_at

    def back(self) -> None:
        self._show_map()

    @property
    def _panel(self) -> Rect:
        return centred(self.page, 460 * self.unit, self.unscrolled * self.unit)

    @property
    def _parts(self) -> list[Rect]:
        return rows(inset(self._panel, 20 * self.unit), 52, 220, 76, 50, gap=10 * self.unit)

    @property
    def _news(self) -> Text:
        news = [_PALE] if self._stars.get(self._number) is Star.PALE else []
        if self._completes:
            news.insert(0, tr("{name} is complete! Look for it in the sky.", name=self._group.name))
        if news:
            return joined(news, "\n")
        lit = sum(number in self._stars for number in self._group.numbers)
        return tr(
            "{name}: {lit} of {all} stars lit",
            name=self._group.name,
            lit=lit,
            all=puzzles.STARS_EACH,
        )

    def widgets(self) -> Iterator[Widget]:
        head, face, news, foot = self._parts
        yield Panel(self._panel, solid=True)
        yield Label(head, tr("Solved!"), 44, "gold", weight="Black")
        lit = self._stars if self.stage.now >= self._lit_at else self._before
        yield from chart(self._group, lit, face, self.look)
        yield Label(news, self._news, 19)
        if following := puzzles.next_to_try(self._stars, after=self._number):
            first, foot = columns(foot, 3, 2, gap=10 * self.unit)
            onward = partial(self._play, following)
            yield Button("next", first, tr("Next puzzle"), onward, "play", Style.PRIMARY)
        yield Button("map", foot, tr("All puzzles"), self._show_map, "star")

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        self._effects.lights(canvas, now, self.look)
