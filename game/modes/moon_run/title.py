"""A round's title, which sweeps across the empty sky before the cards are dealt."""

from pygame import Rect

from game.engine.draw import paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import Look
from game.engine.draw.pose import clamp, ease_out
from game.engine.text import Text, joined, tr, tr_plural
from game.engine.ui.spacing import centred, rows
from game.engine.ui.widgets import Label, Pen
from game.modes.moon_run import titles, tokens
from game.modes.moon_run.course import RoundType
from game.modes.moon_run.round import Round

SECONDS = 1.7
_IN, _OUT, _SHUT, _STAGGER = 0.4, 0.25, 0.1, 0.07


def goal(round_: Round) -> Text:
    count = round_.playthrough.position.cards_left
    if round_.leg.kind is RoundType.ARC:
        return tr_plural("{count} card to the middle", "{count} cards to the middle", count)
    return tr_plural("Place {count} card", "Place {count} cards", count)


def _slide(seconds: float, look: Look, turn: int) -> int:
    """How far to the right a line is: each comes in after the one above, and all leave together."""
    coming = 1 - ease_out((seconds - turn * _STAGGER) / _IN)
    going = clamp((seconds - SECONDS + _OUT + _SHUT) / _OUT) ** 2
    return 0 if look.calm else round(look.size[0] * (coming - going))


def draw(canvas: Canvas, look: Look, round_: Round, seconds: float) -> None:
    unit, theme, leg = look.unit, look.theme, round_.leg
    pen, window = Pen(canvas, theme, unit), Rect((0, 0), look.size)
    ribbon = centred(window, window.width, 236 * unit)
    opened = 1 if look.calm else min(ease_out(seconds / 0.2), clamp((SECONDS - seconds) / _SHUT))
    # It opens in strips, since a picture of each height would fill the cache.
    strip = paint.wash((window.width, ribbon.height // 24 + 1), theme.panel[1][:7] + "d8")
    half = round(12 * opened)
    for number in range(-half, half):
        canvas.stamp(strip, (0, ribbon.centery + number * strip.height))
    for edge in (-half, half):
        line = paint.wash((window.width, pen.px(1.5)), theme.gold)
        canvas.stamp(line, (0, ribbon.centery + edge * strip.height))
    lines = rows(centred(ribbon, 520 * unit, 196 * unit), 40, 110, 46)
    moons, name, about = (line.move(_slide(seconds, look, n), 0) for n, line in enumerate(lines))
    for widget in tokens.month(moons, leg, theme):
        widget.draw(pen)
    heading = titles.KINDS[leg.kind] if leg.eclipse else titles.leg(leg)
    Label(name, heading, 84, "gold", weight="Black").draw(pen)
    Label(about, _about(round_), 26).draw(pen)


def _about(round_: Round) -> Text:
    leg = round_.leg
    if leg.eclipse:
        return tr("A bonus round: win a life, and risk nothing")
    if leg.month > 1 and leg.night == 1:
        return tr("A new month, and a quicker moon!")
    return joined([titles.KINDS[leg.kind], goal(round_)])
