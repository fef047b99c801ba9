"""Forty Thieves: ten open piles, under the stock, the waste and eight foundations."""

import math

from pygame import Rect

from game.cards import FOUNDATION, STOCK, SUITS, TABLEAU, WASTE, Place
from game.engine.draw.pose import Pose
from game.engine.text import tr
from game.view.design import Design, Rule, Sheet
from game.view.layout import Layout, Spot

_COLUMN = 0.78


def arrange(area: Rect, options: tuple[str, ...], left_handed: bool) -> Layout:
    # Tall enough for the longest possible pile: a King dealt fourth, with its suit built down.
    sheet = Sheet(area, 10 * _COLUMN + 0.22, 4.92)
    height = min(area.height / sheet.card, 7)
    top = 0.66 - height / 2

    def column(n: int, y: float = top) -> Pose:
        return sheet.pose((n - 4.5) * _COLUMN, y)

    spots = {STOCK: Spot(column(0), sign="moon"), WASTE: Spot(column(1))}
    for n in range(8):
        # A little closer than the piles, which sets them apart from the waste.
        base = column(n + 2).shifted((7 - n) * 0.03 * sheet.card, 0)
        spots[Place(FOUNDATION, n + 1)] = Spot(base, sign=SUITS[n // 2])
    for n in range(10):
        spots[Place(TABLEAU, n + 1)] = Spot(column(n, top + 1.14), height - 2.36, strip=0.26)
    return Layout(sheet.card, spots)


def dance(place: float, to_come: float) -> Pose:
    """Two doors of cards slide apart, and stand open as an arch with the moon inside."""
    step, door = divmod(round(place * 52), 2)
    side, up = 2 * door - 1, step / 25
    turn = max(0.0, up - 0.4) / 0.6 * math.pi / 2
    x, y = 0.72 * math.cos(turn), 0.8 - 2 * min(up, 0.4) - 0.8 * math.sin(turn)
    shut = to_come * (0.5 + 0.5 * math.cos(to_come * 22 - up * 3))
    return Pose(side * (x * (1 - 0.8 * shut) + 0.02), y, side * (90 - math.degrees(turn)) * up)


DESIGN = Design(
    tagline=tr("Two decks, and hard to beat."),
    arrange=arrange,
    dance=dance,
    rules=(
        Rule(
            "AH next 2H next 3H",
            tr("Build all eight foundations up by suit, from Ace to King, to win."),
        ),
        Rule("8C next 9C", tr("Build the piles down by suit, one card at a time.")),
        Rule(
            "5D next plus", tr("Any card may fill a gap. Gaps are your room to move, so make some.")
        ),
        Rule("# next JS", tr("Turn the stock one card at a time. There is only one pass.")),
    ),
    lessons={
        "tf": tr("The top row builds up by suit from the Ace. Send this card up."),
        "wf": tr("The turned card fits a foundation. Send it up."),
        "tt": tr("Piles build down by suit, one card at a time. Move this one."),
        "wt": tr("The turned card fits a pile. Play it there."),
        "sw": tr("Tap the face-down stock for another card."),
    },
    parting_advice=tr("That is all! Empty a pile early: the stock is turned only once."),
)
