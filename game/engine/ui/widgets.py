"""The few widgets that every screen is made of.

Widgets keep no state. A scene lists them afresh from what it knows, so they are never out of date,
and their pictures come from the cache.
"""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.fonts import Weight
from game.engine.draw.look import CLEAR, GILT, ON_GILT, Theme
from game.engine.draw.paint import Align, Size
from game.engine.text import Text, verbatim

Tone = Literal["ink", "soft", "gold", "on_gilt"]


class Pen(NamedTuple):
    """What a widget is drawn with."""

    canvas: Canvas
    theme: Theme
    unit: float

    def px(self, points: float) -> int:
        return max(1, round(points * self.unit))


class Label(NamedTuple):
    rect: Rect
    words: Text
    size: float = 17
    tone: Tone = "ink"
    align: Align = "centre"
    weight: Weight = "Semibold"
    top: bool = False
    """Whether the words hang from the top of the rectangle, rather than sit in its middle."""
    spoken: Text | None = None
    """If given, this is spoken instead of `words`."""
    short: Text | None = None
    """If given, this is drawn instead of `words`, which are still spoken."""

    def draw(self, pen: Pen) -> None:
        colour = ON_GILT if self.tone == "on_gilt" else getattr(pen.theme, self.tone)
        size, words = pen.px(self.size), (self.short or self.words).translated()
        picture = paint.text(words, size, colour, self.rect.size, self.weight, self.align)
        anchor = {"left": "midleft", "centre": "center", "right": "midright"}[self.align]
        left, top = picture.get_rect(**{anchor: getattr(self.rect, anchor)}).topleft
        pen.canvas.stamp(picture, (left, self.rect.top if self.top else top))


class Picture(NamedTuple):
    rect: Rect
    picture: Surface

    def draw(self, pen: Pen) -> None:
        pen.canvas.centre(self.picture, self.rect.center)


class Panel(NamedTuple):
    rect: Rect
    lit: bool = False
    solid: bool = False
    gilt: bool = False

    def draw(self, pen: Pen) -> None:
        theme = pen.theme
        fill = (theme.gold + "30",) * 2 if self.lit else GILT if self.gilt else theme.panel
        fill = (fill[0][:7], fill[1][:7]) if self.solid else fill
        edge = theme.gold + ("ff" if self.lit else "60")
        radius = min(pen.px(14), self.rect.height // 3)
        paint.stamp_box(pen.canvas, self.rect, radius, fill, edge, pen.px(0.8))


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    CHOICE = auto()
    """One of several, of which one is on."""
    SWITCH = auto()
    TILE = auto()
    """A panel to press, with other widgets on it."""
    BARE = auto()
    """A tile with no panel, that shows only when it is pointed at or on."""


class _Face(NamedTuple):
    size: Size
    words: str
    icon: str
    style: Style
    on: bool
    hovered: bool
    points: float
    widest: str


class Button(NamedTuple):
    key: Hashable
    """Tells it from the scene's other buttons, whatever its words are now."""
    rect: Rect
    words: Text
    action: Callable[[], object]
    icon: str = ""
    style: Style = Style.PLAIN
    on: bool = False
    enabled: bool = True
    size: float = 17
    stop: bool = True
    """Whether the cursor stops on it. False where the keys have another way to do the same."""
    repeats: bool = False
    """Whether holding it down presses it again and again."""
    about: Text | None = None
    """For speech, where its words alone would not say what it works on."""
    widest: Text | None = None
    """The longest label in its row, so that the whole row puts its icons in the same position."""

    def draw(self, pen: Pen, *, hovered: bool = False, pressed: bool = False) -> None:
        words = "" if self.style in (Style.TILE, Style.BARE) else self.words.translated()
        hovered = hovered and self.enabled
        style = Style.PLAIN if self.style is Style.PRIMARY and not self.enabled else self.style
        widest = self.widest.translated() if self.widest else words
        face = _Face(self.rect.size, words, self.icon, style, self.on, hovered, self.size, widest)
        picture = _button(face, pen.theme, pen.unit)
        if pressed or not self.enabled:
            picture = paint.faded(picture, 0.78 if self.enabled else 0.36)
        pen.canvas.stamp(picture, (self.rect.left, self.rect.top + (pen.px(1) if pressed else 0)))


Widget = Label | Picture | Panel | Button


def focus_ring(pen: Pen, rect: Rect) -> None:
    ring = rect.inflate(pen.px(7), pen.px(7))
    paint.stamp_box(pen.canvas, ring, pen.px(14), (CLEAR, CLEAR), pen.theme.ink, pen.px(2.8))


@cached
def _button(face: _Face, theme: Theme, unit: float) -> Surface:
    pen, rect = Pen(Canvas(), theme, unit), Rect((0, 0), face.size)
    fill, edge, line = theme.button, theme.gold + "50", pen.px(0.8)
    ink, icon_ink = theme.ink, theme.gold
    if face.style is Style.PRIMARY:
        fill, edge, ink, icon_ink = GILT, "#8a6420" if theme.light else GILT[0], ON_GILT, ON_GILT
    elif face.style is Style.TILE:
        fill = theme.panel
    elif face.style is Style.BARE:
        fill, edge = (CLEAR, CLEAR), CLEAR
    if face.style in (Style.CHOICE, Style.TILE, Style.BARE) and face.on:
        edge, line = theme.gold, pen.px(2.4)
    elif face.style is Style.CHOICE:
        fill, ink = theme.panel, theme.soft
    radius = pen.px(14 if face.style is Style.TILE else 11)
    paint.stamp_box(pen.canvas, rect, radius, fill, edge, line)
    if face.hovered:
        shine = ("#ffffff10",) * 2 if face.style is Style.TILE else ("#ffffff24",) * 2
        paint.stamp_box(pen.canvas, rect, radius, shine, theme.gold, pen.px(1.2))
    if face.style is Style.SWITCH:
        _switch(pen, rect.inflate(-pen.px(26), -2), face)
    else:
        _icon_and_words(pen, rect.inflate(-pen.px(10), -2), face, ink, icon_ink)
    return pen.canvas.flatten(rect.size)


def _icon_and_words(pen: Pen, room: Rect, face: _Face, ink: str, icon_ink: str) -> None:
    """Side by side where they fit, and one over the other where they do not."""
    size, side = pen.px(face.points), pen.px(face.points * 1.25)
    gap = pen.px(7) if face.words else 0
    needed = paint.width_of(face.widest, size)
    beside = side + gap + needed * 0.88 <= room.width or room.width > 3.4 * room.height
    if not face.icon or (face.words and not beside and room.height < side + size):
        pen.canvas.centre(paint.text(face.words, size, ink, room.size), room.center)
    elif beside or not face.words:
        words = paint.text(face.words, size, ink, (room.width - side - gap, room.height))
        left = room.centerx - (side + gap + words.width) / 2
        pen.canvas.centre(paint.icon(face.icon, side, icon_ink), (left + side / 2, room.centery))
        pen.canvas.centre(words, (left + side + gap + words.width / 2, room.centery - pen.px(0.5)))
    else:
        words = paint.text(face.words, round(size * 0.86), ink, (room.width, size))
        top = room.centery - (side + words.height) / 2 + pen.px(1)
        pen.canvas.centre(paint.icon(face.icon, side, icon_ink), (room.centerx, top + side / 2))
        pen.canvas.centre(words, (room.centerx, top + side + words.height / 2))


def _switch(pen: Pen, room: Rect, face: _Face) -> None:
    theme, track = pen.theme, Rect(0, 0, pen.px(48), pen.px(26)).move_to(midright=room.midright)
    words = Rect(room.topleft, (room.width - track.width - pen.px(8), room.height))
    Label(words, verbatim(face.words), face.points, align="left").draw(pen)
    fill, edge = (GILT, GILT[1]) if face.on else (theme.panel, theme.soft)
    pen.canvas.stamp(paint.box(track.size, track.height // 2, fill, edge), track.topleft)
    side, knob = pen.px(20), ON_GILT if face.on else theme.soft
    at = track.centerx + pen.px(11) * (1 if face.on else -1), track.centery
    pen.canvas.centre(paint.box((side, side), side // 2, (knob, knob), CLEAR), at)
    if face.on:
        pen.canvas.centre(paint.icon("check", pen.px(14), GILT[0]), at)
