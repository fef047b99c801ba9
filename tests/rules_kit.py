"""Positions for tests of the rules: small ones written by hand, and real ones played at random."""

import random
from dataclasses import replace

from game.cards import Card
from game.cards.cards import RANKS
from game.games import GAMES

VARIANTS = [
    *((game, ()) for game in GAMES),
    ("crescent", ("transfer", "wrap")),
    ("klondike", ("draw-three",)),
    ("spider", ("one-suit",)),
    ("spider", ("two-suits",)),
]
BASES = ["AC", "AD", "AH", "AS", "KC", "KD", "KH", "KS"]


def pile(text):
    return tuple(Card(RANKS.index(w[-2]) + 1, w[-1], w[0] == "#") for w in text.split())


def written(cards):
    return " ".join(map(str, cards))


def suit_run(suit, ranks=RANKS):
    return " ".join(rank + suit for rank in ranks)


def changed(position, **piles):
    """The position with other cards in the piles that have these keys, if it has them."""
    rows = {
        kind.key: [position.pile(place) for place in kind.places]
        if kind.row
        else position.pile(kind.places[0])
        for kind in position.pile_kinds
    }
    rows |= {key: piles[key] for key in piles.keys() & rows.keys()}
    return replace(position.laid_out(position.options, **rows), redeals=position.redeals)


def sketch(game, *tableau, foundations=(), stock="", waste="", options=(), redeals=0):
    """A position with only the cards that matter to a test."""
    kind = GAMES[game]
    spare = BASES if game == "crescent" else [""] * len(kind.places("f"))
    filler = "QS" if game == "circle-eight" else ""
    piles = {
        "tableau": [*map(pile, [*tableau, *[filler] * (len(kind.places("t")) - len(tableau))])],
        "foundations": [*map(pile, [*foundations, *spare[len(foundations) :]])],
        "stock": pile(stock),
        "waste": pile(waste),
    }
    own = {pile_kind.key for pile_kind in kind.pile_kinds}
    position = kind.laid_out(options, **{key: piles[key] for key in piles.keys() & own})
    return replace(position, redeals=None if kind.most_redeals is None else redeals)


def moves(position):
    return {str(move) for move in position.legal_moves()}


def wander(position, seed, steps):
    """Every position of a random game that, like a person, prefers to make progress."""
    dice, trail = random.Random(seed), [position]
    while len(trail) <= steps and (legal := trail[-1].legal_moves()):
        good = [move for move in legal if move.route in ("tf", "wf", "wt")]
        trail.append(trail[-1].play(dice.choice(good if good and dice.random() < 0.8 else legal)))
    return trail


def can_win(position, most=400):
    """Tries every legal move, with no pruning and no merging. None if that is too much."""
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        if here.is_won:
            return True
        if len(seen) > most:
            return None
        fresh = {here.after(move): None for move in here.legal_moves()}
        waiting += sorted((p for p in fresh if p not in seen), key=lambda p: -p.cards_left)
        seen.update(fresh)
    return False


def is_dead_end(position):
    """Whether no move is left, or only moves that go round in circles."""
    return not position.is_won and not any(position.ways_on())
