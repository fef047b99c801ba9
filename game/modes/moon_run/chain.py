"""The chain: what a card is worth where it lands, under a round's charms and twist.

>>> rules, seven, eight = Rules(), Card(7, "C"), Card(8, "H")
>>> first = rules.land(Chain(), seven, pile=3)
>>> [rules.land(first.chain, eight, pile).points for pile in (2, 3, 4, 5)]
[1, 2, 2, 1]
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import Card
from game.modes.moon_run.charms import FEATHER, Charm, Link, pairs_among, rise
from game.modes.moon_run.hardships import NO_TWIST, Twist

RING = 8


class Chain(NamedTuple):
    length: int = 0
    pile: int = 0
    """The index of the pile that the chain's last card went on, which the moon token marks."""
    last: Card | None = None


class Landing(NamedTuple):
    """The result of putting a card on a pile."""

    chain: Chain
    points: int
    charms: tuple[Charm, ...]
    """The charms that had an effect."""

    @property
    def carries_on(self) -> bool:
        return self.chain.length > 1


class Rules:
    """The rules under a set of charms and a twist.

    The game and the simulated players share them.
    """

    def __init__(
        self, charms: Sequence[Charm] = (), twist: Twist = NO_TWIST, long_chains: int = 0
    ) -> None:
        self.charms, self.twist, self.long_chains = tuple(charms), twist, long_chains
        self._doubling = 2 ** len(pairs_among(charms))
        self._fitting = [(charm, charm.fits) for charm in charms if charm.fits]
        self._carrying = [(charm, charm.carries) for charm in charms if charm.carries]
        self._adding = [(charm, charm.adds) for charm in charms if charm.adds]
        self._multiplying = [(charm, charm.times) for charm in charms if charm.times]

    def fit(self, card: Card, under: Card) -> tuple[Charm, ...] | None:
        """None if the card may not go on `under`. Otherwise the charm that allows it, if needed."""
        if rise(card, under) == self.twist.rise:
            return ()
        return next(((charm,) for charm, fits in self._fitting if fits(card, under)), None)

    def steps(self, chain: Chain, pile: int) -> int:
        return (chain.pile - pile if self.twist.backwards else pile - chain.pile) % RING

    def land(self, chain: Chain, card: Card, pile: int, acted: tuple[Charm, ...] = ()) -> Landing:
        link = Link(card, chain.last, self.steps(chain, pile), chain.length + 1, self.long_chains)
        if not chain.length or link.steps not in self.twist.steps:
            carrier = chain.length and next((c for c, test in self._carrying if test(link)), None)
            if carrier:
                acted += (carrier,)
            else:
                link = Link(card, None, None, 1, self.long_chains)
        onward, points = Chain(link.length, pile, card), link.length
        if card.suit == self.twist.dark_suit:
            return Landing(onward, 0, acted)
        for charm, adds in self._adding:
            if more := adds(link):
                points, acted = points + more, (*acted, charm)
        for charm, times in self._multiplying:
            if (factor := times(link)) > 1:
                points, acted = points * factor, (*acted, charm)
        return Landing(onward, points * self._doubling, acted)

    def let_go(self, chain: Chain) -> Chain:
        """The chain after a card is discarded. That ends it, unless the Feather is held."""
        floats = chain.length and FEATHER in self.charms
        return chain._replace(length=chain.length + 1) if floats else Chain()

    def landings(self, chain: Chain, card: Card, tops: Sequence[Card]) -> list[Landing]:
        """Everywhere that a card may go in the ring."""
        fits = ((pile, self.fit(card, top)) for pile, top in enumerate(tops))
        return [
            self.land(chain, card, pile, acted)
            for pile, acted in fits
            if acted is not None and pile not in self.twist.clouded
        ]

    def best_first(
        self, chain: Chain, card: Card, tops: Sequence[Card], others: Sequence[Card]
    ) -> list[Landing]:
        """The card's landings, with the best first, which is the one that a tap plays.

        A tie goes to the pile from which the most `others` in the hand could continue the chain.
        """

        def followers(landing: Landing) -> int:
            after = [*tops]
            after[landing.chain.pile] = card
            onward = (self.landings(landing.chain, other, after) for other in others)
            return sum(any(each.carries_on for each in places) for places in onward)

        found = sorted(self.landings(chain, card, tops), key=_worth, reverse=True)
        equals = [landing for landing in found if _worth(landing) == _worth(found[0])]
        if len(equals) > 1:
            found[: len(equals)] = sorted(equals, key=followers, reverse=True)
        return found

    def within_reach(self, chain: Chain, piles: int) -> list[int]:
        """The piles on which any card would continue the chain, starting with the moon's own."""

        def reaches(steps: int) -> bool:
            link = Link(Card(0, ""), None, steps, chain.length + 1, 0)
            return steps in self.twist.steps or any(test(link) for _, test in self._carrying)

        open_piles = (pile for pile in range(piles) if pile not in self.twist.clouded)
        near = [pile for pile in open_piles if chain.length and reaches(self.steps(chain, pile))]
        return sorted(near, key=lambda pile: self.steps(chain, pile))


def _worth(landing: Landing) -> tuple[int, int]:
    return landing.chain.length, landing.points
