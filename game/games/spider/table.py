"""Spider: ten long piles, under the stock's packets and the finished runs."""

import math

from pygame import Rect

from game.cards import FOUNDATION, STOCK, TABLEAU, Place, Position
from game.engine.draw.pose import Pose
from game.engine.text import Text, tr, tr_plural
from game.games.spider.rules import is_joined
from game.view.design import Design, Rule, Sheet, round_the_clock
from game.view.layout import Layout, Spot

_COLUMN, _NARROW_COLUMN = 0.76, 0.735


def arrange(area: Rect, options: tuple[str, ...], left_handed: bool) -> Layout:
    return max(_under_the_stock(area), _beside_the_stock(area), key=lambda layout: layout.card)


def _beside_the_stock(area: Rect) -> Layout:
    """For a wide window, where a row of finished runs would cost the cards their size."""
    sheet = Sheet(area, 11 * _NARROW_COLUMN + 0.2, 4.7)
    height = min(area.height / sheet.card, 9)
    top, room, side = 0.6 - height / 2, height - 1.16, -5 * _NARROW_COLUMN - 0.04
    spots = {STOCK: Spot(sheet.pose(side, top), sign="moon")}
    for n in range(8):
        spots[Place(FOUNDATION, n + 1)] = Spot(sheet.pose(side, top + 1.2 + n * 0.3))
    for n in range(10):
        base = sheet.pose((n - 4) * _NARROW_COLUMN + 0.04, top)
        spots[Place(TABLEAU, n + 1)] = Spot(base, room, room + 0.4, 0.24, is_joined=is_joined)
    return Layout(sheet.card, spots)


def _under_the_stock(area: Rect) -> Layout:
    sheet = Sheet(area, 10 * _COLUMN + 0.14, 5.7)
    height = min(area.height / sheet.card, 9)
    top, room = 0.6 - height / 2, height - 2.28

    def column(n: int, y: float = top) -> Pose:
        return sheet.pose((n - 4.5) * _COLUMN, y)

    spots = {STOCK: Spot(column(0), spread=0.13, packet=10, sign="moon")}
    for n in range(8):
        spots[Place(FOUNDATION, n + 1)] = Spot(column(n + 2), sign="star")
    for n in range(10):
        base = column(n, top + 1.12)
        spots[Place(TABLEAU, n + 1)] = Spot(base, room, room + 0.4, 0.24, is_joined=is_joined)
    return Layout(sheet.card, spots)


def dance(place: float, to_come: float) -> Pose:
    """Eight spokes of a web, which shiver as if something had landed in it."""
    thread, spoke = divmod(round(place * 52), 8)
    reach = 0.84 - 0.09 * min(thread, 5)
    shiver = to_come * math.sin(to_come * 34 - thread * 0.9)
    pose = round_the_clock(spoke / 8, reach * (1 - 0.12 * to_come) + 0.1 * shiver)
    return pose.shifted(0.12 * reach * to_come * math.sin(to_come * 17 + spoke * math.pi), 0)


def _runs_left(position: Position) -> Text:
    return tr_plural("{count} run to go", "{count} runs to go", position.foundations.count(()))


DESIGN = Design(
    tagline=tr("Untangle ten long piles."),
    arrange=arrange,
    dance=dance,
    rules=(
        Rule(
            "8H next 9S", tr("Build the piles down, in any suit. Any card or run may fill a gap.")
        ),
        Rule("9S 8S 7S next TH", tr("Only a run of one suit, in order, moves together.")),
        Rule(
            "KS next AS next trophy",
            tr("A run of one suit from King to Ace leaves. Make all eight to win."),
        ),
        Rule("# next 4S 9H", tr("The stock puts a card on every pile, once no pile is empty.")),
    ),
    lessons={
        "tt": tr(
            "A card goes on one that is one higher. Its own suit is best: a run moves together."
        ),
        "sw": tr("When nothing useful is left, tap the stock. Every pile gets a new card."),
    },
    parting_advice=tr(
        "That is all! Turn up the hidden cards, and join runs from King down to Ace."
    ),
    still_to_do=_runs_left,
)
