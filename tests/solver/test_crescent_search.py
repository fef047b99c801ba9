"""Crescent's easier game must never call a winnable position lost, and its fit must repeat."""

from dataclasses import replace

import pytest

from game import rules
from game.games.crescent.easier import outlook
from game.games.crescent.packed import board_of
from game.games.crescent.weights import WEIGHTS
from game.solver import Verdict, solve
from game.solver.book import book
from game.solver.detours import replay
from tests.solver.test_against_brute_force import brute_force, small_crescent
from tools.fit_crescent import fit

RULE_SETS = [(), ("wrap",), ("transfer",), ("transfer", "wrap")]


def stuck(position):
    return outlook(board_of(position), position.options).stuck


@pytest.mark.parametrize("options", RULE_SETS)
def test_a_stuck_card_with_no_shuffle_left_is_a_true_loss(options):
    positions = (replace(small_crescent(seed, options), redeals=0) for seed in range(300))
    verdicts = [brute_force(position) for position in positions if stuck(position)]
    assert len(verdicts) > 20
    assert set(verdicts) == {Verdict.LOST}


def test_no_card_is_stuck_after_the_last_shuffle_of_a_known_win():
    for number, entry in list(book("crescent").items())[::10]:
        line = replay(rules.deal("crescent", number), entry.moves)
        for position in line:
            if position.redeals == line[-1].redeals:
                assert not any(stuck(replace(position, options=each)) for each in RULE_SETS)


def test_the_proof_stops_at_a_stuck_card():
    positions = (replace(small_crescent(seed, ()), redeals=0) for seed in range(100))
    assert {solve(each, states=3).verdict for each in positions if stuck(each)} == {Verdict.LOST}


def test_the_fit_repeats_and_names_the_weights_that_ship():
    fitted = fit(rounds=1)
    assert fitted == fit(rounds=1) != fit(rounds=0)
    assert fitted.keys() == WEIGHTS.keys()
