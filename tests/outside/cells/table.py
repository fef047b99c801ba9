from game.cards import FOUNDATION, TABLEAU, Place
from game.engine.text import tr
from game.view.design import Design, Rule, Sheet
from game.view.layout import Layout, Spot

from .rules import CELL


def arrange(area, options, left_handed):
    sheet = Sheet(area, 2.8, 4.6)
    top_row = Place(CELL, 1), Place(CELL, 2), Place(FOUNDATION, 1)
    spots = {place: Spot(sheet.pose(0.9 * (n - 1), -1.7)) for n, place in enumerate(top_row)}
    for n in range(3):
        spots[Place(TABLEAU, n + 1)] = Spot(sheet.pose(0.9 * (n - 1), -0.55), room=2.2)
    return Layout(sheet.card, spots)


DESIGN = Design(
    tagline=tr("Thirteen hearts."),
    arrange=arrange,
    rules=(Rule("AH next 2H", tr("Build up from the Ace. A cell holds one card.")),),
    lessons={"tc": tr("Park this card in a cell.")},
    parting_advice=tr("Keep a cell free."),
)
