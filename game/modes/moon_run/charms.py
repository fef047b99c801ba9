"""Charms. Each changes one rule: where a card may go, what continues a chain, or the score."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cards import ACE, KING, RED, Card
from game.engine.text import Text, tr, tr_context

_JACK = 11


class Link(NamedTuple):
    """A card as it joins a chain, or begins one."""

    card: Card
    last: Card | None
    """The chain's card before this one."""
    steps: int | None
    """How many piles on from the moon it lands, from 0 to 7."""
    length: int
    """The chain's length, including this card."""
    long_chains: int
    """How many chains have reached LONG_CHAIN cards while the player held the Acorn."""


class Charm(NamedTuple):
    key: str
    name: Text
    about: Text
    fits: Callable[[Card, Card], bool] | None = None
    """Lets a card go on another, in the ring."""
    carries: Callable[[Link], bool] | None = None
    """Carries the chain on, where it would have ended."""
    adds: Callable[[Link], int] | None = None
    times: Callable[[Link], int] | None = None
    """Multiplies a card's points, after everything has been added."""

    @property
    def is_for_the_ring(self) -> bool:
        """Whether it has no effect in a Crescent round, where charms cannot change the moves."""
        return not (self.carries or self.adds or self.times)


def rise(card: Card, under: Card) -> int:
    """How many ranks higher a card is, counting round from King to Ace."""
    return (card.rank - under.rank) % KING


def _is_red(card: Card) -> bool:
    return card.suit in RED


def _is_court(card: Card) -> bool:
    return card.rank >= _JACK


def _same_suit(link: Link) -> bool:
    return link.last is not None and link.last.suit == link.card.suit


def _other_colour(link: Link) -> bool:
    return link.last is not None and _is_red(link.last) != _is_red(link.card)


LONG_CHAIN = 6
FEATHER = Charm(
    "feather",
    tr_context("charm", "Feather"),
    tr("A card that you let go grows your chain, and does not end it."),
)
LANTERN = Charm(
    "lantern", tr_context("charm", "Lantern"), tr("Hold eight cards, and get five more each round.")
)
ACORN = Charm(
    "acorn",
    tr_context("charm", "Acorn"),
    tr("Each time a chain reaches six, all later cards score 1 more."),
    adds=lambda link: link.long_chains,
)
_ALL = (
    Charm(
        "tide",
        tr_context("charm", "Tide"),
        tr("Red cards may also go on a card one higher."),
        fits=lambda card, under: _is_red(card) and rise(under, card) == 1,
    ),
    Charm(
        "hare",
        tr_context("charm", "Hare"),
        tr("Black cards may also go on a card two lower."),
        fits=lambda card, under: not _is_red(card) and rise(card, under) == 2,
    ),
    Charm(
        "twins",
        tr_context("charm", "Twins"),
        tr("A card may also go on its own rank."),
        fits=lambda card, under: card.rank == under.rank,
    ),
    Charm(
        "star",
        tr_context("charm", "Star"),
        tr("Aces and 2s may go on any card."),
        fits=lambda card, under: card.rank <= ACE + 1,
    ),
    Charm(
        "crown",
        tr_context("charm", "Crown"),
        tr("Cards from 9 to King may go on each other."),
        fits=lambda card, under: min(card.rank, under.rank) >= 9,
    ),
    Charm(
        "thread",
        tr_context("charm", "Thread"),
        tr("A card of the same suit as your last carries your chain anywhere."),
        carries=_same_suit,
    ),
    Charm(
        "trumpet",
        tr_context("charm", "Trumpet"),
        tr("Cards from 10 to Ace carry your chain to any pile."),
        carries=lambda link: link.card.rank >= 10 or link.card.rank == ACE,
    ),
    Charm(
        "pendulum",
        tr_context("charm", "Pendulum"),
        tr("The moon may also step back one or two piles."),
        carries=lambda link: link.steps in (6, 7),
    ),
    Charm(
        "comet",
        tr_context("charm", "Comet"),
        tr("The moon may also leap two or three piles on."),
        carries=lambda link: link.steps in (2, 3),
    ),
    FEATHER,
    LANTERN,
    Charm(
        "sceptre",
        tr_context("charm", "Sceptre"),
        tr("Picture cards score four times as much."),
        times=lambda link: 4 if _is_court(link.card) else 1,
    ),
    Charm(
        "mouse",
        tr_context("charm", "Mouse"),
        tr("Aces, 2s and 3s score triple."),
        times=lambda link: 3 if link.card.rank <= 3 else 1,
    ),
    Charm(
        "ruby",
        tr_context("charm", "Ruby"),
        tr("Red cards score double."),
        times=lambda link: 2 if _is_red(link.card) else 1,
    ),
    Charm(
        "raven",
        tr_context("charm", "Raven"),
        tr("Black cards score double."),
        times=lambda link: 1 if _is_red(link.card) else 2,
    ),
    Charm(
        "pearl",
        tr_context("charm", "Pearl"),
        tr("A card of the same suit as your last scores triple."),
        times=lambda link: 3 if _same_suit(link) else 1,
    ),
    Charm(
        "ladybird",
        tr_context("charm", "Ladybird"),
        tr("Red after black, or black after red, scores double."),
        times=lambda link: 2 if _other_colour(link) else 1,
    ),
    Charm(
        "anchor",
        tr_context("charm", "Anchor"),
        tr("A card on the moon’s own pile scores double."),
        times=lambda link: 2 if link.steps == 0 else 1,
    ),
    Charm(
        "wheel",
        tr_context("charm", "Wheel"),
        tr("A card that takes your chain to another pile scores double."),
        times=lambda link: 2 if link.steps else 1,
    ),
    Charm(
        "rocket",
        tr_context("charm", "Rocket"),
        tr("From its fifth card on, a chain scores double."),
        times=lambda link: 2 if link.length >= 5 else 1,
    ),
    Charm(
        "ember",
        tr_context("charm", "Ember"),
        tr("Every card that grows your chain scores 5 more."),
        adds=lambda link: 5 if link.length > 1 else 0,
    ),
    ACORN,
)
CHARMS = {charm.key: charm for charm in _ALL}

_PAIRS = (
    "star twins, hare mouse, raven pearl, crown sceptre, tide anchor, ruby comet, lantern ember, "
    "thread wheel, rocket feather, ladybird acorn, pendulum trumpet"
)
PAIRS = tuple((CHARMS[a], CHARMS[b]) for a, b in map(str.split, _PAIRS.split(",")))
"""The pairs of charms. While both of a pair are held, every card scores double."""
PARTNERS = dict(PAIRS) | {second: first for first, second in PAIRS}


def pairs_among(held: Sequence[Charm]) -> list[tuple[Charm, Charm]]:
    return [pair for pair in PAIRS if pair[0] in held and pair[1] in held]
