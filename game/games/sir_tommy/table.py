"""Sir Tommy: four piles under four foundations, with the stock and the turned card beside them."""

import math

from pygame import Rect

from game.cards import FOUNDATION, STOCK, TABLEAU, WASTE, Place
from game.engine.draw.pose import Pose
from game.engine.text import tr
from game.view.design import Design, Rule, Sheet, round_the_clock
from game.view.layout import Caption, Layout, Spot

_COLUMN = 0.84


def arrange(area: Rect, options: tuple[str, ...], left_handed: bool) -> Layout:
    sheet = Sheet(area, 5 * _COLUMN + 0.6, 4.3)
    height = min(area.height / sheet.card, 7)
    top = 0.62 - height / 2
    spots = {
        STOCK: Spot(sheet.pose(-2 * _COLUMN - 0.24, top), sign="moon"),
        WASTE: Spot(sheet.pose(-2 * _COLUMN - 0.24, top + 1.16)),
    }
    for n in range(4):
        x = (n - 1) * _COLUMN + 0.24
        spots[Place(FOUNDATION, n + 1)] = Spot(sheet.pose(x, top), sign="ace")
        spots[Place(TABLEAU, n + 1)] = Spot(sheet.pose(x, top + 1.16), height - 2.36, strip=0.22)
    caption = Caption(sheet.rect(-2 * _COLUMN - 0.24, top + 1.88, 0.86, 0.36), tr("Turned card"))
    return Layout(sheet.card, spots, captions=[caption])


def dance(place: float, to_come: float) -> Pose:
    """Four flowers, one from each foundation, circle the floor as their petals flutter."""
    flower, petal = divmod(round(place * 52), 13)
    heart = round_the_clock((flower + 0.5) / 4 - to_come * 1.5, 0.67 - 0.1 * to_come)
    flutter = 0.09 * to_come * math.sin(petal / 13 * math.tau * 2 + to_come * 36)
    return round_the_clock(petal / 13, 0.25 + flutter, heart.centre)


DESIGN = Design(
    tagline=tr("One card at a time."),
    arrange=arrange,
    dance=dance,
    rules=(
        Rule("# next 9D", tr("Turn one card at a time, once through. Place it before the next.")),
        Rule(
            "AS next 2H next 3C",
            tr("Build four foundations from Ace to King, of any suits, to win."),
        ),
        Rule("9D next QS", tr("A card that cannot go up may go on any of the four piles.")),
        Rule("4D next 3C", tr("From a pile, the top card may only go to a foundation.")),
    ),
    lessons={
        "wf": tr("The top row builds up from an Ace, whatever the suit. Play this card there."),
        "wt": tr("This card cannot go up yet. Park it on any pile, best on a higher card."),
        "tf": tr("A pile’s top card fits a foundation now. Play it."),
        "sw": tr("Tap the face-down stock to turn a card."),
    },
    parting_advice=tr("That is all! Keep one pile for Kings and Queens, and low cards stay free."),
)
