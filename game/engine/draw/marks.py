"""What is drawn on and round the cards. Marks differ in shape, so they work without colour."""

import math
from enum import Enum, auto

import pygame
from pygame import Rect, Surface

from game.engine.draw import paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import CLEAR, GILT, ON_GILT, Theme
from game.engine.draw.pose import ASPECT, CORNER, Pose

_GILT_EDGE = "#7a5718"


class Mark(Enum):
    TARGET = auto()
    """A glowing ring: you can play here."""
    PLAYABLE = auto()
    """A bar under the card."""
    HINT = auto()
    """A dashed ring."""
    CURSOR = auto()
    """Two brackets at the foot of a pile."""
    CURSOR_HEAD = auto()
    """Two brackets at the head of a pile. On the top card they would hide the rank beneath it."""
    NAMED = auto()
    """A gold ring round a card that the message on screen names."""
    DIM = auto()
    """A shade over a card that fits nowhere."""
    SPACE = auto()
    """Where a pile would be."""


@cached
def outline(mark: Mark, height: int, angle: int, theme: Theme) -> Surface:
    # Crescent has sixteen of these, and rotating one is quicker than drawing each.
    if mark is Mark.SPACE and angle:
        return pygame.transform.rotozoom(outline(mark, height, 0, theme), -angle, 1)
    half_w, half_h, line = height * ASPECT / 2, height / 2, max(2.5, height * 0.026)

    def ring(out: float, colour: str, width: float, more: str = 'fill="none"') -> str:
        return (
            f'<rect x="{-half_w - out}" y="{-half_h - out}" width="{2 * (half_w + out)}" '
            f'height="{2 * (half_h + out)}" rx="{height * CORNER + out}" '
            f'{paint.ink("stroke", colour)} stroke-width="{width}" {more}/>'
        )

    def stroke(path: str, colour: str, width: float) -> str:
        ends = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
        return f'<path d="{path}" {paint.ink("stroke", colour)} stroke-width="{width}" {ends}/>'

    backing = "#ffffff" if theme.light else theme.rim
    # Further out than about one line, a ring's solid part would cover the rank beneath its card.
    match mark:
        case Mark.TARGET:
            shapes = ring(line * 1.5, theme.accent + "48", line * 2.6)
            shapes += ring(line * 0.4, theme.accent, line * 1.2)
        case Mark.NAMED:
            shapes = ring(line * 1.5, GILT[0] + "60", line * 3)
            shapes += ring(0, _GILT_EDGE, line * 2.1) + ring(0, GILT[1], line * 1.6)
        case Mark.PLAYABLE:
            bar = f"M{-half_w * 0.6} {half_h + line * 0.4}H{half_w * 0.6}"
            shapes = stroke(bar, backing, line * 2.8) + stroke(bar, theme.accent, line * 1.9)
        case Mark.HINT:
            dashes = f'fill="none" stroke-dasharray="{line * 3.2} {line * 2}"'
            shapes = ring(line / 4, backing, line * 1.7)
            shapes += ring(line / 4, theme.accent, line * 1.2, dashes)
        case Mark.CURSOR | Mark.CURSOR_HEAD:
            x, y, arm = half_w + line, half_h + line, height * 0.19
            v = 1 if mark is Mark.CURSOR else -1
            path = "".join(f"M{u * (x - arm)} {v * y}H{u * x}V{v * (y - arm)}" for u in (-1, 1))
            shapes = stroke(path, backing, line * 2.6) + stroke(path, theme.ink, line * 1.4)
        case Mark.DIM:
            shapes = ring(0, CLEAR, 0, paint.ink("fill", "#2a2b7870"))
        case Mark.SPACE:
            fill = paint.ink("fill", "#ffffff30" if theme.light else theme.rim + "50")
            shapes = ring(-line / 2, theme.gold + "70", max(1.0, line * 0.35), fill)
    corners = Pose(0, 0, angle).spread(height + line * 9, 2)
    width, tall = (2 * math.ceil(max(corner[axis] for corner in corners)) for axis in (0, 1))
    turn = f"translate({width / 2} {tall / 2}) rotate({angle})"
    return paint.drawing((width, tall), f'<g transform="{turn}">{shapes}</g>')


@cached
def badge(icon: str, side: int) -> Surface:
    """A gilt button of an icon, for the corner of a card."""
    picture = paint.box((side, side), side // 2, GILT, _GILT_EDGE)
    return _with_icon(picture, paint.icon(icon, round(side * 0.74), ON_GILT))


@cached
def cross(side: int) -> Surface:
    picture = paint.box((side, side), side // 2, ("#d8324a", "#a81830"), "#ffffff", side / 14)
    return _with_icon(picture, paint.icon("close", round(side * 0.7), "#ffffff"))


def _with_icon(picture: Surface, icon: Surface) -> Surface:
    canvas = Canvas()
    canvas.stamp(picture, (0, 0))
    canvas.centre(icon, (picture.width / 2, picture.height / 2))
    return canvas.flatten(picture.size)


@cached
def plaque(words: str, size: int) -> Surface:
    text = paint.text(words, size, ON_GILT, (size * 10, size), "Black")
    height = round(size * 1.35)
    return _with_icon(paint.box((text.width + size, height), height // 2, GILT, _GILT_EDGE), text)


@cached
def moon(side: int, full: bool, theme: Theme) -> Surface:
    """A full moon for a redeal that is left, or a thin crescent for one that has been used."""
    disc = '<circle cx="50" cy="50" r="46"'
    if full:
        seas = ((38, 33, 13), (50, 30, 9), (30, 47, 9), (66, 55, 8), (60, 66, 6), (42, 72, 4))
        shapes = (
            '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="40" cy="38" r="62">'
            f"{paint.stop(0, '#fffdf2')}{paint.stop(0.6, '#fbeec2')}{paint.stop(1, GILT[1])}"
            f'</radialGradient>{disc} fill="url(#g)" stroke="{theme.gold}" stroke-width="1.5"/>'
        ) + "".join(
            f'<circle cx="{x}" cy="{y}" r="{r}" {paint.ink("fill", "#b9a06a26")}/>'
            for x, y, r in seas
        )
    else:
        shapes = (
            f'{disc} fill="none" {paint.ink("stroke", theme.gold + "55")} stroke-width="3"/>'
            f'<path d="M50 4A46 46 0 0 0 50 96A34 46 0 0 1 50 4Z" '
            f"{paint.ink('fill', theme.gold + '99')}/>"
        )
    return paint.figure(side, shapes)


def ring_button(canvas: Canvas, rect: Rect, height: int, theme: Theme) -> None:
    """A ring round a button that a hint names."""
    line = max(3, round(height * 0.03))
    ring = rect.inflate(3 * line, 3 * line)
    canvas.stamp(paint.box(ring.size, 4 * line, (CLEAR, CLEAR), theme.accent, line), ring.topleft)


def trail(canvas: Canvas, start: Pose, end: Pose, height: int, theme: Theme) -> None:
    """A dotted line from one card to another, whose dots grow towards the end."""
    beads = max(3, round(math.dist(start.centre, end.centre) / (height * 0.16)))
    backing = "#ffffff" if theme.light else theme.rim
    for bead in range(1, beads):
        at = start.towards(end, bead / beads).centre
        side = 2 * round(height * (0.024 + 0.026 * bead / beads))
        canvas.centre(paint.box((side, side), side // 2, (theme.accent,) * 2, backing), at)
