"""Klondike: the classic table."""

import math

from pygame import Rect

from game.cards import FOUNDATION, STOCK, TABLEAU, WASTE, Place
from game.engine.draw.pose import Pose
from game.engine.text import tr
from game.view.design import Design, Rule, Sheet
from game.view.layout import Layout, Spot

_COLUMN = 0.8


def arrange(area: Rect, options: tuple[str, ...], left_handed: bool) -> Layout:
    sheet = Sheet(area, 7 * _COLUMN + 0.1, 4.6)
    height = min(area.height / sheet.card, 7)
    top = 0.62 - height / 2

    def column(n: int, y: float = top) -> Pose:
        return sheet.pose((n - 3) * _COLUMN, y)

    spots = {
        STOCK: Spot(column(0), sign="moon"),
        WASTE: Spot(column(1), spread=0.39 if "draw-three" in options else 0),
    }
    for n, suit in enumerate("CDHS"):
        spots[Place(FOUNDATION, n + 1)] = Spot(column(n + 3), sign=suit)
    for n in range(7):
        spots[Place(TABLEAU, n + 1)] = Spot(column(n, top + 1.14), height - 2.32, strip=0.26)
    return Layout(sheet.card, spots)


def dance(place: float, to_come: float) -> Pose:
    """Each suit bounces along in a line, lower and lower, and settles as an open hand."""
    suit, rank = divmod(round(place * 52), 13)
    side = rank / 6 - 1
    bounce = abs(math.sin(to_come * 13 + rank * 0.24 + suit)) * to_come
    rest = (-0.8, -0.42, 0.34, 0.7)[suit] + 0.12 * side * side
    return Pose(side * 0.8, rest + (1 - rest) * to_come * 0.7 - 1.5 * bounce, side * 22)


DESIGN = Design(
    tagline=tr("The family classic."),
    arrange=arrange,
    dance=dance,
    rules=(
        Rule(
            "AH next 2H next 3H",
            tr("Build each suit up from Ace to King on the foundations to win."),
        ),
        Rule("9D next TS", tr("Build the piles down, red on black on red. A run moves together.")),
        Rule("KC next plus", tr("Only a King fills a gap. An uncovered card turns up by itself.")),
        Rule("# restart #", tr("Draw from the stock, and turn it over as often as you like.")),
    ),
    lessons={
        "tf": tr("The top row builds up by suit from the Ace. Tap this card to send it up."),
        "tt": tr("Piles build down, red on black on red. Move this card to uncover another."),
        "wt": tr("The drawn card fits a pile. Play it there."),
        "sw": tr("Tap the face-down stock for more cards."),
    },
    parting_advice=tr("That is all! Turn up the hidden cards first, and keep gaps for Kings."),
)
