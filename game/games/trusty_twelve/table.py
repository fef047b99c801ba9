"""Trusty Twelve: rows of short fans, with the stock beside or above them."""

import math

from pygame import Rect

from game.cards import STOCK, TABLEAU, Place
from game.engine.draw.pose import Pose
from game.engine.text import tr
from game.view.design import Design, Rule, Sheet, round_the_clock
from game.view.layout import Layout, Spot

_COLUMN, _ROW, _FAN = 0.84, 1.62, 0.51


def _in_rows(area: Rect, columns: int, beside: bool) -> Layout:
    """The stock lies beside the rows, or else over them."""
    rows, (left, above) = 12 // columns, (_COLUMN + 0.16, 0) if beside else (0, 1.2)
    width, height = left + columns * _COLUMN, above + rows * _ROW
    sheet = Sheet(area, width + 0.1, height + 0.14)
    stock = sheet.pose(_COLUMN / 2 - width / 2, 0) if beside else sheet.pose(0, 0.56 - height / 2)
    spots = {STOCK: Spot(stock, sign="moon")}
    for n in range(12):
        row, column = divmod(n, columns)
        x, y = left + (column + 0.5) * _COLUMN - width / 2, above + row * _ROW + 0.56 - height / 2
        spots[Place(TABLEAU, n + 1)] = Spot(sheet.pose(x, y), _FAN, (rows - row) * _ROW - 1.05)
    return Layout(sheet.card, spots)


def arrange(area: Rect, options: tuple[str, ...], left_handed: bool) -> Layout:
    layouts = (_in_rows(area, columns, beside) for columns in (6, 4) for beside in (True, False))
    return max(layouts, key=lambda layout: layout.card)


def dance(place: float, to_come: float) -> Pose:
    """Twelve rays, like a clock's hours, stretch and sway in a wave that runs round them."""
    ray, step = round(place * 52) % 12, 4 - round(place * 52) // 12
    phase = ray / 12 * math.tau * 2 + to_come * 30
    reach = 0.105 * step * (1 + to_come * (0.6 * math.sin(phase) - 0.3))
    sway = 0.04 * step * to_come * math.cos(phase - step * 0.6)
    return round_the_clock(ray / 12, 0.4 + reach).shifted(sway, 0)


DESIGN = Design(
    tagline=tr("Two minutes of luck."),
    arrange=arrange,
    dance=dance,
    rules=(
        Rule("6H next 7S", tr("A top card goes on a card one higher, of any suit.")),
        Rule("KD close AC", tr("A King goes nowhere, and nothing goes on an Ace.")),
        Rule("# next 9C", tr("An emptied pile is refilled from the stock at once.")),
        Rule("# next trophy", tr("Use up the stock to win. Lone cards are the ones to move.")),
    ),
    lessons={
        "tt": tr("A card goes on one that is one higher, of any suit. The stock fills the gap.")
    },
    parting_advice=tr("That is all! Keep emptying piles until the stock has run out."),
)
