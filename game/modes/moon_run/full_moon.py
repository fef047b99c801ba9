"""The win: the full moon rises over the whole window."""

from collections.abc import Iterator

from pygame import Rect

from game.engine.draw import marks, paint
from game.engine.draw.aurora import aurora
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.draw.look import GILT
from game.engine.draw.pose import ease_out
from game.engine.text import Text, tr, tr_plural
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, cut_bottom, inset, rows
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.modes.moon_run import tokens
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.host import Host
from game.modes.moon_run.interlude import Interlude

_RISING = 1.6
"""Seconds."""


class FullMoon(Scene):
    """It offers to finish, or to play on."""

    cuts_in = True
    length = None

    def __init__(self, host: Host) -> None:
        super().__init__(host.go.stage)
        self._host, self._run, self._effects = host, host.run, Effects()
        self._began = self.stage.now
        self._effects.fireworks(self.look, self._began + _RISING / 2)
        self.stage.sound.play("win")

    @property
    def unit(self) -> float:
        return self.look.unit / self.look.scale

    @property
    def still_at(self) -> float:
        return self._effects.still_at

    def back(self) -> None:
        self._host.finish()

    def _play_on(self) -> None:
        self.stage.close()
        self.stage.open(Interlude(self._host))

    @property
    def _parts(self) -> tuple[Rect, Rect]:
        """The words, and the sky over them."""
        window = inset(Rect((0, 0), self.look.size), 15 * self.unit)
        page = centred(window, 560 * self.unit, 820 * self.unit)
        return cut_bottom(page, 190 * self.unit, 10 * self.unit)

    @property
    def _prize(self) -> Text:
        run = self._run
        if run.over or run.moon_number == len(MOONS):
            return tr("You have won the run.")
        return tr("You have won! Next, try the {moon}.", moon=MOONS[run.moon_number].name)

    def widgets(self) -> Iterator[Widget]:
        (words, sky), unit, run = self._parts, self.unit, self._run
        side = min(sky.size)
        head, score = rows(centred(sky, side * 0.8, side * 0.42), 1.7, 1)
        if self.look.calm or self.stage.now >= self._began + _RISING * 0.6:
            yield Label(head, tr("Full moon!"), side / unit * 0.15, "on_gilt", weight="Black")
            points = tr_plural("{count} point", "{count} points", run.score)
            yield Label(score, points, side / unit * 0.085, "on_gilt", weight="Bold")
        prize, charms, foot = rows(words, 44, 70, 56, gap=8 * unit)
        yield Label(prize, self._prize, 24)
        if run.charms:
            yield Picture(charms, tokens.charm_row(tuple(run.charms), round(charms.height * 0.9)))
        finish, *more = columns(foot, *[1] * (1 if run.over else 2), gap=12 * unit)
        yield Button(
            "finish", finish, tr("End the run"), self._host.finish, "trophy", Style.PRIMARY, size=20
        )
        for cell in more:
            yield Button("on", cell, tr("Play on"), self._play_on, "play", size=20)

    def news(self) -> list[Text]:
        points = tr_plural("{count} point", "{count} points", self._run.score)
        return [tr("Full moon!"), points, self._prize]

    def draw(self, canvas: Canvas, now: float) -> None:
        look, sky = self.look, self._parts[1]
        risen = 1 if look.calm else ease_out((now - self._began) / _RISING)
        aurora(canvas, look.size, look.theme, risen)
        self._effects.lights(canvas, now, look)
        side, at = min(sky.size), (sky.centerx, sky.centery + (1 - risen) * look.size[1])
        canvas.centre(paint.glow(round(side * 1.9), GILT[0], 0.8), at)
        canvas.centre(marks.moon(side, True, look.theme), at)
        super().draw(canvas, now)
