"""Fans that lean on an arch, with the foundations in its hollow.

The arch is part of an ellipse that fills the area. The cards are as large as they can be while the
piles neither touch each other nor the foundations, whatever the window's shape.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

from pygame import Rect

from game.cards import FOUNDATION, TABLEAU, Place
from game.engine.draw.pose import ASPECT, Pose
from game.engine.input.intents import Point
from game.engine.text import tr
from game.games.crescent.rules import Crescent
from game.view.design import Sheet
from game.view.layout import STRIP, Caption, Layout, Spot

_PILES = 16
_SMALLEST = 4
_FAN, _ENDING_FAN, _LONGEST_FAN = 5 * STRIP, 6 * STRIP, 8
_TIP = 1.49
"""Radians from the top of the ellipse to either tip."""
_LEAN = 0.62
"""Piles lean this share of the way to the ellipse's normal, so that the tips stay readable."""
_MARGIN = 0.09
_WIDEST, _TALLEST = 1.55, 2.1
_COLUMN, _ROW = ASPECT + 0.07, 1.07


class _Block(NamedTuple):
    """The size of the foundations with their captions and the shuffle button."""

    width: float
    height: float


_WIDE, _STACKED = _Block(6.0, 2.2), _Block(3.2, 3.7)
_WORDS = _Block(3.2, 0.9)
"""The smallest space for the table's messages, in card heights."""


class _Arch(NamedTuple):
    card: int
    tops: list[Pose]
    """The pose of each full pile's top card."""
    block: Rect

    @property
    def peak(self) -> float:
        return self.tops[len(self.tops) // 2].y


def _arch(area: Rect, card: int, block: _Block) -> _Arch | None:
    """The arch for one size of card, or None if that size does not fit."""
    across = area.width / 2 - (1.37 + _MARGIN) * card
    above, below = (0.5 + _FAN + _MARGIN) * card, (0.55 + _MARGIN) * card
    up = (area.height - above - below) / (1 - math.cos(_TIP))
    across, up = min(across, up * _WIDEST), min(up, across * _TALLEST)
    if min(across, up) < card:
        return None
    height = above + up * (1 - math.cos(_TIP)) + below
    middle = area.centery - height / 2 + above + up

    def on_ellipse(angle: float) -> Pose:
        normal = math.atan2(up * math.sin(angle), across * math.cos(angle))
        x, y = area.centerx + across * math.sin(angle), middle - up * math.cos(angle)
        return Pose(x, y, math.degrees(normal) * _LEAN)

    samples = [on_ellipse(_TIP * (n / 24 - 1)) for n in range(49)]
    feet = [sample.shifted(0, card / 2) for sample in samples]
    room = [0.0, *accumulate(starmap(_clearance, pairwise(feet)))]
    if room[-1] / (_PILES - 1) < card * ASPECT * 1.03:
        return None
    tops = [_along(samples, room, room[-1] * n / (_PILES - 1)) for n in range(_PILES)]
    rect = Rect(0, 0, block.width * card, block.height * card)
    rect.midbottom = area.centerx, round(area.centery + height / 2)
    arch = _Arch(card, tops, rect)
    words = Rect(0, 0, _WORDS.width * card, _WORDS.height * card)
    words.midbottom = rect.centerx, round(rect.top - card * 0.06)
    ends = _ends(tops, card)
    fits = _clear(rect, ends) and _clear(words, ends) and words.top > arch.peak
    return arch if fits else None


def _clearance(a: Pose, b: Pose) -> float:
    """How far apart the inner ends of two leaning piles are, across their width."""
    lean = math.radians(a.angle + b.angle) / 2
    return max(1e-6, (b.x - a.x) * math.cos(lean) + (b.y - a.y) * math.sin(lean))


def _along(samples: list[Pose], room: list[float], distance: float) -> Pose:
    n = min(bisect(room, distance), len(room) - 1)
    pose = samples[n - 1].towards(samples[n], (distance - room[n - 1]) / (room[n] - room[n - 1]))
    return pose._replace(angle=round(pose.angle))


def _ends(tops: list[Pose], card: int) -> list[Point]:
    """Points along the inner edge of each pile."""
    across = (-card * ASPECT / 2, 0, card * ASPECT / 2)
    return [top.shifted(by, card * 0.54).centre for top in tops for by in across]


def _clear(rect: Rect, ends: list[Point]) -> bool:
    return not any(map(rect.collidepoint, ends))


def _largest(area: Rect, block: _Block, beyond: int = _SMALLEST) -> _Arch | None:
    best, small, large = None, beyond, min(area.size) // 4
    while large - small > 1:
        card = (small + large) // 2 if best or beyond == _SMALLEST else small + 1
        arch = _arch(area, card, block)
        best, small, large = (arch, card, large) if arch else (best, small, card)
    return best


def _hollow(arch: _Arch) -> Rect:
    """The roomiest rectangle over the foundations that leaves each pile a seventh card."""
    card, foot = arch.card, arch.block.midtop
    ends = _ends([top.shifted(0, (STRIP - 0.04) * card) for top in arch.tops[2:-2]], card)
    shapes = [(w * card / 5, h * card / 10) for w in range(16, 25) for h in range(9, 13)]
    for size in sorted(shapes, key=math.prod, reverse=True):
        rect = Rect((0, 0), size).move_to(midbottom=(foot[0], foot[1] - card * 0.06))
        if _clear(rect, ends) and rect.top > arch.peak:
            break
    return rect


def _moon(arch: _Arch) -> tuple[Point, ...]:
    """A crescent: thick behind the middle piles, and drawn to a point at each tip."""
    left, right, peak = arch.tops[0], arch.tops[-1], arch.peak
    floor, middle = left.y + 0.1 * arch.card, (left.x + right.x) / 2
    reach = (right.x - left.x) / 2 - 0.2 * arch.card

    def bow(top: float, power: float) -> list[Point]:
        angles = [math.pi * n / 72 for n in range(73)]
        rise = floor - top
        return [
            (middle - reach * math.cos(a), floor - rise * abs(math.sin(a)) ** power) for a in angles
        ]

    return (*bow(peak - 1.1 * arch.card, 0.62), *reversed(bow(peak + 0.72 * arch.card, 1)))


def _open_room(base: Pose, card: int, area: Rect) -> float:
    """An opened pile may lie over the bar below the area, but never run off the window."""
    lowest = max(y for _, y in base.spread(card, 2))
    return min(3.6, ((area.bottom - lowest) / card + 0.38) / math.cos(math.radians(base.angle)))


def _room(base: Pose, card: int, area: Rect, taken: Sequence[Rect]) -> float:
    """How far a pile may fan out. Past six cards it extends into the hollow, if that is free."""
    for strips in range(_LONGEST_FAN, 5, -1):
        ends = _ends([base.shifted(0, (strips * STRIP - 0.04) * card)], card)
        if all(_clear(rect, ends) for rect in taken) and all(map(area.collidepoint, ends)):
            return strips * STRIP
    return _FAN


def _spots(arch: _Arch, hollow: Rect, area: Rect, first_row: float) -> dict[Place, Spot]:
    card, block, spots = arch.card, arch.block, {}
    for place, top in zip(Crescent.places(TABLEAU), arch.tops, strict=True):
        base = top.shifted(0, -_FAN * card)
        room = _room(base, card, area, (hollow, block))
        spots[place] = Spot(base, room, _open_room(base, card, area), bottom_badge="moon")
    for n in range(8):
        x = block.centerx + (n % 4 - 1.5) * _COLUMN * card
        pose = Pose(x, block.top + (first_row + n // 4 * _ROW) * card)
        spots[Place(FOUNDATION, n + 1)] = Spot(pose, top_badge="up" if n < 4 else "down")
    return spots


def _in_block(
    arch: _Arch, left_handed: bool, x: float, y: float, width: float, height: float
) -> Rect:
    card, block = arch.card, arch.block
    centre = block.centerx + x * card * (-1 if left_handed else 1), block.top + y * card
    return Rect(0, 0, width * card, height * card).move_to(center=centre)


def arrange(area: Rect, options: tuple[str, ...], left_handed: bool) -> Layout:
    wide = _largest(area, _WIDE)
    stacked = _largest(area, _STACKED, beyond=wide.card if wide else _SMALLEST)
    arch = stacked or wide
    assert arch
    row = 0.85 if stacked else 0.53
    rect = partial(_in_block, arch, left_handed)
    if stacked:
        places = rect(0, 0.17, 3, 0.3), rect(0, 2.6, 3, 0.3)
        words = tr("Aces up to King"), tr("Kings down to Ace")
        button, moons = rect(0.82, 3.2, 1.45, 0.62), rect(-0.8, 3.2, 1.5, 0.7)
    else:
        places = rect(-2.2, row, 1.1, 0.6), rect(-2.2, row + _ROW, 1.1, 0.6)
        words = tr("Aces up\nto King"), tr("Kings down\nto Ace")
        button, moons = rect(2.34, row + _ROW, 1.26, 0.6), rect(2.34, 0.8, 1.36, 0.66)
    hollow = _hollow(arch)
    spots, captions = (
        _spots(arch, hollow, area, row),
        [*map(Caption, places, words)],
    )
    return Layout(arch.card, spots, _moon(arch), captions, moons, button, hollow)


def arrange_ending(
    piles: Sequence[Place], shuffles: bool, area: Rect, options: tuple[str, ...], left_handed: bool
) -> Layout:
    """A few piles need only a shallow bow, and in a wide window the foundations lie in one row."""
    across = 8 if area.width > area.height else 4
    droop, feet = 0.03 * (len(piles) - 1) ** 2 / 4, 8 // across * _ROW
    height = 1.1 + _ENDING_FAN + droop + feet + 0.62 * shuffles + _MARGIN
    sheet = Sheet(area, max(len(piles) * 0.9 + 0.3, across * _COLUMN + _MARGIN), height)
    top, floor, spots = 0.56 - height / 2, height / 2 - feet, {}
    step = max(0.9, min(1.3, across * _COLUMN / (len(piles) + 0.6)))
    for n, place in enumerate(piles):
        out = n - (len(piles) - 1) / 2
        base = sheet.pose(out * step, top + 0.03 * out**2, round(2.5 * out))
        spots[place] = Spot(base, _ENDING_FAN, 2, strip=0.22, bottom_badge="moon")
    for n in range(8):
        at = sheet.pose(
            (n % across - (across - 1) / 2) * _COLUMN, floor + 0.47 + n // across * _ROW
        )
        spots[Place(FOUNDATION, n + 1)] = Spot(at, top_badge="up" if n < 4 else "down")

    def bow(rise: float) -> list[Point]:
        turns = (math.pi * n / 72 for n in range(73))
        reach = across * _COLUMN / 2
        return [
            sheet.pose(reach * math.cos(a), floor - rise * abs(math.sin(a)) ** 0.7).centre
            for a in turns
        ]

    moon = *bow(floor - top + 0.3), *reversed(bow(floor - top - 1.3))
    button = sheet.rect(0, floor - 0.36, 1.5, 0.44) if shuffles else None
    return Layout(sheet.card, spots, moon, redeal_button=button)
