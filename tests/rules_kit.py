"""Positions for tests of the rules: small ones written by hand, and real ones played at random."""

import random

from game import rules
from game.rules import Card
from game.rules.cards import RANKS

VARIANTS = [
    *((game, ()) for game in rules.GAMES),
    ("crescent", ("transfer", "wrap")),
    ("klondike", ("draw-three",)),
]
BASES = ["AC", "AD", "AH", "AS", "KC", "KD", "KH", "KS"]


def pile(text):
    return tuple(Card(RANKS.index(w[-2]) + 1, w[-1], w[0] == "#") for w in text.split())


def written(cards):
    return " ".join(map(str, cards))


def suit_run(suit, ranks=RANKS):
    return " ".join(rank + suit for rank in ranks)


def sketch(game, *tableau, foundations=(), stock="", waste="", options=(), redeals=0):
    """A position with only the cards that matter to a test."""
    kind = rules.GAMES[game]
    spare = BASES if game == "crescent" else [""] * kind.foundation_count
    filler = "QS" if game == "circle-eight" else ""
    return kind(
        options,
        tuple(map(pile, [*tableau, *[filler] * (kind.tableau_size - len(tableau))])),
        tuple(map(pile, [*foundations, *spare[len(foundations) :]])),
        pile(stock),
        pile(waste),
        None if kind.most_redeals is None else redeals,
    )


def moves(position):
    return {str(move) for move in position.legal_moves()}


def wander(position, seed, steps):
    """Every position of a random game that, like a person, prefers to make progress."""
    dice, trail = random.Random(seed), [position]
    while len(trail) <= steps and (legal := trail[-1].legal_moves()):
        good = [move for move in legal if move.route in ("tf", "wf", "wt")]
        trail.append(trail[-1].play(dice.choice(good if good and dice.random() < 0.8 else legal)))
    return trail
