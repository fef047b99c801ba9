"""Circle Eight: a true ring of upright cards on the full moon."""

import math

from pygame import Rect

from game.cards import STOCK, TABLEAU, WASTE, Place
from game.engine.draw.pose import ASPECT, Pose
from game.engine.text import tr
from game.view.design import Design, Rule, Sheet, round_the_clock
from game.view.layout import Layout, Spot

_RADIUS = 1.64


def arrange(area: Rect, options: tuple[str, ...], left_handed: bool) -> Layout:
    sheet = Sheet(area, 2 * _RADIUS + ASPECT + 0.16, 2 * _RADIUS + 1.14)

    def on_ring(turns: float, out: float = 0) -> Pose:
        return sheet.pose(*round_the_clock(turns, _RADIUS + out).centre)

    spots = {Place(TABLEAU, n + 1): Spot(on_ring(n / 8)) for n in range(8)}
    spots[STOCK] = Spot(sheet.pose(-0.41, 0), sign="moon")
    spots[WASTE] = Spot(sheet.pose(0.41, 0), spread=0.035)
    moon = tuple(on_ring(n / 144, 0.2).centre for n in range(144))
    return Layout(sheet.card, spots, moon, moons=sheet.rect(0, 0.78, 1.3, 0.28))


def dance(place: float, to_come: float) -> Pose:
    """Two rings roll round the moon like hoops, rippling, and close into a rosette."""
    outer = place < 32 / 52
    share = place * 52 / 32 if outer else (place * 52 - 32) / 20
    ripple = 0.15 * to_come * math.sin(share * math.tau * 4 + to_come * (34 if outer else -34))
    hoop = round_the_clock(to_come * 3 + 0.5 * outer, 0.1 * to_come)
    return round_the_clock(share, (0.81 if outer else 0.44) - 0.1 * to_come + ripple, hoop.centre)


DESIGN = Design(
    tagline=tr("Plan your second pass."),
    arrange=arrange,
    dance=dance,
    redeals_left=lambda count: tr("Pass 1 of 2") if count else tr("Last pass"),
    rules=(
        Rule("# next 8H", tr("Turn the cards of the stock one at a time. Place them all to win.")),
        Rule(
            "8H next 7S",
            tr("The turned card goes on a card one lower, of any suit. It stays there."),
        ),
        Rule("AD next KC", tr("An Ace goes on a King, and a 2 on an Ace, so the piles never end.")),
        Rule(
            "# restart #", tr("You may go through the stock twice. You never have to play a card.")
        ),
    ),
    lessons={
        "wt": tr("This card is one higher than a card in the ring. Tap it to play it."),
        "sw": tr("Tap the face-down stock, until a card is one higher than a card in the ring."),
    },
    parting_advice=tr(
        "Suits do not matter, and an Ace goes on a King. You get two passes through the stock."
    ),
    goal=tr("To win, move every card from the middle onto the ring."),
    shows_seen_cards=True,
)
