"""The effects that celebrate long chains, charms, the target and the end of a round.

The greater the achievement, the more of the window its effect covers.
"""

import math
from bisect import bisect
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.cards import Place
from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.pose import EasedNumber, Pose, clamp, ease, ease_out
from game.engine.text import tr, tr_context
from game.engine.ui.stage import veil
from game.modes.moon_run import medals, tokens
from game.modes.moon_run.charms import Charm
from game.modes.moon_run.round import Charmed, Reached, RoundEnded
from game.play.events import Event, Played

if TYPE_CHECKING:
    from game.modes.moon_run.display import RoundDisplay

GRADES = 3, 6, 10
"""The lengths of chain that are cheered, and that each bring in a layer of the music."""
_ACTING, _TO_TAKE_IN, _HEARTBREAK = 0.35, 1.1, 1.9
"""Seconds: a charm's highlight, the pause after a round, and the animation of a lost life."""


def grade(length: int) -> int:
    """
    >>> [grade(length) for length in (2, 3, 6, 9, 10, 30)]
    [0, 1, 2, 2, 3, 3]
    """
    return bisect(GRADES, length)


class Cheers:
    """Shows a round's celebrations. Reduced motion keeps only their medals, stars and sounds."""

    def __init__(self, display: "RoundDisplay") -> None:
        self._display, self._stage, self._round = display, display.stage, display.round
        self._length = self._round.chain.length
        self._crown = EasedNumber(grade(self._length), 0.7)
        self._acted_at: dict[Charm, float] = {}
        self.slow_until = self._life_lost_at = -math.inf
        """When the card that reaches the target lands."""
        self.over_at = math.inf if display.run.playing else self._stage.now + _TO_TAKE_IN
        """When the pause after the round ends, and the next screen may open."""

    @property
    def still_at(self) -> float:
        acted = max(self._acted_at.values(), default=0) + _ACTING
        return max(acted, self._crown.still_at, self._life_lost_at + _HEARTBREAK)

    @property
    def has_lost_a_life(self) -> bool:
        return self._life_lost_at > -math.inf

    def is_acting(self, charm: Charm) -> bool:
        return self._stage.now < self._acted_at.get(charm, -math.inf) + _ACTING

    def show(self, events: list[Event]) -> None:
        """Passes the events to the table, and adds their celebrations."""
        table, target = self._display.table, None
        if events and isinstance(played := events[0], Played):
            target = played.move.target
            if Reached() in events:
                table.board.soaring = played.before.moving_card(played.move)
        table.show(events)
        length, self._length = self._length, self._round.chain.length
        # Past the last grade, every fifth card is cheered again.
        is_milestone = self._length in GRADES or (
            self._length > GRADES[-1] and not self._length % 5
        )
        if target and self._length > length and is_milestone and Reached() not in events:
            self._chain(table.spectacle.landing(target))
        for event in events:
            match event:
                case Charmed(charms) if target:
                    self._charms(charms, target)
                case Reached() if target:
                    self._reached(target)
                case RoundEnded():
                    self._ending()

    def _medal(self, length: int) -> Surface:
        """The medal for a chain of that length, or with 0 the medal for reaching the target."""
        side, stars = self._display.run_frame.dial.width, grade(length)
        if not length:
            return medals.medal(round(side * 1.2), 0, "", tr("Target reached!").translated())
        words = tr_context("on a medal", "Chain").translated()
        return medals.medal(round(side * (0.9 + 0.1 * stars)), stars, str(length), words)

    def rehearse(self) -> Iterator[Surface]:
        """Renders the medals ahead of time, one per iteration, to spread the work."""
        return map(self._medal, (0, *GRADES))

    def _chain(self, begins: float) -> None:
        table, dial, stars = self._display.table, self._display.run_frame.dial, grade(self._length)
        effects = table.spectacle.effects
        table.spectacle.sound(f"chain-{stars}")
        effects.medal(dial.center, partial(self._medal, self._length), begins, 0.7 + 0.2 * stars)
        for ripple in range(stars):
            reach = dial.width * (1.1, 2.2, 3.4)[stars - 1 - ripple]
            effects.ripple(dial.center, dial.width / 2, reach, begins + ripple * 0.15)
        if stars == 2:
            effects.shooting_stars(table.look, begins)
        elif stars == 3:
            effects.fireworks(table.look, begins - 0.3, rockets=4)

    def _charms(self, charms: tuple[Charm, ...], target: Place) -> None:
        """Each charm swells and sends a star to the card. A copy of it appears at the dial."""
        table, dial, now = self._display.table, self._display.run_frame.dial, self._stage.now
        effects, cells = table.spectacle.effects, self._display.charm_cells()
        table.spectacle.sound("tinkle")
        self._acted_at |= dict.fromkeys(charms, now)
        for turn, charm in enumerate(charms):
            effects.flight(
                cells[charm].center, table.board.top(target).centre, now + turn * 0.05, 0.4
            )
        # In a Crescent round, cards lie just below the dial, so the row sits higher.
        y = dial.bottom + dial.height * (-0.1 if self._round.leg.is_crescent else 0.02)
        picture = partial(tokens.charm_row, charms, round(dial.height * 0.3))
        effects.medal((dial.centerx, y), picture, now + 0.1, 1.2)

    def _reached(self, target: Place) -> None:
        table, dial = self._display.table, self._display.run_frame.dial
        effects, lands = table.spectacle.effects, table.board.lands_at(target)
        table.spectacle.sound("reached")
        self.slow_until = lands
        effects.medal(dial.center, partial(self._medal, 0), lands, 1.3)
        effects.burst(dial.center, dial.width * 2.4, 36, lands)
        for ripple in range(2):
            effects.ripple(
                dial.center, dial.width / 2, dial.width * (3.6 - ripple), lands + ripple * 0.12
            )

    def _ending(self) -> None:
        table, run = self._display.table, self._display.run
        effects, begins = table.spectacle.effects, max(self._stage.now, self.slow_until)
        self.over_at = begins + _TO_TAKE_IN
        if begins == self._stage.now:
            table.spectacle.sound("flourish" if run.is_cleared else "moonset")
        if not run.moves_on:
            self._life_lost_at, self.over_at = begins, begins + _HEARTBREAK
        for turn, place in enumerate(self._round.homes if run.is_cleared else ()):
            at, card = table.board.top(place).centre, table.frame.layout.card
            effects.burst(at, card * 1.3, 8, begins + 0.1 + turn * 0.05)

    def draw_under(self, canvas: Canvas, now: float) -> None:
        look, wanted = self._stage.look, grade(self._round.chain.length)
        if now < self.slow_until and not look.reduced_motion and not canvas.skip_effects:
            veil(canvas, look.size, look.theme.rim + "78")
        shown = wanted if look.reduced_motion else self._crown.after(wanted, now)
        medals.draw_crown(canvas, self._display.run_frame.dial, shown, look)

    def draw_over(self, canvas: Canvas, now: float) -> None:
        """Animates a lost life: a heart flies to the dial and breaks, over a darkened table."""
        if not 0 <= (seconds := now - self._life_lost_at) < _HEARTBREAK:
            return
        look, frame = self._stage.look, self._display.run_frame
        seconds = 0.8 if look.reduced_motion else seconds
        veil(canvas, look.size, f"#1c0618{round(clamp(seconds / 0.3) * 3) * 48:02x}")
        flown, fallen = ease_out(seconds / 0.45), clamp((seconds - 1) / 0.9) ** 2
        middle = Pose(*frame.table.corners[0].center).towards(Pose(*frame.dial.center), flown)
        side = round(frame.dial.width * (0.3 + 1.2 * round(flown * 6) / 6))
        parted = ease((seconds - 0.6) / 0.25)
        for way in (-1, 1):
            half = tokens.half_a_heart(side, way, round(way * (8 * parted + 24 * fallen) / 4) * 4)
            at = middle.shifted(way * side * (0.04 * parted + 0.2 * fallen), side * fallen)
            canvas.centre(paint.faded(half, round(clamp(1.5 - 1.5 * fallen) * 4) / 4), at.centre)
