"""Fits the weights of Crescent's beam, and writes them to `game/games/crescent/weights.py`.

    python -m tools.fit_crescent

Each round nudges every weight up or down at random, and runs a narrow beam on a few deals with
those nudges and with their opposites. The weights then move towards the side that did better
(simultaneous perturbation). No clock is read, so a run repeats exactly.
"""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from game import rules
from game.games.crescent.cost import Costs
from game.games.crescent.nudges import random_nudges
from game.games.crescent.packed import board_of
from game.games.crescent.search import Beam
from game.solver.budget import Budget

_OUTPUT = Path(__file__).resolve().parent.parent / "game/games/crescent/weights.py"
_FIRST_DEAL, _ROUNDS, _DEALS_A_ROUND, _WIDTH = 1_000_000, 150, 3, 3
_RATE = 0.002
"""How many nudges a weight moves for each point by which one side beats the other."""
_LOSS, _MOST_CARDS = 15, 50
"""A lost deal counts as `_LOSS` points, and one more for each card left, up to `_MOST_CARDS`."""

_FIRST_GUESSES = {
    "empty pile": 130,
    "empty pile, a shuffle": 35,
    "height squared": 2,
    "card": 0,
    "last copy": 20,
    "cover, soon": 42,
    "cover, later": 30,
    "cover of last, soon": 28,
    "cover of last, later": 20,
    "cover, no shuffle": -10,
    "card lifted": -17,
    "last copy lifted": -30,
    "turn": 0,
    "turn of last": 0,
    "turn on top": 0,
    "turn lifted": 0,
    "break": 70,
    "block": 200,
    "block, lifted": 100,
    "reversed run": 400,
    "reversed run, lifted": 50,
    "block with a spare": 20,
    "twins": 40,
    "stuck card": 14,
    "loose card": -20,
    "different top": -30,
}


def fit(rounds: int = _ROUNDS) -> dict[str, int]:
    rng = Random(0)
    weights = {name: float(guess) for name, guess in _FIRST_GUESSES.items()}
    for done in range(rounds):
        first = _FIRST_DEAL + done * _DEALS_A_ROUND
        deals = range(first, first + _DEALS_A_ROUND)
        nudges = random_nudges(rng)
        against, along = (_points(_moved(weights, nudges, side), deals) for side in (-1, 1))
        weights = _moved(weights, nudges, _RATE * (against - along))
    return _rounded(weights)


def _moved(weights: Mapping[str, float], nudges: Mapping[str, int], by: float) -> dict[str, float]:
    return {name: weight + by * nudges[name] for name, weight in weights.items()}


def _rounded(weights: Mapping[str, float]) -> dict[str, int]:
    return {name: round(weight) for name, weight in weights.items()}


def _points(weights: Mapping[str, float], deals: range) -> int:
    """The fewer the better."""
    costs, points = Costs(_rounded(weights)), 0
    for number in deals:
        position = rules.deal("crescent", number)
        beam = Beam(board_of(position), position.redeals or 0, (), Budget())
        if not beam.wins(_WIDTH, costs):
            points += _LOSS + min(beam.fewest, _MOST_CARDS)
    return points


def main() -> None:
    rows = "".join(f'    "{name}": {weight},\n' for name, weight in fit().items())
    title = '"""The weights of Crescent\'s beam, as `python -m tools.fit_crescent` writes them."""'
    _OUTPUT.write_text(f"{title}\n\nWEIGHTS = {{\n{rows}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
