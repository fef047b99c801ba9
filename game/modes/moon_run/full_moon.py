"""The win: the full moon rises over the whole window."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.engine.audio.music import THEME
from game.engine.draw.aurora import aurora
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.draw.pose import clamp, ease_out
from game.engine.text import Text, tr, tr_plural
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, cut_bottom, inset, rows
from game.engine.ui.stage import veil
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.modes.moon_run import medals, night, tokens
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.host import RunContext
from game.modes.moon_run.interlude import Interlude

_RISING = 2.2
"""The seconds that the moon takes to rise."""


class FullMoon(Scene):
    """The screen for a won run. It offers to end the run, or to play on."""

    cuts_in = True
    music = THEME
    length = None

    def __init__(self, host: RunContext) -> None:
        super().__init__(host.go.stage)
        self._host, self._run, self._effects = host, host.run, Effects()
        self._began = self.stage.now
        self._painted: tuple[object, Surface] | None = None
        self._effects.fireworks(self.look, self._began + _RISING / 2)
        for ripple in range(3):
            reach, begins = max(self.look.size) * 0.62, self._began + _RISING * 0.7 + ripple * 0.35
            self._effects.ripple(self._moon.center, self._moon.width * 0.48, reach, begins)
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
    def _moon(self) -> Rect:
        """As much of the window as a circle can fill, with its foot behind the hills."""
        width, height = self.look.size
        side = round(min(height * 1.06, width * 1.16))
        return Rect((width - side) / 2, max(-0.015 * side, (height - side) * 0.45), side, side)

    @property
    def _foot(self) -> Rect:
        return cut_bottom(Rect((0, 0), self.look.size), 96 * self.unit)[0]

    @property
    def _prize(self) -> Text:
        run = self._run
        if run.over or run.moon_number == len(MOONS):
            return tr("You have won the run.")
        return tr("You have won! Next, try the {moon}.", moon=MOONS[run.moon_number].name)

    def widgets(self) -> Iterator[Widget]:
        unit, run = self.unit, self._run
        face = self._moon.clip(Rect(0, 0, self.look.size[0], self._foot.top))
        words = centred(face.move(0, 16 * unit), min(face.width * 0.8, 620 * unit), 330 * unit)
        head, score, prize, charms = rows(words, 130, 74, 56, 84, gap=2 * unit)
        if not self.look.reduced_motion and self.stage.now < self._began + _RISING * 0.55:
            return
        yield Label(head, tr("Full moon!"), 92, "on_gilt", weight="Black")
        points = tr_plural("{count} point", "{count} points", run.score)
        yield Label(score, points, 50, "on_gilt", weight="Bold")
        yield Label(prize, self._prize, 25, "on_gilt")
        if run.charms:
            yield Picture(charms, tokens.charm_row(tuple(run.charms), round(70 * unit)))
        foot = centred(inset(self._foot, 12 * unit), 560 * unit, 56 * unit)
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
        look, moon, foot = self.look, self._moon, self._foot
        if not self._painted or self._painted[0] != moon.size:
            self._painted = moon.size, night.great_moon(moon.width)  # Too large for the cache.
        risen = 1 if look.reduced_motion else ease_out((now - self._began) / _RISING)
        aurora(canvas, look.size, look.theme, 1)
        self._effects.lights(canvas, now, look)
        medals.draw_crown(canvas, moon.scale_by(0.35), 3 * clamp(risen * 10 - 9), look)
        canvas.stamp(self._painted[1], (moon.left, moon.top + (1 - risen) * (foot.top - moon.top)))
        wood = night.wood((foot.width, round(foot.height * 2.1)), look.theme)
        canvas.stamp(wood, (0, foot.bottom - wood.height))
        super().draw(canvas, now)
        if look.reduced_motion and (dark := round(clamp(1 - (now - self._began) / 0.8) * 7)):
            # Fade in, or with reduced motion the bright moon would appear as a flash.
            veil(canvas, look.size, f"{look.theme.table}{dark * 32:02x}")
