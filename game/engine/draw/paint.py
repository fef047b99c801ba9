"""Small pictures from vectors and fonts, all premultiplied so that they turn and blend cleanly."""

import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.engine.draw import art
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.fonts import RIGHT_TO_LEFT, Weight, drawable, font, font_for, shaping_font
from game.engine.draw.look import ROSE

Size = tuple[int, int]
Align = Literal["left", "centre", "right"]

_SLAB = 128
_LONGEST_CUT = 200
"""The most letters kept when a line is truncated. Each length is tried, so more would be slow."""
_SUITS, _SUIT_GAP = dict(zip("♣♦♥♠", "CDHS", strict=True)), "\u00a0" * 4
_SHARE_LEFT = {"left": 0, "centre": 0.5, "right": 1}
_ALIGN = {"left": pygame.FONT_LEFT, "centre": pygame.FONT_CENTER, "right": pygame.FONT_RIGHT}


def ink(kind: str, colour: str) -> str:
    """SVG attributes for a "#rrggbb" or "#rrggbbaa" fill or stroke.

    SDL ignores the alpha in a colour, so it is written as a separate opacity.
    """
    return f'{kind}="{colour[:7]}" {kind}-opacity="{_opacity(colour)}"'


def stop(offset: float, colour: str) -> str:
    return f'<stop offset="{offset}" stop-color="{colour[:7]}" stop-opacity="{_opacity(colour)}"/>'


def _opacity(colour: str) -> float:
    return round(int(colour[7:] or "ff", 16) / 255, 3)


def drawing(size: Size, shapes: str) -> Surface:
    """SVG shapes, measured in pixels."""
    svg = f'<svg width="{max(size[0], 1)}" height="{max(size[1], 1)}">{shapes}</svg>'
    return pygame.image.load(BytesIO(svg.encode()), "svg").convert_alpha().premul_alpha()


def figure(side: int, shapes: str) -> Surface:
    """SVG shapes in a square, measured in hundredths of its side."""
    return drawing((side, side), f'<g transform="scale({side / 100})">{shapes}</g>')


def rasterised(svg: str, size: Size) -> Surface:
    """A whole SVG document, as large as fits the size."""
    picture = pygame.image.load_sized_svg(BytesIO(svg.encode()), (max(size[0], 2), max(size[1], 2)))
    return picture.convert_alpha().premul_alpha()


@cached
def icon(name: str, side: int, colour: str) -> Surface:
    return rasterised(art.icon(name, colour[:7]), (side, side))


@cached
def emblem(index: int, side: int) -> Surface:
    return rasterised(art.emblem(index % art.EMBLEMS), (side, side))


@cached
def title(size: Size, light: bool) -> Surface:
    return rasterised(art.title(light), size)


@cached
def faded(picture: Surface, opacity: float) -> Surface:
    """A translucent copy. Callers should round `opacity`, so that a fade reuses a few pictures."""
    picture = picture.copy()
    picture.fill([round(255 * opacity)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def wash(size: Size, colour: str) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(pygame.Color(colour).premul_alpha())
    return picture


@cached
def glow(side: int, colour: str, strength: float = 1) -> Surface:
    """A soft round light. To vary a large one, stamp a faint one several times."""
    fades = zip((0, 0.35, 0.55, 0.78, 1), (192, 128, 56, 16, 0), strict=True)
    stops = (stop(at, f"{colour}{round(alpha * strength):02x}") for at, alpha in fades)
    half = side // 6 + 8  # A third of the size is quick to draw, and shows no blocks.
    disc = f'cx="{half}" cy="{half}" r="{half}"'
    light = drawing(
        (2 * half, 2 * half),
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" {disc}>'
        f'{"".join(stops)}</radialGradient><circle {disc} fill="url(#g)"/>',
    )
    return pygame.transform.smoothscale(light, (side, side))


@cached
def box(size: Size, radius: int, fill: tuple[str, str], edge: str, line: float = 1) -> Surface:
    """A rounded box, filled from its top colour to its bottom one."""
    width, height = max(size[0], 1), max(size[1], 1)
    return drawing(
        (width, height),
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="{height}">'
        f"{stop(0, fill[0])}{stop(1, fill[1])}</linearGradient>"
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" '
        f'rx="{radius}" fill="url(#g)" {ink("stroke", edge)} stroke-width="{line}"/>',
    )


def stamp_box(
    canvas: Canvas, rect: Rect, radius: int, fill: tuple[str, str], edge: str, line: int = 1
) -> None:
    """Stamps a box as two ends and a repeated middle, which takes far less of the cache."""
    end = min(radius + line + 1, rect.width // 2)
    narrow = box((min(rect.width, 2 * end + 1), rect.height), radius, fill, edge, line)
    canvas.stamp(_slice(narrow, 0, end, end), rect.topleft)
    canvas.stamp(_slice(narrow, narrow.width - end, end, end), (rect.right - end, rect.top))
    for left in range(rect.left + end, rect.right - end, _SLAB):
        canvas.stamp(_slice(narrow, end, 1, min(_SLAB, rect.right - end - left)), (left, rect.top))


@cached
def _slice(picture: Surface, left: int, width: int, stretched: int) -> Surface:
    part = picture.subsurface(left, 0, width, picture.height)
    return pygame.transform.scale(part, (stretched, picture.height))


@cached
def text(
    words: str,
    size: int,
    colour: str,
    room: Size,
    weight: Weight = "Semibold",
    align: Align = "centre",
) -> Surface:
    """Renders text to fit in `room`. It is wrapped, then shrunk, and as a last resort cut short."""
    face, lines = fitted(words, size, room, weight)
    if not any(face.size(line)[0] for line in lines):
        return Surface((1, 1), pygame.SRCALPHA)
    if RIGHT_TO_LEFT.search(words):
        return _both_ways(lines, face.point_size, colour, weight, align, room)
    face.align = _ALIGN[align]
    picture = face.render("\n".join(lines), True, colour[:7]).convert_alpha().premul_alpha()
    if signs := [*filter(None, map(_SUITS.get, words))]:
        red = ROSE if pygame.Color(colour).hsla[2] > 50 else "#c81e3a"
        for gap, suit in zip(_gaps(picture, face, lines, align), signs, strict=False):
            sign = icon(suit, gap.width, red if suit in "DH" else colour)
            picture.blit(sign, sign.get_rect(center=gap.center), None, pygame.BLEND_PREMULTIPLIED)
    return picture


def _both_ways(
    lines: list[str], size: int, colour: str, weight: Weight, align: Align, room: Size
) -> Surface:
    """Lines with a Hebrew or Arabic name in them, which is shaped apart from the rest."""

    def pieces(line: str) -> Iterator[tuple[Surface, int]]:
        for stretch in RIGHT_TO_LEFT.split(line):
            if (face := shaping_font(stretch, size, weight)).size(stretch)[0]:
                yield face.render(stretch, True, colour[:7]), face.get_ascent()

    drawn, own = [[*pieces(line)] for line in lines], font(size, weight)
    widths = [sum(piece.width for piece, _ in line) for line in drawn]
    picture = Surface((max(1, *widths), len(lines) * own.get_linesize()), pygame.SRCALPHA)
    for row, (line, width) in enumerate(zip(drawn, widths, strict=True)):
        left = (picture.width - width) * _SHARE_LEFT[align]
        for piece, ascent in line:
            at = left, row * own.get_linesize() + own.get_ascent() - ascent
            picture.blit(piece.convert_alpha().premul_alpha(), at, None, pygame.BLEND_PREMULTIPLIED)
            left += piece.width
    return pygame.transform.smoothscale(
        picture, (min(picture.width, max(1, room[0])), picture.height)
    )


def _gaps(picture: Surface, face: pygame.Font, lines: list[str], align: Align) -> Iterator[Rect]:
    """The room that was left for each suit's sign."""
    for row, line in enumerate(lines):
        left = (picture.width - face.size(line)[0]) * _SHARE_LEFT[align]
        for gap in re.finditer(_SUIT_GAP, line):
            x = left + face.size(line[: gap.start()])[0]
            yield Rect(x, row * face.get_linesize(), face.size(_SUIT_GAP)[0], face.get_height())


def _with_gaps(words: str) -> str:
    """Replaces each suit symbol, which the font lacks, with a gap for `text` to draw it in."""
    return drawable(re.sub("[♣♦♥♠]", _SUIT_GAP, words))


def fitted(words: str, size: int, room: Size, weight: Weight) -> tuple[pygame.Font, list[str]]:
    words = _with_gaps(words)
    smallest = max(size * 0.66, 5)
    while True:
        face = font_for(words, size, weight)
        lines = _wrapped(words, face, room[0])
        widest = max(face.size(line)[0] for line in lines)
        if widest <= room[0] and (len(lines) == 1 or len(lines) * face.get_linesize() <= room[1]):
            return face, lines
        if size <= smallest:
            return face, _cut_short(lines, face, room)
        size -= max(1, size // 16)


@lru_cache(maxsize=256)
def width_of(words: str, size: int) -> int:
    return font(size, "Semibold").size(drawable(words))[0]


@lru_cache(maxsize=64)
def count_lines(words: str, size: int, width: float) -> int:
    return len(_wrapped(_with_gaps(words), font(size, "Semibold"), int(width)))


def _wrapped(words: str, face: pygame.Font, width: int) -> list[str]:
    lines = []
    for paragraph in words.split("\n"):
        line, *rest = paragraph.split(" ")
        for word in rest:
            if face.size(f"{line} {word}")[0] <= width:
                line += f" {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _cut_short(lines: list[str], face: pygame.Font, room: Size) -> list[str]:
    last = max(1, room[1] // face.get_linesize()) - 1
    lines = [*lines[:last], " ".join(lines[last:])[:_LONGEST_CUT]][: len(lines)]
    for number, line in enumerate(lines):
        kept = min(len(line), _LONGEST_CUT)
        while kept and face.size(lines[number])[0] > room[0]:
            kept -= 1
            lines[number] = line[:kept] + "…"
    return lines
