"""Between two rounds: what the last one earned, counted up, and then perhaps a charm."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.effects import Effects
from game.engine.draw.look import GILT
from game.engine.draw.pose import clamp, ease_out
from game.engine.text import Text, tr, tr_plural, verbatim
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.modes.moon_run import charm_art, tokens
from game.modes.moon_run.charms import BLURBS, Charm
from game.modes.moon_run.host import Host
from game.modes.moon_run.rivals import cheer
from game.modes.moon_run.round import Outcome
from game.modes.moon_run.teaching import held_back

_ARRIVING, _A_LINE, _LINGER = 0.3, 0.3, 1.8
"""Seconds."""


class _Interlude(Scene):
    see_through = cuts_in = True

    def __init__(self, host: Host) -> None:
        super().__init__(host.go.stage)
        self._host, self._run = host, host.run
        self._seconds = 0.0

    def update(self, step: float) -> None:
        self._seconds += step

    def back(self) -> None:
        self._host.go.menu()

    def _arriving(self, rect: Rect, delay: float = 0) -> Rect:
        to_go = 0 if self.look.calm else 1 - ease_out((self._seconds - delay) / _ARRIVING)
        return rect.move(0, to_go * self.look.size[1] * 0.8)

    def _go_on(self, charm: Charm | None = None) -> None:
        self._run.go_on(charm)
        self._host.save()
        self._host.carry_on()


class Tally(_Interlude):
    """Counts up a round's points, line by line, over its table."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        run = host.run
        self._round, self._cleared = run.round, run.round.outcome is Outcome.CLEARED
        self._counted_by = _ARRIVING + _A_LINE * len(run.round.tally)
        self._effects = Effects()
        before_bonuses = run.banked + run.round.card_points
        self._cheer = cheer(host.rivals(), before_bonuses, run.score, run)

    @property
    def still_at(self) -> float:
        return max(self.stage.now + self._counted_by + 0.1 - self._seconds, self._effects.still_at)

    @property
    def _lines_begun(self) -> int:
        """The total is the last."""
        return min(math.ceil((self._seconds - _ARRIVING) / _A_LINE), len(self._round.tally) + 1)

    def _counted(self, line: int) -> float:
        return 1 if self.look.calm else clamp((self._seconds - _ARRIVING) / _A_LINE - line)

    def _mark(self, line: int) -> None:
        """A rising note for each line, and for a win sparks from behind the panel."""
        if line < 0 or not self._cleared:
            return
        self.stage.sound.play("chime", 2 + line)
        panel, last = self._panel, line == len(self._round.tally)
        for x in (panel.left, panel.right):
            at = x, panel.top + panel.height * (0.1 if last else 0.85 - 0.16 * line)
            reach, sparks = (230, 36) if last else (110, 12)
            self._effects.burst(at, reach * self.unit, sparks, self.stage.now)

    def update(self, step: float) -> None:
        before = self._lines_begun
        super().update(step)
        if self._lines_begun > before:
            self._mark(before)
        # The first tally, a lost life and a Stroll wait for the player.
        hurries = self._cleared and self._run.mode.has_clock and self._round.leg.round > 1
        if hurries and self.stage.attended and self._seconds > self._counted_by + _LINGER:
            self._next()

    def _next(self) -> None:
        if self._run.offer:
            self.stage.close()
            self.stage.open(Offer(self._host))
        elif self._run.over:
            self._host.carry_on()
        else:
            self._go_on()

    @property
    def _verdict(self) -> tuple[Text, Text]:
        if self._round.leg.eclipse:
            if self._cleared:
                return tr("Eclipse won!"), tr("You gain a life.")
            if card := held_back(self._round.challenge):
                return tr("Not this time"), tr("The {card} had to wait.", card=card.name)
            return tr("Not this time"), tr("A bonus round costs nothing.")
        if self._cleared:
            combo = tr("Best combo ×{number}", number=self._round.best_combo)
            return tr("Round cleared!"), self._cheer or combo
        cost = tr("That costs a life.") if self._run.has_lives else tr("Your points still count.")
        if self._round.outcome is Outcome.MOONSET:
            return tr("The moon has set"), cost
        return tr("A dead end") if self._round.referee.dead_end else tr("Round given up"), cost

    @property
    def unscrolled(self) -> float:
        return 290 + 32 * len(self._round.tally)

    @property
    def _panel(self) -> Rect:
        return centred(self.page, 420 * self.unit, self.unscrolled * self.unit)

    def news(self) -> list[Text]:
        said = [*self._verdict, tr("Score"), verbatim(self._run.score)]
        lives = tr_plural("{count} life", "{count} lives", self._run.lives)
        return [*said, lives] if self._run.has_lives else said

    def draw(self, canvas: Canvas, now: float) -> None:
        self._effects.lights(canvas, now, self.look)
        super().draw(canvas, now)

    def widgets(self) -> Iterator[Widget]:
        unit, tally = self.unit, self._round.tally
        panel = self._arriving(self._panel)
        yield Panel(panel, solid=True)
        foot, rest = cut_bottom(inset(panel, 22 * unit), 48 * unit, 10 * unit)
        head, rest = cut_top(rest, 122 * unit, 12 * unit)
        (heading, remark), (first, second, third) = (
            self._verdict,
            rows(head, 56, 30, 32, gap=3 * unit),
        )
        yield Label(first, heading, 42, "gold" if self._cleared else "ink", weight="Black")
        yield Label(second, remark, 19, "gold" if remark == self._cheer else "soft")
        yield from tokens.lives(third, self._run, self.look.theme, unit, centred=True)
        total, rest = cut_bottom(rest, 52 * unit)
        score = self._run.banked
        for number, (line, (name, points)) in enumerate(
            zip(rows(rest, *[1] * len(tally)), tally, strict=True)
        ):
            shown = round(points * self._counted(number))
            score += shown if number else points  # The cards have counted already, as they went.
            yield Label(line, name, 20, "soft", "left")
            if self._counted(number):
                yield Label(line, tr("+{points}", points=shown), 20, "ink", "right", "Bold")
        yield Label(
            total, tr("Whole run") if self._run.banked else tr("Score"), 24, "ink", "left", "Bold"
        )
        yield Label(total, verbatim(score), 36, "gold", "right", "Black")
        words = tr("Next round") if self._run.moves_on else tr("Try new cards")
        words = self._host.onward or words
        yield Button("next", foot, words, self._next, "play", Style.PRIMARY)


class Offer(_Interlude):
    unscrolled = 440

    @property
    def still_at(self) -> float:
        return self.stage.now + 2 * _ARRIVING - self._seconds

    def _take(self, charm: Charm) -> None:
        self.stage.sound.play("charm")
        self._go_on(charm)

    def widgets(self) -> Iterator[Widget]:
        unit, tall = self.unit, self.look.tall
        height = 396 if self.look.scale > 1 else 470 if tall else 440
        area = centred(self.page, 640 * unit, height * unit)
        yield Panel(area.inflate(0 if tall else 44 * unit, 44 * unit), solid=True)
        head, rest = cut_top(area.inflate(-28 * unit if tall else 0, 0), 106 * unit, 10 * unit)
        score, first, second = rows(head, 0.8, 1.8, 1)
        yield Label(score, tr_plural("{count} point", "{count} points", self._run.score), 20)
        yield Label(first, tr("Choose a charm"), 42, "gold", weight="Black")
        yield Label(
            second, tr("It lasts for the whole run, and adds to those you have."), 19, "soft"
        )
        cells = columns(rest, 1, 1, gap=18 * unit)
        for turn, (cell, charm) in enumerate(zip(cells, self._run.offer, strict=False)):
            yield from self._tile(self._arriving(cell, turn * 0.1), charm)

    def _tile(self, cell: Rect, charm: Charm) -> Iterator[Widget]:
        name, about = BLURBS[charm]
        yield Button(charm, cell, name, partial(self._take, charm), style=Style.TILE)
        face, title, line = rows(inset(cell, 14 * self.unit), 4.4, 1.1, 1.4)
        side = round(min(face.size) * 0.82)
        yield Picture(face, paint.glow(round(side * 1.7), GILT[0], 0.6))
        yield Picture(face, charm_art.medallion(charm, side))
        yield Label(title, name, 22 if self.look.narrow else 30, "gold", weight="Bold")
        yield Label(line, about, 19)
