"""Random changes to the weights of Crescent's beam, both to fit them and to vary the search."""

from collections.abc import Mapping
from random import Random

Weights = Mapping[str, int]

NUDGES = {
    "empty pile": 30,
    "empty pile, a shuffle": 15,
    "height squared": 2,
    "card": 10,
    "last copy": 10,
    "cover, soon": 6,
    "cover, later": 4,
    "cover of last, soon": 7,
    "cover of last, later": 5,
    "cover, no shuffle": 7,
    "card lifted": 10,
    "last copy lifted": 12,
    "turn": 2,
    "turn of last": 2,
    "turn on top": 3,
    "turn lifted": 3,
    "break": 12,
    "block": 40,
    "block, lifted": 40,
    "reversed run": 50,
    "reversed run, lifted": 50,
    "block with a spare": 15,
    "twins": 25,
    "stuck card": 3,
    "loose card": 4,
    "different top": 12,
}
"""For each weight, a change that is large enough to matter, but does little harm."""


def random_nudges(rng: Random) -> Weights:
    return {name: rng.choice((-size, size)) for name, size in NUDGES.items()}
