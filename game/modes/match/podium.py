"""The end of a match."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.audio.music import THEME
from game.engine.draw import paint
from game.engine.draw.aurora import aurora
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.draw.look import GILT
from game.engine.draw.pose import clamp, ease_out
from game.engine.text import Text, tr, verbatim
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_top
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.modes.match.family import FamilyTable
from game.modes.match.rules import Match, places

_RISING = 1.2
"""The seconds that the steps take to rise."""
_HEIGHTS = (1, 0.62, 0.36, 0.12, 0.12, 0.12)
"""The height of each place's step, as a share of the winner's."""


class Podium(Scene):
    """The players rise to their places."""

    music = THEME
    cuts_in = True
    length = unscrolled = 470

    def __init__(self, go: Navigator, match: Match, rematch: Callable[[], None]) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self.match = go, go.host, match
        self._rematch = rematch
        self._scores, self._places = match.scores, places(match.scores)
        self._risen_at = self.stage.now + (0 if self.look.reduced_motion else _RISING)
        self._effects = Effects()
        self._effects.fireworks(self.look, self._risen_at)
        self.stage.sound.play("win")

    @property
    def still_at(self) -> float:
        return self._effects.still_at

    def back(self) -> None:
        self._go.menu()

    @property
    def _headline(self) -> Text:
        if self._places.count(1) > 1:
            return tr("A tie!")
        return tr("{name} wins!", name=self.match.seats[self._places.index(1)].name)

    def widgets(self) -> Iterator[Widget]:
        unit, count = self.unit, len(self._scores)
        head, rest = cut_top(centred(self.page, 960 * unit, 700 * unit), 76 * unit, 6 * unit)
        yield Label(head, self._headline, 56, "gold", weight="Black")
        foot, rest = cut_bottom(rest, 54 * unit, 20 * unit)
        best_first = sorted(range(count), key=self._places.__getitem__)
        # The winner stands in the middle.
        order = [*reversed(best_first[1::2]), *best_first[::2]]
        cells = columns(centred(rest, count * 190 * unit, rest.height), *[1] * count, gap=8 * unit)
        for cell, seat in zip(cells, order, strict=True):
            yield from self._step(cell, seat)
        yield from self._buttons(centred(foot, 600 * unit, foot.height))

    def _step(self, cell: Rect, seat: int) -> Iterator[Widget]:
        unit, place, sitter = self.unit, self._places[seat], self.match.seats[seat]
        risen = ease_out(1 - (self._risen_at - self.stage.now) / _RISING)
        least, most = 96 * unit, cell.height * 0.54
        rise = (most - least) * _HEIGHTS[place - 1] * risen
        step, above = cut_bottom(cell, least + round(rise / 4) * 4, 4 * unit)
        name, above = cut_bottom(above, 34 * unit, 2 * unit)
        largest = min(140 * unit, cell.height - most - 40 * unit)
        side = round(min(cell.width * 0.86, largest * (1 if place == 1 else 0.75)))
        face = cut_bottom(above, side)[0]
        if place == 1:
            yield Picture(face, paint.glow(round(side * 1.9), GILT[0], 0.7))
        yield Picture(face, paint.emblem(sitter.emblem, side))
        yield Label(name, verbatim(sitter.name), 24, weight="Bold")
        yield Panel(step, solid=True, gilt=place == 1)
        number, rest = cut_top(step, 58 * unit)
        yield Label(
            number, verbatim(place), 44, "on_gilt" if place == 1 else "gold", weight="Black"
        )
        score = verbatim(round(self._scores[seat] * risen))
        yield Label(cut_top(rest, 30 * unit)[0], score, 24, "on_gilt" if place == 1 else "ink")

    def _buttons(self, foot: Rect) -> Iterator[Widget]:
        again, *table, menu = columns(
            foot, *[1] * (3 if self._profile.at_home else 2), gap=10 * self.unit
        )
        yield Button("again", again, tr("Rematch"), self._rematch, "play", Style.PRIMARY, size=20)
        for cell in table:
            show = partial(self.stage.open, FamilyTable(self.stage, self._profile))
            yield Button("table", cell, tr("Family table"), show, "trophy")
        yield Button("menu", menu, tr("Menu"), self._go.menu, "home")

    def draw(self, canvas: Canvas, now: float) -> None:
        aurora(canvas, self.look.size, self.look.theme, clamp(now - self._risen_at) * 0.6)
        self._effects.lights(canvas, now, self.look)
        super().draw(canvas, now)
