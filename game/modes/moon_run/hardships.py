"""What makes a run harder: a twist for one round, and a moon for the whole run."""

from typing import NamedTuple

from game.engine.text import NOTHING, Text, tr, tr_context


class Twist(NamedTuple):
    key: str
    name: Text
    about: Text
    target: int = 100
    """Scales the round's target, as a percentage, so that all the twists are about as hard."""
    steps: tuple[int, ...] = (0, 1)
    """How many piles on from the moon a chain may go."""
    rise: int = 1
    """How much higher a card must be than the one under it."""
    backwards: bool = False
    clouded: tuple[int, ...] = ()
    """The piles that take no cards."""
    dark_suit: str = ""
    hand: int = 7
    cards: int = 30


NO_TWIST = Twist("", NOTHING, NOTHING)
TWISTS = (
    Twist(
        "cloud", tr_context("twist", "Cloud"), tr("Two piles take no cards."), 75, clouded=(2, 6)
    ),
    Twist(
        "eclipse", tr_context("twist", "Eclipse"), tr("Hearts score nothing."), 80, dark_suit="H"
    ),
    Twist("frost", tr_context("twist", "Frost"), tr("You hold only five cards."), 75, hand=5),
    Twist(
        "headwind",
        tr_context("twist", "Headwind"),
        tr("The moon goes round the other way."),
        backwards=True,
    ),
    Twist(
        "calm",
        tr_context("twist", "Dead calm"),
        tr("The moon does not step to the next pile."),
        70,
        steps=(0,),
    ),
    Twist("ebb", tr_context("twist", "Ebb"), tr("Cards go on a card one higher."), 90, rise=12),
    Twist("dawn", tr_context("twist", "Early dawn"), tr("You get only 20 cards."), 75, cards=20),
)


class Moon(NamedTuple):
    name: Text
    about: Text
    target: int = 100
    twist_every: int = 4
    lives: int = 3
    most_charms: int = 5
    fewer_cards: int = 0


def _rising(*changes: tuple[Text, Text, dict[str, int]]) -> tuple[Moon, ...]:
    moons = [Moon(tr("Harvest Moon"), tr("The first moon."))]
    for name, about, change in changes:
        moons.append(moons[-1]._replace(name=name, about=about, **change))
    return tuple(moons)


MOONS = _rising(
    (tr("Snow Moon"), tr("Higher targets."), {"target": 150}),
    (tr("Storm Moon"), tr("A twist in every second round."), {"twist_every": 2}),
    (tr("Wolf Moon"), tr("Only two lives."), {"lives": 2}),
    (tr("Hunger Moon"), tr("Four cards fewer."), {"fewer_cards": 4}),
    (tr("Blue Moon"), tr("Only four charms."), {"most_charms": 4}),
)
"""The difficulty levels. Each has all the hardships of those before it."""
