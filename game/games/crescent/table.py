"""Crescent on the table: its help, its dance, and which of its layouts it uses."""

import math
from dataclasses import replace
from functools import partial

from game.cards import TABLEAU, Position
from game.engine.draw.pose import Pose
from game.engine.text import Text, tr, tr_plural
from game.games.crescent import arch, upright
from game.view.design import Design, Rule, round_the_clock


def dance(place: float, to_come: float) -> Pose:
    """A long fan bobs and waves like a moon on water, and comes to rest as a crescent."""
    wave = to_come * math.sin(place * math.tau * 2.5 + to_come * 32)
    bob = round_the_clock(to_come * 2, 0.09 * to_come)
    belly = math.sin(place * math.pi)
    inner = round(place * 52) % 2
    radius = 0.8 - 0.33 * belly**1.5 * inner + 0.17 * wave - 0.1 * to_come
    return round_the_clock(0.49 + place * 0.68, radius, bob.centre)


def _shuffles_left(count: int) -> Text:
    if not count:
        return tr("No shuffles left")
    return tr_plural("{count} shuffle left", "{count} shuffles left", count)


def _ending(start: Position) -> Design:
    """For the end of a game. An empty pile stays empty, so the others can use its space."""
    piles = [place for place in start.places(TABLEAU) if start.pile(place)]
    leaning, standing = (
        partial(shape.arrange_ending, piles, bool(start.redeals)) for shape in (arch, upright)
    )
    return replace(DESIGN, arrange=leaning, upright=standing)


DESIGN: Design = Design(
    tagline=tr("Two decks, one long think."),
    arrange=arch.arrange,
    upright=upright.arrange,
    dance=dance,
    rules=(
        Rule(
            "AH next 2H next 3H",
            tr("Build each Ace up by suit to its King. Fill all eight to win."),
        ),
        Rule("KS next QS next JS", tr("Build each King down by suit to its Ace.")),
        Rule(
            "7C next 8C back 9C",
            tr(
                "A top card also goes on its own suit, one higher or lower. "
                "An empty pile stays empty."
            ),
        ),
        Rule(
            "moon moon moon",
            tr(
                "Three shuffles: each brings every pile’s bottom card, "
                "marked with a moon, to the top."
            ),
        ),
    ),
    lessons={
        "tf": tr("Aces build up by suit, and Kings down. Tap the marked card."),
        "tt": tr("A card may go on its own suit, one higher or lower, to free the card beneath."),
    },
    parting_advice=tr("When you are stuck, Shuffle brings up the cards marked with a moon."),
    redeals_left=_shuffles_left,
    ending=_ending,
)
