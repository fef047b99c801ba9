"""A round's title, which sweeps across the empty sky before the cards are dealt."""

from pygame import Rect

from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Look
from game.engine.draw.pose import clamp, ease_out
from game.engine.text import Text, joined, tr
from game.engine.ui.spacing import centred, rows
from game.engine.ui.widgets import Label, Pen
from game.modes.moon_run import titles, tokens
from game.modes.moon_run.run import Run

SECONDS = 1.7
_IN, _OUT, _SHUT, _STAGGER = 0.4, 0.25, 0.1, 0.07


def lines(run: Run) -> list[Text]:
    round_ = run.round
    aim = tr("Reach {points} points.", points=round_.target)
    if round_.leg.is_crescent:
        aim = tr(
            "Plan the order! Chains worth {points} points win an extra charm.", points=round_.target
        )
    twist = [titles.explained(round_.rules.twist)] if round_.rules.twist.key else []
    return [titles.leg(round_.leg, run.rounds), aim, *twist]


def _slide(seconds: float, look: Look, turn: int) -> int:
    """How far to the right a line is: each comes in after the one above, and all leave together."""
    coming = 1 - ease_out((seconds - turn * _STAGGER) / _IN)
    going = clamp((seconds - SECONDS + _OUT + _SHUT) / _OUT) ** 2
    return 0 if look.reduced_motion else round(look.size[0] * (coming - going))


def draw(canvas: Canvas, look: Look, run: Run, seconds: float) -> None:
    unit, theme, leg = look.unit, look.theme, run.round.leg
    pen, window = Pen(canvas, theme, unit), Rect((0, 0), look.size)
    ribbon = centred(window, window.width, 236 * unit)
    opened = (
        1
        if look.reduced_motion
        else min(ease_out(seconds / 0.2), clamp((SECONDS - seconds) / _SHUT))
    )
    # The ribbon is built of strips, since a picture for each of its heights would fill the cache.
    strip = paint.wash((window.width, ribbon.height // 24 + 1), theme.panel[1][:7] + "d8")
    half = round(12 * opened)
    for number in range(-half, half):
        canvas.stamp(strip, (0, ribbon.centery + number * strip.height))
    for edge in (-half, half):
        line = paint.wash((window.width, pen.px(1.5)), theme.gold)
        canvas.stamp(line, (0, ribbon.centery + edge * strip.height))
    parts = rows(centred(ribbon, 580 * unit, 210 * unit), 40, 96, 74)
    moons, name, about = (part.move(_slide(seconds, look, n), 0) for n, part in enumerate(parts))
    for widget in tokens.month(moons, leg, run.rounds, theme):
        widget.draw(pen)
    heading, *rest = lines(run)
    Label(name, heading, 72, "gold", weight="Black").draw(pen)
    Label(about, joined(rest, "\n"), 26).draw(pen)
